"""A ruleset that exists only in the tests, and changes something of every sort."""

from dataclasses import replace

from clifftop.core.messages import term
from clifftop.games.empire.rules import RULESETS
from clifftop.games.empire.rules.cards import Card
from clifftop.games.empire.rules.effects import Effect
from clifftop.games.empire.rules.ruleset import CardKind, TileKind

_FIRST = RULESETS[1]
_CHANGES = {
    "scaffold": {"effect": Effect("raise", 1), "counts": (8, 2, 3)},
    "settle": {"effect": Effect("start", 2, adjacent=True)},
    "topple": {"effect": Effect("lower", 2, adjacent=True)},
    "raze": {"effect": Effect("destroy"), "counts": (0, 1, 4)},
    "seize": {"effect": Effect("seize", 2)},
    "pickpocket": {"effect": Effect("steal", 2), "counts": (1, 3, 0)},
    "ward": {"counts": (2, 0, 2)},
    "windfall": {"effect": Effect("raise", 2, instant=True)},
    "tremor": {"effect": Effect("lower", 2, instant=True), "counts": (1, 1, 1)},
}
_CRANE = CardKind("crane", term("card", "Crane"), Effect("start", 3), (0, 0, 1))
# In turn order.
_HANDS = ((), (Card("yellow", "scaffold"),), (Card("red", "crane"),), (Card("red", "ward"),) * 2)

TRIAL = replace(
    _FIRST,
    number=77,
    card_kinds=(
        _CRANE,
        *(
            kind._replace(**_CHANGES.get(kind.name, {}))
            for kind in _FIRST.card_kinds
            if kind.name != "outpost"
        ),
    ),
    tile_kinds=(TileKind("yellow", 20, 2), TileKind("blue", 6, 5), TileKind("red", 7, 0)),
    layouts=tuple(
        layout._replace(hands=_HANDS[: layout.players])
        for layout in reversed(_FIRST.layouts)
        if layout.name != "row"
    ),
    even_start_card=Card("red", "raze"),
)
