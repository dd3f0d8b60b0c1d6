import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from pettingzoo.test import api_test, seed_test

import clifftop
import clifftop.adapters.openspiel
from clifftop.adapters.batch import SpiresBatch
from clifftop.adapters.pettingzoo import env
from clifftop.games import GAMES
from tests.kit import random_game

SETTINGS = [
    ("spires", {}),
    ("spires", {"talents": "draft"}),
    ("rise", {"start": "long"}),
    ("empire", {"players": 3}),
]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("game", "options"), SETTINGS, ids=str)
def test_pettingzoos_own_tests_pass(game, options):
    api_test(env(game, **options), num_cycles=400)
    seed_test(lambda: env(game, **options), num_cycles=50)


@pytest.mark.parametrize(
    ("game", "options"), [*SETTINGS, ("spires", {"talents": "roofer,runner"})], ids=str
)
def test_no_two_steps_share_an_action_so_no_move_is_left_out(game, options):
    encoding = GAMES[game].encoding
    for state in random_game(game, 1, 150, **options)[0][:-1:4]:
        choices = [GAMES[game].presenter.steps(state, state.to_move)]
        for choice in choices:
            steps = [step for step in choice.steps if step.kind != "confirm"]
            numbers = encoding.actions(state, steps)
            assert len(set(numbers)) == len(numbers) and all(
                0 <= n < encoding.ACTIONS for n in numbers
            )
        for step in choices[0].steps:
            later = [s for s in (step.then.steps if step.then else ()) if s.kind != "confirm"]
            assert len(set(encoding.actions(state, later))) == len(later)


def test_the_winner_is_rewarded_and_a_masked_action_is_refused():
    game, rewards = env("spires"), {}
    game.reset(seed=1)
    with pytest.raises(clifftop.IllegalMove):
        game.step(0)
    for agent in game.agent_iter():
        seen, rewards[agent], over, *_ = game.last()
        game.step(None if over else seen["action_mask"].argmax())
    assert rewards[f"player_{game.unwrapped.position.result.winner}"] == 1 == -min(rewards.values())


@pytest.mark.parametrize("supply", ["box", "unlimited"])
def test_a_batch_plays_by_the_rules(supply):
    batch, endings = SpiresBatch(6, seed=1, supply=supply), 0
    for _ in range(130):
        states, actions = [batch.state(n) for n in range(6)], batch.random_actions()
        assert sorted(batch.move(0, action) for action in batch.masks[0].nonzero()[0]) == sorted(
            states[0].moves()
        )
        assert batch.observations[0, :3].sum(axis=0).ravel().tolist() == list(states[0].heights)
        expected = [state.play(batch.move(n, actions[n])) for n, state in enumerate(states)]
        for n, won in enumerate(batch.step(actions)):
            assert (
                (expected[n].result.winner == states[n].side)
                if won
                else batch.state(n) == expected[n] and not expected[n].result
            )
            endings += won
    assert endings


@pytest.mark.parametrize("talents", ["dealt", "foreman,-"])
def test_a_batch_refuses_talents(talents):
    with pytest.raises(clifftop.InvalidInput, match="only the base game"):
        SpiresBatch(1, talents=talents)


def test_a_wrong_action_changes_no_game_of_a_batch():
    batch = SpiresBatch(2)
    with pytest.raises(clifftop.IllegalMove, match="game 1"):
        batch.step([128, 5])
    assert batch.state(0) == clifftop.new("spires")


def test_openspiels_own_test_passes():
    pyspiel.random_sim_test(
        pyspiel.load_game("clifftop_spires"), num_sims=8, serialize=True, verbose=False
    )


def test_openspiels_mcts_bot_plays_a_game_against_easy():
    game, rng = pyspiel.load_game("clifftop_spires"), np.random.RandomState(1)
    theirs = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state, ours, mirror = (
        game.new_initial_state(),
        clifftop.bot("spires", "easy", seed=1),
        clifftop.new("spires"),
    )
    while not state.is_terminal():
        action = (
            theirs.step(state)
            if state.current_player()
            else state.string_to_action(ours.choose(mirror))
        )
        mirror = mirror.play(state.action_to_string(action))
        state.apply_action(action)
    assert (state.position, state.returns()[mirror.result.winner]) == (mirror, 1)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("pair", ["lamplighter,foreman", "banker,thatcher", "surveyor,gatekeeper"])
def test_later_talents_have_larger_spaces_and_the_released_ones_keep_theirs(pair):
    released, wide = env("spires", talents="dealt"), env("spires", talents=pair)
    assert released.action_space("player_0").n == 177 < wide.action_space("player_0").n
    assert released.observation_space("player_0")["observation"].shape == (334,)
    api_test(wide, num_cycles=150)
    with pytest.raises(clifftop.InvalidInput, match="larger spaces"):
        env("spires").reset(options={"position": clifftop.new("spires", talents=pair)})
