import hashlib
from itertools import product

import numpy as np
import pytest

import clifftop
from clifftop.core.bots import Budget
from clifftop.games import GAMES
from clifftop.games.empire import engine
from clifftop.games.empire.engine import bridge, moves, playing, search, tuning
from clifftop.games.empire.engine.codes import DIFFICULTIES
from clifftop.games.empire.engine.game import MOST_MOVES
from clifftop.games.empire.engine.nnue.shape import NETWORKS
from clifftop.games.empire.rules import RULESETS
from tests.empire.positions import arranged
from tests.empire.trial import TRIAL
from tests.kit import random_game, rng

SETUPS = [
    (ruleset.number, layout.players, layout.name)
    for ruleset in (*RULESETS.values(), TRIAL)
    for layout in ruleset.layouts
]
SHARED_FIELDS = (
    "round",
    "active",
    "phase",
    "out",
    "owned",
    "level_2",
    "level_3",
    "counts",
    "tallies",
    "revealed",
    "attack",
    "shore",
    "deck_sizes",
)


@pytest.mark.usefixtures("trial")
@pytest.mark.parametrize(("setup", "difficulty"), list(product(SETUPS, DIFFICULTIES)), ids=str)
def test_it_lists_and_plays_moves_as_the_rules_do(setup, difficulty):
    engine.prepare("base")
    chance, listed = rng(str(setup) + difficulty), np.zeros(MOST_MOVES, np.int64)
    state = clifftop.new(
        "empire",
        seed=chance.getrandbits(32),
        rules=setup[0],
        players=setup[1],
        layout=setup[2],
        difficulty=difficulty,
        first=1,
    )
    while state.result is None:
        game, legal = bridge.load(state, 1)[0], bridge.numbered_moves(state)
        assert sorted(listed[: moves.list_moves(game, listed)]) == sorted(legal), str(state)
        number = chance.choice(list(legal))
        before, state = state, state.play(str(legal[number]))
        playing.play(game, number)
        # Each shuffles and steals by its own chance.
        if state.chance == before.chance and state.result is None:
            expected = bridge.load(state, 1)[0]
            assert [name for name in SHARED_FIELDS if np.any(game[name] != expected[name])] == []
    winner = state.result.winner
    assert game["winners"] == 1 << winner if winner is not None else game["winners"].bit_count() > 1


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_takes_the_crown_and_wards_off_ruin(level):
    bot = GAMES["empire"].bot(level, 1, Budget(None, 50_000))
    state = arranged("0,0a:0:3 -1,0a:0:3 0,-1a:0:3 0,-1b:0:3 0,-1c:0:2 1,0a:1:1", phase="action")
    assert bot.choose(state) == "build 0,-1c"
    asked = arranged("0,0a:0:1 1,0a:1:3", "r.raze", "b.ward", difficulty="hardcore").play(
        "play raze 1,0a"
    )
    assert bot.choose(asked) == "ward"


@pytest.mark.parametrize(("players", "is_longer"), [(2, True), (3, False)])
def test_a_large_budget_lengthens_the_rollouts_of_a_game_for_two(players, is_longer):
    state, lengths = clifftop.new("empire", players=players, seed=1), []
    while state.round < 2 or "discover" not in state.moves():
        state = state.play(clifftop.bot("empire", "easy", seed=1).choose(state))
    for nodes in (tuning.LEAST_NODES_FOR_EXTRA_ROUNDS - 1, tuning.LEAST_NODES_FOR_EXTRA_ROUNDS):
        searching = search.Search(state, NETWORKS.shipped("base"), Budget(None, nodes), rng())
        assert searching.best_move() in state.moves()
        lengths.append(searching._s["moves_played"] / searching._s["rollouts"])
    assert (lengths[1] > 2 * lengths[0]) == is_longer


@pytest.mark.parametrize(
    ("level", "fingerprint"), [("easy", "c8aebc2a2df33e62"), ("normal", "3f28f95beea105df")]
)
def test_easy_and_normal_stay_the_yardsticks_that_they_were(level, fingerprint):
    games = (random_game("empire", seed, level=level, players=2 + seed)[1] for seed in range(3))
    assert hashlib.sha256("".join(map(" ".join, games)).encode()).hexdigest()[:16] == fingerprint
