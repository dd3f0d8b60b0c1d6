"""The network file, format 3: a line that names it, its shape in JSON, its weights, a checksum."""

import functools
import io
import json
import lzma
import zlib
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.engine.native.lanes import CEILING, LANES
from clifftop.engine.native.memory import aligned_zeros
from clifftop.engine.nnue.network import Network, Weights
from clifftop.engine.nnue.settings import MAX_OUTPUT_WEIGHT, OUTPUT_SCALE
from clifftop.engine.nnue.shape import Block, Group, Shape

_FIRST_WORDS = b"clifftop network "
_FIRST_LINE = _FIRST_WORDS + b"3\n"
_LAYERS = {"width": LANES, "feature_scale": CEILING, "output_scale": OUTPUT_SCALE}
_CHECKSUM_BYTES = 4
_MOST_ROWS = 1 << 23  # a gigabyte of weights
_ROWS_AT_ONCE = 4096

_DAMAGED = msg("That network file is damaged.")


class NetworkFiles:
    """A game's networks of one shape. Each is unpacked once, and shipped ones lie in `folder`."""

    def __init__(self, folder: Path, shape: Shape) -> None:
        self._folder = folder
        self.read = functools.lru_cache(maxsize=4)(functools.partial(read_network, shape=shape))
        self.shipped = functools.cache(self._read_shipped)

    def shipped_path(self, variant: str) -> Path:
        return self._folder / f"{variant}.net"

    def _read_shipped(self, variant: str) -> Network:
        return self.read(self.shipped_path(variant).read_bytes())


def write_network(network: Network) -> bytes:
    header = json.dumps({"layers": _LAYERS, **asdict(network.shape)}).encode()
    content = _FIRST_LINE + header + b"\n" + _pack(network.weights)
    return content + _checksum(content)


def read_network(data: bytes, shape: Shape) -> Network:
    """A network with the blocks of `shape`, and with the file's labels after those of `shape`."""
    if not data.startswith(_FIRST_WORDS):
        raise InvalidInput(msg("That file is not a network for this game."))
    if not data.startswith(_FIRST_LINE):
        raise InvalidInput(msg("That network’s format needs a newer version of Clifftop."))
    content, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
    if checksum != _checksum(content):
        raise InvalidInput(_DAMAGED)
    header, _, packed = content.removeprefix(_FIRST_LINE).partition(b"\n")
    layers, stated = _read_header(header)
    if stated.game != shape.game:
        raise InvalidInput(msg("That network is for another game: {game}.", game=stated.game))
    if layers != _LAYERS:
        raise InvalidInput(msg("That network’s layers have a size that this version cannot run."))
    network = Network(stated, unpack(packed, stated.rows))
    if any(
        abs(rows.astype(int)).max() > MAX_OUTPUT_WEIGHT for rows in stated.outputs(network.weights)
    ):
        raise InvalidInput(_DAMAGED)
    wanted = shape.with_labels_of(stated)
    return network if wanted == stated else network.grown(wanted)


def unpack(packed: bytes, rows: int) -> Weights:
    """A few rows at a time, and in place, because a browser never gives memory back."""
    weights = aligned_zeros((rows, LANES), np.int16)
    parts = [weights[first : first + _ROWS_AT_ONCE] for first in range(0, rows, _ROWS_AT_ONCE)]
    try:
        with lzma.open(io.BytesIO(packed)) as planes:
            for part in parts:
                part[:] = np.frombuffer(planes.read(part.size), np.uint8).reshape(part.shape)
            for part in parts:
                high = np.frombuffer(planes.read(part.size), np.uint8).reshape(part.shape)
                zigzag = high.astype(np.int32) << 8 | part
                part[:] = zigzag >> 1 ^ -(zigzag & 1)
            is_whole = not planes.read(1)
    except (lzma.LZMAError, EOFError, ValueError):
        is_whole = False
    if not is_whole:
        raise InvalidInput(_DAMAGED)
    return weights


def _pack(weights: Weights) -> bytes:
    """Zigzag-coded and split into low and high bytes, which compresses small numbers well."""
    zigzag = (weights << 1 ^ weights >> 15).astype("<i2")
    return lzma.compress(zigzag.view(np.uint8).reshape(-1, 2).T.tobytes())


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES, "little")


def _read_header(line: bytes) -> tuple[object, Shape]:
    try:
        header = json.loads(line)
        layers, shape = (
            header["layers"],
            Shape(header["game"], tuple(map(_group, header["groups"]))),
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InvalidInput(_DAMAGED) from None
    names_repeat = len(shape.blocks) < sum(len(group.blocks) for group in shape.groups)
    if names_repeat or shape.rows > _MOST_ROWS:
        raise InvalidInput(_DAMAGED)
    return layers, shape


def _group(stated: Any) -> Group:
    blocks = (
        Block(
            str(each["name"]),
            _count(each["rows"]),
            tuple(map(str, each["labels"])),
            each["is_output"],
        )
        for each in stated["blocks"]
    )
    return Group(tuple(blocks), _count(stated["buckets"]))


def _count(stated: object) -> int:
    if not isinstance(stated, int) or stated < 1:
        raise ValueError(stated)
    return stated
