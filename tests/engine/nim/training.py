import random
from pathlib import Path

import numpy as np

from clifftop.engine.nnue import settings, targets
from clifftop.engine.nnue.files import read_network
from clifftop.engine.nnue.network import Network
from clifftop.engine.nnue.shards import Shard, load_shards, write_shard
from clifftop.engine.nnue.trainer import Trainer
from tests.engine.nim import rules
from tests.engine.nim.engine import SAMPLE, SHAPE, NimFeatures, Searcher


def shipped_path(variant):
    return Path(__file__).with_name(f"{variant}.net")  # none is shipped


def options(variant):
    return {}


def play(network, variant, seed, positions, nodes):
    loaded = read_network(network, SHAPE) if network else Network.blank(SHAPE)
    rng, searcher, games = random.Random(seed), Searcher(loaded, nodes), []
    while sum(map(len, games)) < positions:
        games.append(_play_game(searcher, rng))
    return write_shard(Shard("nim", np.concatenate(games)[:positions]))


def trainer(shards, start, seed):
    like = Shard("nim", np.zeros(0, SAMPLE))
    shard = load_shards(shards, like, lambda samples: (samples["heaps"] < rules.SIZES).all())
    return Trainer(NimFeatures(), shard.samples, start and read_network(start, SHAPE), seed)


def player(network, rng, budget):
    return Searcher(read_network(network, SHAPE), budget.nodes)


def _play_game(searcher, rng):
    state, samples = rules.new(rules.RULESETS[1], {}, rng.random()), []
    while not state.result:
        at_random = rng.randrange(settings.RANDOM_MOVE_ONE_IN) == 0
        target = targets.win_chance(searcher.value(state))
        samples.append((state.heaps, target, state.side, at_random))
        state = state.play(rng.choice(state.moves()) if at_random else searcher.choose(state))
    game = np.array(samples, SAMPLE)
    targets.blend_targets(game)
    return game
