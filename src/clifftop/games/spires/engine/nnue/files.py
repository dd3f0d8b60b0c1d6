"""Spires' network files: the shipped ones, and the two formats that did not state their shape."""

import functools
from pathlib import Path

from clifftop.engine.nnue.files import read_network, unpack
from clifftop.engine.nnue.network import Network
from clifftop.games.spires.engine.nnue.shape import NO_TALENT, PARTNER, first_shape, shape_for

# The talents of every file that does not name its own, by number.
FIRST_TALENTS = (
    *(NO_TALENT, "trader", "courier", "warden", "roofer", "mason"),
    *("smith", "runner", "porter", "acrobat", "planner"),
)

_FOLDER = Path(__file__).parents[2] / "networks"
# The rows that each holds. Format 1 ends before the nearby weights.
_OLDER_FORMATS = {b"clifftop spires network 1": 12_060, b"clifftop spires network 2": 18_660}


def shipped_path(variant: str) -> Path:
    return _FOLDER / f"{variant}.net"


@functools.cache
def shipped(variant: str) -> Network:
    return read(shipped_path(variant).read_bytes())


def blank() -> Network:
    return Network.blank(shape_for())


@functools.lru_cache(maxsize=4)
def read(data: bytes) -> Network:
    first_line, _, packed = data.partition(b"\n")
    if first_line not in _OLDER_FORMATS:
        return read_network(data, shape_for())
    shape, rows = shape_for(FIRST_TALENTS), _OLDER_FORMATS[first_line]
    network = Network.blank(first_shape(shape))
    network.weights[:rows] = unpack(packed, rows)
    # These formats hold what each piece adds to a square, and not the square's whole weight.
    for name in ("board", "nearby", "rival nearby"):
        tiers = network.block(name)[:, :, :PARTNER]
        by_square = tiers.reshape(*tiers.shape[:2], 25, 4, -1, copy=False)
        by_square[:] = by_square.cumsum(axis=-2)
    return network.grown(shape)
