"""Makes the engine's networks: self-play into shards, and shards into a network."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from clifftop.core.bots import Bot, Budget
from clifftop.core.errors import InvalidInput
from clifftop.core.options import Options
from clifftop.games.spires.bots.searching import Hard
from clifftop.games.spires.engine import fitting, selfplay, weights
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.searcher import Searcher, compile_search
from clifftop.games.spires.rules.squares import SQUARES, ring
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS, Pair

_RING_WEIGHTS = (8, 5, 1)
# A guild with no talent is the rare handicap game.
_TALENT_POOL = (None, *TALENTS, *TALENTS)
# Fitting the network to two talents takes about as long as a game.
_GAMES_A_PAIRING = 16


def shipped_path(variant: str) -> Path:
    return weights.shipped_path(variant)


def options(variant: str) -> Options:
    return {"talents": "off" if variant == "base" else "dealt", "supply": "unlimited"}


def play(network: bytes | None, variant: str, seed: int, positions: int, nodes: int) -> bytes:
    compile_search(variant)
    rng = random.Random(seed)
    searcher = Searcher(weights.from_bytes(network) if network else weights.blank(), table_bits=15)
    samples, count = np.zeros(positions + selfplay.LONGEST_GAME, selfplay.SAMPLE), 0
    games = 0
    while count < positions:
        if games % _GAMES_A_PAIRING == 0:
            talents = _talents(variant, rng)
        start, chance, games = position_of(_opening(talents, rng)), rng.getrandbits(62), games + 1
        searcher.pairing.fit(start)
        count += selfplay.play_game(searcher.record, start, nodes, chance, samples[count:])
    return samples[:positions].tobytes()


def student(shards: Sequence[bytes], start: bytes | None, seed: int) -> fitting.Student:
    if any(not shard or len(shard) % selfplay.SAMPLE.itemsize for shard in shards):
        raise InvalidInput("A shard is damaged: it ends in the middle of a position.")
    samples = np.frombuffer(b"".join(shards), selfplay.SAMPLE)
    if not selfplay.are_sound(samples):
        raise InvalidInput("A shard is damaged: it holds a position that cannot be.")
    return fitting.Student(samples, weights.from_bytes(start) if start else None, seed)


def player(network: bytes, rng: random.Random, budget: Budget) -> Bot:
    weights.from_bytes(network)
    return Hard(rng, budget, network)


def _talents(variant: str, rng: random.Random) -> Pair:
    ember = tide = None
    while variant != "base" and not (ember or tide):
        ember, tide = rng.choices(_TALENT_POOL, k=2)
    return ember, tide


def _opening(talents: Pair, rng: random.Random) -> SpiresState:
    squares: list[int] = []
    while len(squares) < 4:
        square = rng.choices(SQUARES, [_RING_WEIGHTS[ring(at)] for at in SQUARES])[0]
        squares += [] if square in squares else [square]
    builders = tuple(sorted(squares[:2])), tuple(sorted(squares[2:]))
    return SpiresState(builders=builders, talents=talents, unlimited=True)
