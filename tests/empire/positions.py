"""Positions of Empire for tests, with every card and tile accounted for."""

from dataclasses import replace

import clifftop
from clifftop.games.empire.rules.cards import COLOURS, Card, by_colour
from clifftop.games.empire.rules.land import Face, Land, Tile
from clifftop.games.empire.rules.moves import read_space
from clifftop.games.empire.rules.position import Tower

# Beside the starting tiles: a red tile, a yellow boost, and a blue tile further on.
WIDE = (
    Tile((0, -1), Face("red")),
    Tile((-1, 0), Face("yellow", True)),
    Tile((0, -2), Face("blue")),
)


def cards(text):
    """Such as "y.scaffold b.ward"."""
    colours = {colour[0]: colour for colour in COLOURS}
    return [Card(colours[name[0]], name[2:]) for name in text.split()]


def arranged(towers, *hands, top="", piles="", tiles=WIDE, players=2, rules=1, **fields):
    """Towers are SPACE:SEAT:LEVEL. `top` is what the decks give first; then come Scaffolds."""
    held = [cards(hand) for hand in (*hands, *[""] * (players - len(hands)))]
    start = clifftop.new("empire", rules=rules, players=players, layout="fields", seed=1)
    rest, stack = list(start.ruleset.cards), list(start.ruleset.stack)
    for card in (*cards(top), *cards(piles), *(card for hand in held for card in hand)):
        rest.remove(card)
    for tile in tiles:
        stack.remove(tile.face)
    parts = (tower.split(":") for tower in towers.split())
    state = replace(
        start,
        land=Land(start.land.tiles + tuple(tiles)),
        towers=tuple(
            sorted(Tower(read_space(at), int(seat), int(level)) for at, seat, level in parts)
        ),
        hands=tuple(tuple(sorted(hand)) for hand in held),
        known=(),
        decks=by_colour(cards(top) + rest),
        piles=by_colour(cards(piles)),
        stack=tuple(stack),
        **{"active": 0, "phase": "play"} | fields,
    )
    return clifftop.parse("empire", str(state))


def towers_of(state):
    return " ".join(f"{space}:{owner}:{level}" for space, owner, level in state.towers)


def kinds(some):
    return sorted(card.kind for card in some)
