"""Rise's network files."""

import functools
from pathlib import Path

from clifftop.engine.nnue.files import read_network
from clifftop.engine.nnue.network import Network
from clifftop.games.rise.engine.nnue.shape import SHAPE

_FOLDER = Path(__file__).parents[2] / "networks"


def shipped_path(variant: str) -> Path:
    return _FOLDER / f"{variant}.net"


@functools.cache
def shipped(variant: str) -> Network:
    return read(shipped_path(variant).read_bytes())


@functools.lru_cache(maxsize=4)
def read(data: bytes) -> Network:
    return read_network(data, SHAPE)
