"""Makes the engine's networks: self-play into shards, and shards into a network."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from clifftop.core.bots import Bot, Budget
from clifftop.core.options import Options
from clifftop.engine.native.transposition import TranspositionTable
from clifftop.engine.nnue.features import Samples
from clifftop.engine.nnue.network import Network
from clifftop.engine.nnue.shards import write_shard
from clifftop.engine.nnue.targets import blend_targets
from clifftop.engine.nnue.trainer import Trainer
from clifftop.games.rise import GAME
from clifftop.games.rise.bots.searching import Hard
from clifftop.games.rise.engine import bridge, searcher, selfplay
from clifftop.games.rise.engine.nnue import samples, settings
from clifftop.games.rise.engine.nnue.features import RiseFeatures
from clifftop.games.rise.engine.nnue.shape import NETWORKS, SHAPE
from clifftop.games.rise.rules import RULESETS, RiseState, new
from clifftop.games.rise.rules.ruleset import ACTIONS, CLASSIC, TOWERS

_RULES = {"base": CLASSIC, "towers": TOWERS}


def shipped_path(variant: str) -> Path:
    return NETWORKS.shipped_path(variant)


def options(variant: str) -> Options:
    return GAME.read_options({"rules": max(RULESETS), "variant": _RULES[variant]})


def play(network: bytes | None, variant: str, seed: int, positions: int, nodes: int) -> bytes:
    searcher.compile_all()
    rng, ruleset = random.Random(seed), RULESETS[max(RULESETS)]
    loaded = NETWORKS.read(network) if network else Network.blank(SHAPE)
    played, count = np.zeros(positions + ACTIONS * ruleset.last_turn, samples.SAMPLE), 0
    while count < positions:
        chosen = options(variant)
        if rng.random() < settings.ANY_START_SHARE[variant]:
            chosen["start"] = rng.choice(ruleset.starts).name
        start = new(ruleset, chosen, seed)
        count += _play_game(start, loaded, nodes, rng, played[count:])
    return write_shard(samples.shard_of(played[:positions]))


def trainer(shards: Sequence[Path], start: bytes | None, seed: int) -> Trainer:
    network = None if start is None else NETWORKS.read(start)
    return Trainer(RiseFeatures(), samples.load(shards), network, seed)


def player(network: bytes, rng: random.Random, budget: Budget) -> Bot:
    NETWORKS.read(network)
    return Hard(rng, budget, network)


def _play_game(
    start: RiseState, network: Network, nodes: int, rng: random.Random, room: Samples
) -> int:
    record, position = bridge.load(start)
    record["quiet_turns"] = settings.QUIET_TURNS
    table = TranspositionTable(settings.TRANSPOSITION_BITS)
    searcher.attach(record, network, table)
    count = selfplay.play_game(record, position, nodes, rng.getrandbits(62), room)
    blend_targets(room[:count], settings.TD_LAMBDA)
    return count
