"""The set-ups that the conformance suite plays, made from each game's options and rulesets."""

from contextlib import suppress
from itertools import product

import pytest

import clifftop
from clifftop.games import GAMES
from clifftop.games.spires.rules.talents import TALENTS, may_meet
from tests.kit import random_game, rng


def covering(game, rules):
    """The defaults, and a few more set-ups that between them use every value of every option."""
    names = [option.name for option in game.own_options]
    possible = []
    for values in product(*(option.choices for option in game.own_options)):
        with suppress(clifftop.InvalidInput):
            game.new({"rules": rules, **dict(zip(names, values, strict=True))}, 0)
            possible.append(set(zip(names, values, strict=True)))
    wanted = set().union(*possible)
    wanted -= {(option.name, option.default) for option in game.own_options}
    yield {"rules": rules}
    while wanted:
        best = max(possible, key=lambda setting: len(setting & wanted))
        wanted -= best
        yield {"rules": rules, **dict(sorted(best))}


def talent_pairs():
    """Each talent of the roster once, and the first of them against none."""
    waiting = list(TALENTS)
    yield f"-,{waiting[0]}"
    while waiting:
        first = waiting.pop(0)
        second = next((name for name in waiting if may_meet(first, name)), "-")
        waiting = [name for name in waiting if name != second]
        yield f"{first},{second}"


SETTINGS = [
    *(
        (name, options)
        for name, game in GAMES.items()
        for rules in game.rules.RULESETS
        for options in covering(game, rules)
    ),
    *(("spires", {"talents": pair}) for pair in talent_pairs()),
]


def _id(value):
    return value if isinstance(value, str) else "-".join(f"{k}={v}" for k, v in value.items())


# The scope keeps a set-up's tests together, so that one worker plays its game for all of them.
every_setting = pytest.mark.parametrize(("game", "options"), SETTINGS, ids=_id, scope="session")
every_game = pytest.mark.parametrize("game", GAMES)

_EASY_GAMES = {}


def some_states(game, options, count=25):
    """A few from a game of Easy's, and then its last."""
    if (key := (game, _id(options))) not in _EASY_GAMES:
        _EASY_GAMES[key], _ = random_game(game, 1, level="easy", **options)
    *states, last = _EASY_GAMES[key]
    return [*some(states, count), last]


def some(items, count):
    return rng().sample(items, min(len(items), count))


def random_taps(choice, chance):
    """One path through a position's steps, as each choice with the step taken at it."""
    tapped = set()
    while choice is not None:
        offered = [s for s in choice.steps if not (choice.distinct and s.target in tapped)]
        step = chance.choice(offered)
        yield choice, step
        tapped |= {step.target} - {None}
        choice = step.then
