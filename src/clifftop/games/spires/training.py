"""Makes the engine's networks: self-play into shards, and shards into a network."""

import itertools
import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from clifftop.core.bots import Bot, Budget
from clifftop.core.errors import IllegalMove
from clifftop.core.options import Options
from clifftop.engine.nnue.features import Samples
from clifftop.engine.nnue.shards import write_shard
from clifftop.engine.nnue.targets import blend_targets
from clifftop.engine.nnue.trainer import Trainer
from clifftop.games.spires.bots.searching import Hard
from clifftop.games.spires.engine import selfplay
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.nnue import files, samples, settings
from clifftop.games.spires.engine.nnue.features import SpiresFeatures
from clifftop.games.spires.engine.nnue.shape import NO_TALENT, known_talents
from clifftop.games.spires.engine.searcher import Searcher, compile_search
from clifftop.games.spires.rules.rulesets import FIRST_RULESET, RULESETS
from clifftop.games.spires.rules.squares import NAMES, SQUARES, ring
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS, Pair, may_meet

_SQUARE_WEIGHTS = [settings.RING_WEIGHTS[ring(square)] for square in SQUARES]


def shipped_path(variant: str) -> Path:
    return files.shipped_path(variant)


def options(variant: str) -> Options:
    talents = "off" if variant == "base" else "dealt"
    return {"rules": max(RULESETS), "talents": talents, "supply": "unlimited"}


def play(network: bytes | None, variant: str, seed: int, positions: int, nodes: int) -> bytes:
    compile_search(variant != "base")
    rng, names = random.Random(seed), (None,) if variant == "base" else (None, *TALENTS)
    loaded = files.read(network) if network else files.blank()
    searcher = Searcher(loaded, settings.TRANSPOSITION_BITS)
    played, count = np.zeros(positions + settings.LONGEST_GAME, samples.SAMPLE), 0
    for opening in _openings(variant, rng):
        room = played[count : count + settings.LONGEST_GAME]
        count += len(_play_game(searcher, opening, nodes, rng, room))
        if count >= positions:
            break
    labels = [name or NO_TALENT for name in names]
    return write_shard(samples.shard_of(played[:positions], labels))


def trainer(shards: Sequence[Path], start: bytes | None, seed: int) -> Trainer:
    """Its network knows the talents that `start` knows, and those that the shards name."""
    network = None if start is None else files.read(start)
    shard = samples.load(shards, known_talents(network.shape) if network else [NO_TALENT])
    return Trainer(SpiresFeatures(shard), shard.samples, network, seed)


def player(network: bytes, rng: random.Random, budget: Budget) -> Bot:
    files.read(network)
    return Hard(rng, budget, network)


def _play_game(
    searcher: Searcher, opening: SpiresState, nodes: int, rng: random.Random, room: Samples
) -> Samples:
    start = position_of(opening)
    searcher.pairing.fit(start)
    game = room[: selfplay.play_game(searcher.record, start, nodes, rng.getrandbits(62), room)]
    blend_targets(game)
    return game


def _pairings(variant: str, rng: random.Random) -> Iterator[tuple[Pair, bool]]:
    """The talents of some games, and whether its pieces are unlimited, without end."""
    pool = (None,) if variant == "base" else (None, *tuple(TALENTS) * settings.TALENT_WEIGHT)
    while True:
        is_early = variant != "base" and rng.random() < settings.FIRST_POOL_SHARE
        ember, tide = rng.choices(FIRST_RULESET.pool if is_early else pool, k=2)
        if variant == "base" or ((ember or tide) and may_meet(ember, tide)):
            yield (ember, tide), rng.random() >= settings.BOX_SHARE


def _openings(variant: str, rng: random.Random) -> Iterator[SpiresState]:
    for talents, unlimited in _pairings(variant, rng):
        for _ in range(settings.OPENINGS_A_PAIRING):
            opening = _opening(talents, unlimited, rng)
            yield from itertools.repeat(opening, settings.GAMES_AN_OPENING)


def _opening(talents: Pair, unlimited: bool, rng: random.Random) -> SpiresState:
    """Builders placed at random, as many as the talents have and where they allow."""
    state = SpiresState(talents=talents, unlimited=unlimited)
    state = replace(state, side=state.placing_order[0])
    while state.stage == "place":
        with suppress(IllegalMove):
            state = state.play(rng.choices(NAMES, _SQUARE_WEIGHTS)[0])
    return state
