"""The rulesets. Stored games depend on every line of one, so none is ever edited.

A change is a new ruleset: `dataclasses.replace` of an earlier one, with the next number.
"""

from dataclasses import replace

from clifftop.core.board.hexes import Cell
from clifftop.core.messages import term
from clifftop.games.empire.rules.cards import Card, Cards
from clifftop.games.empire.rules.effects import Effect
from clifftop.games.empire.rules.land import Face, Tile
from clifftop.games.empire.rules.ruleset import CardKind, EmpireRuleset, Layout, TileKind


def _tiles(colour: str, *cells: Cell, rotation: int = 0) -> tuple[Tile, ...]:
    return tuple(Tile(cell, Face(colour), rotation) for cell in cells)


_SPRINGS, _FIELDS = term("layout", "Springs"), term("layout", "Fields")

_FIRST = EmpireRuleset(
    number=1,
    card_kinds=(
        CardKind("scaffold", term("card", "Scaffold"), Effect("raise", 2), (6, 2, 3)),
        CardKind("settle", term("card", "Settle"), Effect("start", adjacent=True), (3, 2, 0)),
        CardKind("outpost", term("card", "Outpost"), Effect("start"), (3, 3, 0)),
        CardKind("survey", term("card", "Survey"), Effect("discover"), (2, 3, 0)),
        CardKind("topple", term("card", "Topple"), Effect("lower"), (2, 0, 6)),
        CardKind("raze", term("card", "Raze"), Effect("destroy", adjacent=True), (0, 0, 2)),
        CardKind("seize", term("card", "Seize"), Effect("seize", adjacent=True), (0, 0, 3)),
        CardKind("pickpocket", term("card", "Pickpocket"), Effect("steal"), (0, 2, 0)),
        CardKind("ward", term("card", "Ward"), Effect("ward"), (0, 4, 0)),
        CardKind("windfall", term("card", "Windfall"), Effect("raise", instant=True), (2, 0, 1)),
        CardKind("tremor", term("card", "Tremor"), Effect("lower", instant=True), (2, 2, 4)),
        CardKind("flood", term("card", "Flood"), Effect("discard", instant=True), (0, 2, 0)),
        CardKind(
            "landslide", term("card", "Landslide"), Effect("destroy", instant=True), (0, 0, 1)
        ),
    ),
    tile_kinds=(TileKind("yellow", 10, 3), TileKind("blue", 12, 4), TileKind("red", 8, 3)),
    layouts=(
        Layout("springs", _SPRINGS, 2, _tiles("blue", (0, 0))),
        Layout("fields", _FIELDS, 2, _tiles("yellow", (0, 0), (1, 0))),
        Layout("fields", _FIELDS, 3, _tiles("yellow", (0, 0), (1, 0), (0, 1))),
        Layout("row", term("layout", "Row"), 3, _tiles("yellow", (0, 0), (1, 0), (2, 0))),
        Layout("valley", term("layout", "Valley"), 3, _tiles("red", (0, 0)), brutal=True),
        Layout("springs", _SPRINGS, 4, _tiles("blue", (0, 0), (1, 0), rotation=1)),
        Layout("fields", _FIELDS, 4, _tiles("yellow", (0, 0), (1, 0), (0, 1), (1, -1))),
    ),
    even_start_card=Card("blue", "survey"),
)

# The second rules are balanced by self-play: the three lands, the three actions and the seats.
_SECOND_COUNTS = {
    "scaffold": (5, 3, 4),
    "settle": (4, 2, 1),
    "outpost": (1, 1, 0),
    "survey": (1, 1, 0),
    "topple": (3, 2, 4),
    "raze": (0, 1, 4),
    "seize": (0, 0, 3),
    "pickpocket": (1, 2, 0),
    "ward": (0, 4, 0),
    "windfall": (2, 1, 1),
    "tremor": (2, 1, 2),
    "flood": (1, 2, 0),
    "landslide": (0, 0, 1),
}
_SECOND_EFFECTS = _FIRST.effects | {
    "seize": Effect("seize", 2, adjacent=True),
    "landslide": Effect("lower", 2, instant=True),
}
_SECOND_HANDS: dict[tuple[int, str], tuple[Cards, ...]] = {
    (2, "springs"): ((), (Card("yellow", "settle"),)),
    (2, "fields"): ((), (Card("yellow", "settle"),)),
    (3, "fields"): ((), (), (Card("blue", "survey"),)),
}

_SECOND = replace(
    _FIRST,
    number=2,
    card_kinds=tuple(
        kind._replace(effect=_SECOND_EFFECTS[kind.name], counts=_SECOND_COUNTS[kind.name])
        for kind in _FIRST.card_kinds
    ),
    tile_kinds=(TileKind("yellow", 14, 9), TileKind("blue", 8, 5), TileKind("red", 8, 5)),
    layouts=tuple(
        layout._replace(hands=_SECOND_HANDS.get((layout.players, layout.name), ()))
        for layout in _FIRST.layouts
    ),
    even_start_card=None,
)

RULESETS = {ruleset.number: ruleset for ruleset in (_FIRST, _SECOND)}
