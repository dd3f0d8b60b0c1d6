"""The short cut for ordinary turns, against the referee."""

import random
from dataclasses import replace

import pytest

from clifftop import IllegalMove
from clifftop.games.spires.presenter import PRESENTER
from clifftop.games.spires.rules.plain import ORDINARY_TURNS, after_plain_turn, has_plain_turn
from tests.spires.positions import crowded_position


def positions(count):
    chance = random.Random(5)
    for number in range(count):
        state = crowded_position(chance, (None, None), nearly_empty_box=number % 2 == 1)
        yield replace(state, side=chance.randrange(2), unlimited=number % 7 == 0)


def test_it_plays_and_tells_every_ordinary_turn_as_the_referee_does():
    taken = 0
    for state in positions(120):
        legal = set(state.moves())
        for move, (source, _, _) in ORDINARY_TURNS.items():
            if source not in (*state.builders[0], *state.builders[1]):
                assert after_plain_turn(state, move) is None
            elif after_plain_turn(state, move):
                # The short cut knows only tidy text, so a space sends a move to the referee.
                after, judged = state.play(move), state.play(f" {move}")
                assert vars(replace(after)) == vars(replace(judged))
                told = PRESENTER.describe(state, move, after, None)
                assert told == PRESENTER.describe(state, f" {move}", judged, None)
                taken += 1
            elif move not in legal:
                with pytest.raises(IllegalMove):
                    state.play(move)
    assert taken > 1000


def test_it_never_finds_a_turn_for_a_side_that_is_blocked():
    found = {(has_plain_turn(state), state.referee().has_turn()) for state in positions(1500)}
    assert found == {(True, True), (False, True), (False, False)}
