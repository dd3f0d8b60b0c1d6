"""Copying an environment, starting one from a position, and cutting an episode short."""

import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test

import clifftop
import clifftop.adapters.openspiel
from clifftop.adapters.batch import SpiresBatch
from clifftop.adapters.pettingzoo import env
from tests.kit import random_game

SETTINGS = [
    ("spires", {"talents": "runner,mason"}),
    ("spires", {"talents": "banker,lamplighter"}),
    ("rise", {"start": "long"}),
    ("empire", {"players": 3}),
]
each_game = pytest.mark.parametrize(("game", "options"), SETTINGS, ids=str)
each_way = pytest.mark.parametrize(
    "copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["copy", "pickle"]
)


def play(game, steps, seed=0):
    """All that the agents are told in so many steps."""
    rng, told = random.Random(seed), []
    for agent in game.agent_iter(steps):
        seen, reward, over, cut, _ = game.last()
        told.append((agent, seen["observation"].tolist(), reward, over, cut))
        game.step(None if over or cut else rng.choice(seen["action_mask"].nonzero()[0]))
    return told


@each_game
@each_way
def test_a_copy_plays_on_alike_from_any_tap(game, options, copied):
    original = copied(env(game, max_cycles=60, **options))
    for mid_turn in (False, True):
        original.reset(seed=1)
        play(original, 12)
        for seed in range(100):
            if bool(original.unwrapped._tapping.taps) != mid_turn:
                play(original, 1, seed)
        assert bool(original.unwrapped._tapping.taps) == mid_turn
        twin = copied(original)
        assert play(twin, 200) == play(original, 200)
        twin.reset(), original.reset()
        assert twin.unwrapped.position == original.unwrapped.position


@each_game
@pytest.mark.parametrize("form", [str, lambda state: state], ids=["text", "state"])
def test_reset_starts_from_a_position_once(game, options, form):
    state, environment = random_game(game, 1, 9, **options)[0][-1], env(game, **options)
    environment.reset(options={"position": form(state)})
    assert environment.unwrapped.position == state
    assert environment.agent_selection == f"player_{state.to_move}"
    assert len(play(environment, 10)) == 10
    environment.reset(seed=1)
    assert environment.unwrapped.position.view(None) == clifftop.new(game, **options).view(None)


@pytest.mark.parametrize(
    ("game", "options", "given", "words"),
    [
        ("spires", {}, {"position": "nonsense"}, "A Spires position"),
        ("spires", {}, {"position": clifftop.new("rise")}, "Heights are"),
        ("spires", {}, {"talents": "dealt"}, "given to env"),
        ("rise", {}, {"position": clifftop.new("rise").forfeit(0)}, "is over"),
        ("rise", {"start": "long"}, {"position": clifftop.new("rise")}, "start=single"),
        ("empire", {}, {"position": clifftop.new("empire", players=3)}, "3 players"),
    ],
    ids=range(6),
)
def test_a_reset_that_cannot_be_obeyed_is_refused_and_changes_nothing(game, options, given, words):
    environment = env(game, **options)
    environment.reset(seed=1)
    play(environment, 5)
    before = environment.unwrapped.position
    with pytest.raises(clifftop.InvalidInput, match=words):
        environment.reset(options=given)
    assert environment.unwrapped.position is before


def test_an_unknown_option_of_reset_is_warned_of():
    with pytest.warns(UserWarning, match="ignores 'fen'"):
        env("spires").reset(options={"fen": ""})


@each_game
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_step_limit_truncates_every_agent_in_each_episode(game, options):
    environment = env(game, max_cycles=4, **options)
    agents = len(environment.possible_agents)
    for _ in range(2):
        environment.reset(seed=1)
        flags = [told[2:] for told in play(environment, 100)]
        assert flags == [(0, False, False)] * 4 * agents + [(0, False, True)] * agents
    api_test(environment, num_cycles=20)


def test_a_win_on_the_last_step_is_no_truncation():
    environment = env("spires", max_cycles=1)
    environment.reset(options={"position": "00000/00000/00000/00000/23000 a1,e5 c3,c4 e -,-"})
    environment.step(0)
    environment.step(25 + 1)
    assert environment.rewards == {"player_0": 1, "player_1": -1}
    assert all(environment.terminations.values()) and not any(environment.truncations.values())


def test_a_wrapper_may_truncate():
    environment = env("rise")
    environment.reset()
    environment.unwrapped.truncations = dict.fromkeys(environment.agents, True)
    assert len(play(environment, 10)) == 2 and not environment.agents


@pytest.mark.parametrize("limit", [0, -1, 1.5, "3", True])
def test_a_step_limit_is_a_positive_whole_number(limit):
    with pytest.raises(clifftop.InvalidInput, match="max_cycles"):
        env("spires", max_cycles=limit)


@each_way
def test_a_copy_of_a_batch_plays_on_alike(copied):
    original = SpiresBatch(4, seed=1, supply="unlimited")
    for _ in range(9):
        original.step(original.random_actions())
    twin = copied(original)
    for _ in range(110):
        won = [games.step(games.random_actions()) for games in (original, twin)]
        assert np.array_equal(*won)
        for name in ("observations", "masks", "to_move"):
            assert np.array_equal(getattr(original, name), getattr(twin, name))


@each_way
@pytest.mark.parametrize("talent", ["none", "miller"])
def test_a_copy_of_an_openspiel_game_or_state_plays_on_alike(copied, talent):
    game = copied(pyspiel.load_game(f"clifftop_spires(supply=unlimited,tide={talent})"))
    rng = random.Random(1)
    state = game.new_initial_state()
    while not state.is_terminal():
        twin, action = copied(state), rng.choice(state.legal_actions())
        seen = state.observation_tensor(0) + state.observation_tensor(1)
        state.apply_action(action)
        assert twin.observation_tensor(0) + twin.observation_tensor(1) == seen
        twin.apply_action(action)
        assert (twin.position, twin.history()) == (state.position, state.history())
        assert twin.observation_tensor(0) == state.observation_tensor(0)
    assert state.position.unlimited and copied(state).returns() == state.returns()
    assert len(state.history()) <= game.max_game_length()


def test_openspiel_refuses_a_position():
    with pytest.raises(clifftop.InvalidInput, match="not from a position"):
        pyspiel.load_game("clifftop_spires").new_initial_state(str(clifftop.new("spires")))
