"""Rise's network: the search's short cuts, the learner's view of it, and its training."""

import numba
import numpy as np
import pytest

from clifftop import InvalidInput
from clifftop.engine.native.transposition import WIN, TranspositionTable
from clifftop.engine.nnue import inference
from clifftop.engine.nnue.shards import read_shard, write_shard
from clifftop.games import GAMES
from clifftop.games.rise.engine import bridge, scoring, searcher, selfplay
from clifftop.games.rise.engine.nnue import accumulator, samples
from clifftop.games.rise.engine.nnue.features import RiseFeatures
from clifftop.games.rise.engine.nnue.shape import NETWORKS
from clifftop.games.rise.engine.position import ACTION_BITS
from tests.kit import ROOT, random_game, run

TRAINING = GAMES["rise"].training


@numba.njit(_nrt=False)
def disagreements(s, p, spare):
    end, count = scoring.score_actions(s, p, 0 * spare, spare, WIN + 0 * spare), 0
    for scored in s.scored[:end]:
        action = scored & (1 << ACTION_BITS) - 1
        count += scored >> ACTION_BITS != scoring.played_value(s, p, action, 0 * spare)
    return count, accumulator.evaluate(s, p)


@pytest.fixture(scope="module")
def states():
    """Easy raises towers and breaks few rings; Normal fights."""
    games = [
        random_game("rise", seed, 110, level, start="long", variant=variant)[0]
        for seed, level in enumerate(("easy", "easy", "normal", "easy-3"))
        for variant in ("classic", "towers")
    ]
    return [state for game in games for state in game if state.result is None]


def test_an_action_has_one_value_whether_played_or_not_and_the_learner_sees_the_same(states):
    network, table, features = NETWORKS.shipped("towers"), TranspositionTable(4), RiseFeatures()
    assert sum(any(map(state.is_growing, state.towers)) for state in states) > 30
    for state in states:
        record, position = bridge.load(state)
        searcher.attach(record, network, table)
        wrong, value = disagreements(record, position, 4)
        assert wrong == 0, str(state)
        sample, active = np.zeros(1, samples.SAMPLE), features.new_accumulators(1)
        selfplay.play_game(record, position, 1, 1, sample)
        features.list_active(sample, np.zeros(1, np.int64), active)
        assert inference.evaluate(network.weights, active) == value, str(state)


def test_a_network_learnt_from_few_games_fails_the_gate(tmp_path):
    variant, weak = ("--variant", "towers"), tmp_path / "weak.net"
    size = ("--shards", 1, "--positions", 3000, "--nodes", 1, "--workers", 1)
    assert "1 shard is new" in run("selfplay", "rise", tmp_path, *variant, *size).stdout
    assert "Mean squared" in run("train", "rise", tmp_path, *variant, "--out", weak).stdout
    gate = ("--nodes", 1, "--sprt", "0,200", "--workers", 1)
    assert "failed" in run("gate", "rise", weak, *variant, *gate, "--json").stdout


def test_a_stored_shard_and_network_open():
    folder = ROOT / "tests" / "stored" / "rise-towers"
    shards, network = [folder / "towers.shard"], (folder / "towers.net").read_bytes()
    fitted, fresh = (TRAINING.trainer(shards, start, 0) for start in (network, None))
    assert fitted.validation_error() < fresh.validation_error() / 2


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("cells", 4096),
        ("contents", 10),
        ("unjumped", 0),
        ("unjumped", 31),
        ("tiles_left", 61),
        ("turns_to_decide", 200),
        ("actions_left", 0),
    ],
)
def test_a_shard_with_an_impossible_position_is_refused(tmp_path, field, value):
    shard = read_shard(TRAINING.play(None, "towers", 1, 10, 1))
    shard.samples[field][5] = value
    (path := tmp_path / "towers-1.shard").write_bytes(write_shard(shard))
    with pytest.raises(InvalidInput, match="impossible position"):
        TRAINING.trainer([path], None, 0)
