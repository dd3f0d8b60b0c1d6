"""The adapters play every talent of Spires."""

import pyspiel
import pytest

import clifftop
import clifftop.adapters.openspiel
from clifftop.adapters.pettingzoo import env
from clifftop.core.encoding import Tapping
from clifftop.core.text import MAX_MOVE_LENGTH
from clifftop.games.spires.rules.talents import TALENTS
from tests.kit import rng
from tests.spires.positions import rivals_of


def spiel(ember, tide="none", supply="box"):
    return pyspiel.load_game("clifftop_spires", {"ember": ember, "tide": tide, "supply": supply})


@pytest.mark.parametrize("name", TALENTS)
def test_both_adapters_play_a_whole_game_alike(name):
    chance = rng(name)
    pair = chance.sample([name, chance.choice(rivals_of(name)) or "none"], 2)
    supply = chance.choice(("box", "unlimited"))
    state = spiel(*pair, supply).new_initial_state()
    game = env("spires", rules=2, talents=",".join(pair), supply=supply)
    game.reset()
    while not state.is_terminal():
        seen = game.last()[0]
        assert game.observation_space(game.agent_selection).contains(seen)
        assert seen["observation"].tolist() == state.observation_tensor()
        assert seen["action_mask"].nonzero()[0].tolist() == state.legal_actions()
        action = chance.choice(state.legal_actions())
        game.step(action)
        state.apply_action(action)
    assert state.position == game.unwrapped.position and state.position.result
    assert state.returns() == list(game.rewards.values())


@pytest.mark.parametrize("pair", [("jockey", "miller"), ("hydra", "lancer")])
def test_openspiels_own_test_passes_with_talents(pair):
    pyspiel.random_sim_test(spiel(*pair), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("pair", [("sculptor", "carpenter"), ("teamster", "roper")])
def test_a_bots_moves_become_openspiel_actions(pair):
    state, bot = spiel(*pair).new_initial_state(), clifftop.bot("spires", "easy", seed=1)
    while not state.is_terminal():
        before = state.position
        move = bot.choose(before)
        for action in state.actions_of(move):
            state.apply_action(action)
        assert state.position == before.play(move)


def test_a_builder_that_walks_in_circles_draws_in_openspiel():
    state = spiel("lamplighter").new_initial_state()
    for text in ("a1", "c3", "d4", "e5", "a1", *("-a2", "-a1") * 2497, "-a2"):
        state.apply_action(state.string_to_action(text))
    assert state.is_terminal() and state.returns() == [0, 0]


def test_a_turn_of_more_taps_than_a_moves_text_holds_is_played():
    start = clifftop.parse("spires", "0x000/0x000/00000/00000/00000 b2,d3 c4,d1 e runner,minstrel")
    tapping, chance = Tapping(clifftop.encoding("spires", rules=2), start), rng("wander")

    def tapped(*kinds):
        return [action for action, step in tapping.offered.items() if step.kind in kinds]

    while len("".join(tap.text for tap in tapping.taps)) <= MAX_MOVE_LENGTH or not tapped("build"):
        tapping = tapping.after(chance.choice(tapped("select", "move") or tapped("skip")))
    own = tapping.observation(0)[50:75]
    after = tapping.after(tapped("build")[0]).position
    assert after.to_move == 1 and [at in after.builders[0] for at in range(25)] == own


def test_openspiel_refuses_a_banned_pair_and_an_action_that_is_not_offered():
    with pytest.raises(clifftop.InvalidInput, match="cannot play against each other"):
        spiel("jailer", "acrobat")
    with pytest.raises(clifftop.IllegalMove, match="not legal"):
        spiel("mason").new_initial_state().apply_action(0)
