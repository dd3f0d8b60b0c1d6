"""The fixed facts that the new-game screen and How to play show."""

from clifftop.core.state import Json
from clifftop.games.spires.presenter.log import effects_of
from clifftop.games.spires.rules import parse
from clifftop.games.spires.rules.board import FULL_BOX
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.talents import TALENTS


def reference() -> Json:
    return {
        "box": FULL_BOX._asdict(),
        "talents": [_talent(talent) for talent in TALENTS.values()],
    }


def _talent(talent: Talent) -> Json:
    heights, ember, tide, move = talent.example
    before = parse(f"{heights} {ember} {tide} e {talent.name},-")
    return {
        "name": talent.name,
        "title": talent.name.title(),
        "classic": talent.classic.title(),
        "power": talent.power,
        "ruling": talent.ruling,
        "example": {
            "before": before.view(None),
            "effects": effects_of(before, move),
            "after": before.play(move).view(None),
        },
    }
