"""`clifftop.encoding`: states and moves as numbers, and back."""

import pickle
import subprocess
import sys

import pytest

import clifftop
from clifftop.adapters.pettingzoo import env
from clifftop.games import GAMES
from tests.kit import random_game, rng

SETTINGS = [
    *((name, {"rules": rules}) for name, game in GAMES.items() for rules in game.rules.RULESETS),
    ("spires", {"talents": "draft"}),
    ("spires", {"talents": "dealt", "rules": 2}),
    ("spires", {"talents": "miller,lamplighter"}),
    ("rise", {"variant": "towers"}),
    ("empire", {"players": 4, "rules": 2, "difficulty": "hardcore"}),
]
each_setting = pytest.mark.parametrize(("game", "options"), SETTINGS, ids=str)


@each_setting
def test_a_move_becomes_legal_actions_that_spell_it(game, options):
    encoding, chance = clifftop.encoding(game, **options), rng(game)
    states, moves = random_game(game, 2, 120, **options)
    for state, move in chance.sample(list(zip(states, moves, strict=False)), min(len(moves), 40)):
        actions = encoding.actions(state, move)
        for count, action in enumerate(actions):
            assert action in encoding.legal_actions(state, actions[:count])
            assert encoding.move(state, actions[:count]) is None
        assert encoding.move(state, actions) == move
        assert encoding.legal_actions(state, actions) == []
        assert len(encoding.observation(state, state.to_move, actions)) == encoding.observation_size


@each_setting
def test_legal_actions_spell_legal_moves_as_in_pettingzoo(game, options):
    encoding, environment, chance = clifftop.encoding(game, **options), env(game, **options), rng(1)
    environment.reset(seed=1)
    state, actions = environment.unwrapped.position, []
    while state.result is None and environment.unwrapped._steps_taken < 80:
        seen, legal = environment.last()[0], encoding.legal_actions(state, actions)
        assert len(seen["action_mask"]) == encoding.action_count
        assert seen["action_mask"].nonzero()[0].tolist() == legal
        assert seen["observation"].tolist() == encoding.observation(state, state.to_move, actions)
        actions.append(chance.choice(legal))
        environment.step(actions[-1])
        if (move := encoding.move(state, actions)) is not None:
            state, actions = state.play(move), []
        assert state == environment.unwrapped.position


@pytest.mark.parametrize(
    ("game", "options", "sizes"),
    [
        ("spires", {}, (177, 334)),
        ("spires", {"rules": 2}, (232, 508)),
        ("rise", {}, (783, 489)),
        ("empire", {}, (308, 699)),
        ("empire", {"rules": 2}, (502, 971)),
    ],
    ids=str,
)
def test_the_released_sizes_stay(game, options, sizes):
    encoding = pickle.loads(pickle.dumps(clifftop.encoding(game, **options)))
    assert (encoding.action_count, encoding.observation_size) == sizes


def test_a_move_may_be_written_in_any_way_that_the_rules_read():
    state = clifftop.parse("spires", "00000/00000/00000/00000/00000 b4,d2 d4,b2 e -,-")
    assert clifftop.encoding("spires").actions(state, " B4–C3+C4") == [16, 25 + 12, 50 + 17]


def test_an_observation_has_no_secret_of_a_rival():
    encoding = clifftop.encoding("empire", players=3)
    for state in random_game("empire", 1, 150, players=3)[0][::10]:
        for seat in range(3):
            guess = state.sample(seat, rng())
            assert encoding.observation(guess, seat) == encoding.observation(state, seat)


def test_a_finished_game_has_no_actions():
    encoding, over = clifftop.encoding("rise"), clifftop.new("rise").forfeit(0)
    assert (encoding.legal_actions(over), encoding.move(over, [])) == ([], None)
    with pytest.raises(clifftop.IllegalMove, match="is over"):
        encoding.actions(over, "pass")


def test_wrong_arguments_are_refused_with_the_cause():
    encoding, state = clifftop.encoding("spires"), clifftop.new("spires")
    for call, words in (
        (lambda: clifftop.encoding("spires", players=3), "no option 'players'"),
        (lambda: encoding.legal_actions(clifftop.new("rise")), "not a state of Spires"),
        (lambda: encoding.legal_actions(str(state)), "not a state of Spires"),
        (lambda: encoding.legal_actions(clifftop.new("spires", talents="miller,-")), "rules=2"),
        (lambda: encoding.observation(state, 2), "no seat 2"),
        (lambda: encoding.move(state, [0]), "Action 0 is not legal"),
        (lambda: encoding.move(state, [100, 101]), "Action 101 is not legal"),
        (lambda: encoding.actions(state, "a1-a2+a3"), "placed first"),
    ):
        with pytest.raises(ValueError, match=words):
            call()


def test_it_needs_only_the_standard_library():
    code = (
        "import sys; sys.modules.update(numpy=None, numba=None); import clifftop\n"
        "for game in 'spires', 'rise', 'empire':\n"
        "    assert clifftop.encoding(game).legal_actions(clifftop.new(game))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
