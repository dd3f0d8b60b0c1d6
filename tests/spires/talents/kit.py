"""Small positions, written by what is on them."""

import pytest

import clifftop
from clifftop.core.messages import Reader
from clifftop.games import GAMES
from clifftop.games.spires.rules import parse
from clifftop.games.spires.rules.squares import NAMES

SPIRES = GAMES["spires"]
CLIMBED = clifftop.Result(0, "climbed")


def position(builders, talents, flags="", side="e", **heights):
    """Such as `position("b2,e1 a5,e5", "mason,-", c3=2, d4="x")`."""
    ranks = ("".join(str(heights.get(file + rank, 0)) for file in "abcde") for rank in "54321")
    return parse(f"{'/'.join(ranks)} {builders} {side} {talents} {flags}")


def builders(state):
    return " ".join(str(state).split()[1:3])


def talents(state):
    return str(state).split()[4]


def level(state, name):
    return state.heights[NAMES.index(name)]


def refusal(state, move):
    with pytest.raises(clifftop.IllegalMove) as caught:
        state.play(move)
    return str(caught.value)


def told(state, move):
    entry = SPIRES.presenter.describe(state, move, state.play(move), None)
    return Reader(names=("Ann", "Bob")).read(entry.text)
