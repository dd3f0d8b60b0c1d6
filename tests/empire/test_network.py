import math

import numpy as np
import pytest

import clifftop
from clifftop import InvalidInput
from clifftop.core.bots import Budget
from clifftop.engine.nnue.inference import LOGIT, evaluate
from clifftop.engine.nnue.shards import read_shard, write_shard
from clifftop.games import GAMES
from clifftop.games.empire import engine, training
from clifftop.games.empire.engine import bridge, race, search
from clifftop.games.empire.engine.nnue import shape
from clifftop.games.empire.engine.nnue.features import SAMPLE, EmpireFeatures
from tests.empire.positions import arranged
from tests.kit import random_game, rng

EMPIRE = GAMES["empire"]


@pytest.fixture(scope="module")
def shard():
    return training.play(training.shipped_path("base").read_bytes(), "base", 1, 30_000, 1)


@pytest.mark.parametrize("players", [2, 4])
def test_the_search_and_the_learner_see_the_same_features(players):
    network, features = shape.NETWORKS.shipped("base"), EmpireFeatures()
    sample, accumulators, compared = np.zeros(1, SAMPLE), features.new_accumulators(1), 0
    for state in random_game("empire", 1, 120, "easy", players=players)[0]:
        if state.moves() in (["end"], ["draw blue", "discover"]):
            s = search.new_search(network, 1, rng())
            race.run(s, bridge.load(state, 0), search.room_for_moves(), 1)
            sample["facts"], chance = s["facts"], s["values"][len(state.moves()) - 1]
            active = accumulators[: features.list_active(sample, None, accumulators)]
            log_odds = evaluate(network.weights, active) / LOGIT
            assert math.log(chance / (1 - chance)) == pytest.approx(log_odds, abs=0.02)
            compared += 1
    assert compared > 5


def test_a_network_learns_from_self_play(shard, tmp_path):
    (path := tmp_path / "base-0.shard").write_bytes(shard)
    trainer = training.trainer([path], None, 1)
    untrained = trainer.validation_error()
    for epoch in range(12):
        list(trainer.train_epoch(epoch, 12))
    assert trainer.validation_error() < untrained / 2
    state = clifftop.new("empire", seed=1)
    assert (
        training.player(trainer.network(), rng(), Budget(None, 100)).choose(state) in state.moves()
    )


def test_blind_play_learns_from_results_and_repeats_itself():
    blind = training.play(None, "balanced", 1, 2000, 3000)
    assert {0, 1} <= set(read_shard(blind).samples["target"].round(3)) <= {0, 0.5, 1}
    assert blind == training.play(None, "balanced", 1, 2000, 3000)


def test_a_shard_with_impossible_facts_is_refused(shard, tmp_path):
    damaged = read_shard(shard)
    damaged.samples["facts"][5, -1] = 200
    (path := tmp_path / "base-0.shard").write_bytes(write_shard(damaged))
    with pytest.raises(InvalidInput, match="impossible position"):
        training.trainer([path], None, 1)


@pytest.mark.parametrize("rules", [1, 2])
def test_a_score_follows_who_is_ahead(rules):
    towers = "0,0a:{0}:3 -1,0a:{0}:3 0,-1a:{0}:3 0,-1b:{0}:2 1,0a:{1}:2"
    ahead, behind = (
        engine.analyse(
            arranged(towers.format(*seats), rules=rules), Budget(None, 2000), rng()
        ).score
        for seats in ((0, 1), (1, 0))
    )
    assert ahead > 0.6 > -0.6 > behind


def test_a_move_that_is_asked_about_is_scored_even_if_it_is_hopeless():
    towers = "0,0a:0:3 -1,0a:0:3 0,-1a:0:3 0,-1b:0:3 0,-1c:0:2 1,0a:1:3 0,-2a:1:3 0,-2b:1:3"
    state = arranged(towers, "", "r.topple r.topple", phase="action")
    best, score = engine.appraise(state, Budget(None, 5000), rng(), "discover")
    assert (best.move, best.score) == ("build 0,-1c", 1)
    assert -1 < score < 0.99
