"""A ruleset as the page reads it, so that the page holds no number of its own."""

from clifftop.games.empire.models import CardFacts, LandFacts, LayoutFacts, Reference
from clifftop.games.empire.rules.cards import COLOURS
from clifftop.games.empire.rules.names import COLOUR_TITLES, DECK_TITLES, LAND_TITLES
from clifftop.games.empire.rules.position import LAST_ROUND, TOWERS_TO_WIN
from clifftop.games.empire.rules.ruleset import CardKind, EmpireRuleset, TileKind
from clifftop.games.empire.rules.state import tile_view


def reference(ruleset: EmpireRuleset) -> Reference:
    layouts: dict[str, dict[str, LayoutFacts]] = {}
    for layout in ruleset.layouts:
        layouts.setdefault(str(layout.players), {})[layout.name] = {
            "title": layout.title,
            "brutal": layout.brutal,
            "tiles": [tile_view(tile) for tile in layout.tiles],
            "hands": [[str(card) for card in hand] for hand in layout.hands],
        }
    return {
        "cards": {kind.name: _card_facts(kind) for kind in ruleset.card_kinds},
        "lands": {kind.colour: _land_facts(kind) for kind in ruleset.tile_kinds},
        "layouts": layouts,
        "even_start_card": str(ruleset.even_start_card) if ruleset.even_start_card else None,
        "towers_to_win": TOWERS_TO_WIN,
        "last_round": LAST_ROUND,
    }


def _card_facts(kind: CardKind) -> CardFacts:
    return {
        "title": kind.title,
        "text": kind.effect.text,
        "instant": kind.effect.instant,
        "counts": dict(zip(COLOURS, kind.counts, strict=True)),
    }


def _land_facts(kind: TileKind) -> LandFacts:
    return {
        "name": LAND_TITLES[kind.colour],
        "colour": COLOUR_TITLES[kind.colour],
        "deck": DECK_TITLES[kind.colour],
        "count": kind.total,
        "boosts": kind.boosts,
    }
