"""Makes the engine's networks: self-play into shards, and shards into a network."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from clifftop.core.errors import InvalidInput
from clifftop.core.options import Options
from clifftop.games.spires.engine import fitting, selfplay, weights
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.searcher import Searcher, compile_search
from clifftop.games.spires.rules.squares import SQUARES, ring
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS

_HELD_OUT = 50  # one position in this many is kept back to measure the error
_RING_WEIGHTS = (8, 5, 1)
# A guild with no talent is the rare handicap game.
_TALENT_POOL = (None, *TALENTS, *TALENTS)


def shipped_path(variant: str) -> Path:
    return weights.shipped_path(variant)


def options(variant: str) -> Options:
    return {"talents": "off" if variant == "base" else "dealt", "supply": "unlimited"}


def play(network: bytes | None, variant: str, seed: int, positions: int, nodes: int) -> bytes:
    compile_search(variant)
    rng = random.Random(seed)
    searcher = Searcher(weights.from_bytes(network) if network else weights.blank(), table_bits=15)
    samples, count = np.zeros(positions + selfplay.LONGEST_GAME, selfplay.SAMPLE), 0
    while count < positions:
        start, chance = position_of(_opening(variant, rng)), rng.getrandbits(62)
        count += selfplay.play_game(searcher.record, start, nodes, chance, samples[count:])
    return samples[:positions].tobytes()


def fit(
    shards: Sequence[bytes],
    start: bytes | None,
    epochs: int,
    seed: int,
    progress: Callable[[float], None],
) -> tuple[bytes, float]:
    if any(len(shard) % selfplay.SAMPLE.itemsize for shard in shards):
        raise InvalidInput("A shard is damaged: it ends in the middle of a position.")
    samples = np.frombuffer(b"".join(shards), selfplay.SAMPLE)
    # Neighbours share a game, so what is held out is one block.
    held_out, taught = np.split(samples, [max(len(samples) // _HELD_OUT, 1)])
    student = fitting.Student(seed, weights.from_bytes(start) if start else None)
    batches = epochs * max(len(taught) // fitting.BATCH, 1)
    for done, _ in enumerate(student.learn(taught, epochs, pace=0.3 if start else 1), 1):
        progress(done / batches)
    return weights.to_bytes(student.weights()), student.error(held_out)


def _opening(variant: str, rng: random.Random) -> SpiresState:
    squares: list[int] = []
    while len(squares) < 4:
        square = rng.choices(SQUARES, [_RING_WEIGHTS[ring(at)] for at in SQUARES])[0]
        squares += [] if square in squares else [square]
    ember, tide = (None, None) if variant == "base" else rng.choices(_TALENT_POOL, k=2)
    if variant != "base" and not (ember or tide):
        return _opening(variant, rng)
    builders = tuple(sorted(squares[:2])), tuple(sorted(squares[2:]))
    return SpiresState(builders=builders, talents=(ember, tide), unlimited=True)
