"""The fixed facts that the new-game screen and How to play show."""

from clifftop.games.spires.models import Example, Reference, TalentFacts
from clifftop.games.spires.presenter.effects import effects_of, tokens
from clifftop.games.spires.rules import SpiresRuleset, SpiresState, parse
from clifftop.games.spires.rules.moves import read_actions
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, SIZE, read_square
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.talents import EVEN_PAIR, TALENTS, refuse_pair


def reference(ruleset: SpiresRuleset) -> Reference:
    talents = TALENTS.values()
    return {
        "box": ruleset.box._asdict(),
        "talents": [_facts(talent) for talent in talents],
        "suggested": list(EVEN_PAIR),
        "wins": {talent.win.reason: talent.win.sentence for talent in talents if talent.win},
    }


def example_start(talent: Talent) -> SpiresState:
    heights, ember, tide, _, memory, *_ = talent.example
    return parse(f"{heights} {ember} {tide} e {talent.name}{memory and f'[{memory}]'},-")


def _facts(talent: Talent) -> TalentFacts:
    return {
        "name": talent.name,
        "title": talent.title,
        "classic": talent.classic.capitalize(),  # a proper name, the same in every language
        "power": talent.power,
        "ruling": talent.ruling,
        "glyph": talent.glyph,
        "example": _example(talent),
        "builders": None if talent.adds_builders else talent.builders,
        "memory_title": talent.memory_title if talent.keeps else None,
        "bans": {other: why for other in TALENTS if (why := refuse_pair(talent.name, other))},
    }


def _example(talent: Talent) -> Example:
    before, centre = example_start(talent), read_square(talent.example.centre)
    after = before.play(talent.example.move)
    referee = before.referee()
    turns = referee.unfold(read_actions(talent.example.move))
    squares = sorted((centre, *NEIGHBOURS[centre]), key=lambda at: (-(at // SIZE), at))
    return {
        "squares": [NAMES[square] for square in squares],
        "crossed": list(talent.example.crossed),
        "effects": effects_of(before, turns, referee.concluded(turns[-1])),
        "after": after._view(None),
        "tokens": tokens(after, after.turn()),
    }
