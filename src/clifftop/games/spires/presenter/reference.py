"""The fixed facts that the new-game screen, the gallery and How to play show."""

import functools

from clifftop.games.spires.models import Example, Odds, Reference, TalentFacts
from clifftop.games.spires.odds import FAIR, first_player_chance
from clifftop.games.spires.presenter.effects import effects_of
from clifftop.games.spires.presenter.memories import keeping
from clifftop.games.spires.presenter.tokens import barred, tokens
from clifftop.games.spires.rules import SpiresRuleset, SpiresState, parse
from clifftop.games.spires.rules.moves import read_actions
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, SIZE, read_square
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.talents import (
    EVEN_PAIR,
    FAMILY_OF,
    FAMILY_TITLES,
    TALENTS,
    refuse_pair,
)


@functools.cache
def reference(ruleset: SpiresRuleset) -> Reference:
    talents = TALENTS.values()
    return {
        "box": ruleset.box._asdict(),
        "talents": [_facts(talent) for talent in talents],
        "families": dict(FAMILY_TITLES),
        "odds": _odds(),
        "suggested": list(EVEN_PAIR),
        "wins": {talent.win.reason: talent.win.sentence for talent in talents if talent.win},
    }


def example_start(talent: Talent) -> SpiresState:
    heights, ember, tide, _, memory, *_ = talent.example
    return parse(f"{heights} {ember} {tide} e {talent.name}{memory and f'[{memory}]'},-")


def _odds() -> Odds:
    names = (None, *TALENTS)
    return {
        "table": [[round(100 * first_player_chance(e, t)) for t in names] for e in names],
        "fair": [round(100 * share) for share in FAIR],
    }


def _facts(talent: Talent) -> TalentFacts:
    return {
        "name": talent.name,
        "title": talent.title,
        "classic": talent.classic.capitalize(),  # a proper name, the same in every language
        "family": FAMILY_OF[talent.name],
        "power": talent.power,
        "ruling": talent.ruling,
        "glyph": talent.glyph,
        "example": _example(talent),
        "builders": None if talent.adds_builders else talent.builders,
        "keeps": keeping(talent),
        "bans": {other: why for other in TALENTS if (why := refuse_pair(talent.name, other))},
    }


def _example(talent: Talent) -> Example:
    before, centre = example_start(talent), read_square(talent.example.centre)
    after = before.play(talent.example.move)
    referee, view = before.referee(), after._view(None)
    turns = referee.unfold(read_actions(talent.example.move))
    squares = sorted((centre, *NEIGHBOURS[centre]), key=lambda at: (-(at // SIZE), at))
    return {
        "squares": [NAMES[square] for square in squares],
        "crossed": list(talent.example.crossed),
        "effects": effects_of(before, turns, referee.concluded(turns[-1])),
        "heights": view["heights"],
        "caps": view["caps"],
        "builders": view["builders"],
        "tokens": tokens(after, after.turn()),
        "barred": barred(after),
    }
