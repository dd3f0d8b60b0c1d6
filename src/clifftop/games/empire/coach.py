"""Teaches Empire: lessons, and the reason for a move. A reason uses only what the mover knows."""

from dataclasses import replace
from typing import cast

from clifftop.core.bots import Budget
from clifftop.core.chance import Chance
from clifftop.core.teaching.lessons import Lesson, Task
from clifftop.games.empire.rules.cards import ALL_CARDS, ATTACKS, COLOURS, Card
from clifftop.games.empire.rules.land import LANDS, LAYOUTS, STACK, Face, Land, Space, Tile
from clifftop.games.empire.rules.moves import Move, Site, read_space
from clifftop.games.empire.rules.position import TOP_LEVEL, TOWERS_TO_WIN, Tower
from clifftop.games.empire.rules.state import EmpireState

GLIMPSE = Budget(None, 60_000)

_SIMPLE = {
    "pass": "is the only legal action",
    "allow": "lets the card take effect, and spends none",
    "ward": "stops the card before it does any harm",
    "decline": "waits for a better place to start again",
}


def _position(
    towers: str,
    hands: tuple[str, str] = ("", ""),
    tiles: tuple[Tile, ...] = (),
    top: tuple[Card, ...] = (),
    **more: str,
) -> str:
    """Towers are SPACE:SEAT:LEVEL. The decks are unshuffled: after `top` come Scaffolds."""
    held = [tuple(Card(*name.split(".")) for name in sorted(hand.split())) for hand in hands]
    cards, stack = list(ALL_CARDS), list(reversed(STACK))
    for card in held[0] + held[1] + top:
        cards.remove(card)
    cards[:0] = top
    for tile in tiles:
        stack.remove(tile.face)
    fields = (part.split(":") for part in towers.split())
    state = EmpireState(
        difficulty="standard",
        first=0,
        land=Land(LAYOUTS[2]["springs"] + tiles),
        hands=tuple(held),
        decks=tuple(tuple(card for card in cards if card.colour == colour) for colour in COLOURS),
        stack=tuple(stack),
        chance=Chance(0),
        active=0,
        phase="action",
        towers=tuple(
            sorted(Tower(read_space(at), int(seat), int(level)) for at, seat, level in fields)
        ),
    )
    return str(replace(state, **more))  # type: ignore[arg-type]


_WIDE = (Tile((1, 0), Face("red")), Tile((1, -1), Face("yellow")), Tile((-1, 0), Face("blue")))

LESSONS = (
    Lesson(
        "Build tall",
        _position("0,0a:0:2 0,0b:1:1"),
        (
            Task(
                "A turn starts with one action. Build: tap your tower to raise it to level 3.",
                "build 0,0a",
                "Tap the marked space with your tower on it.",
                ("end", "build 0,0b", "end"),
            ),
        ),
        "Each level-3 tower draws you a card every turn, as this one just did. Five of them win.",
    ),
    Lesson(
        "Discover land",
        _position("0,0a:0:3 0,0b:1:2"),
        (
            Task(
                "There is nowhere left to build. Tap Discover to turn up a tile.",
                "discover",
                "Tap Discover, below the board.",
            ),
            Task(
                "Tap an outline, rotate the tile if you like, and lay it.",
                "lay .*",
                "Tap an outline beside your tower.",
                ("end", "build 0,0b", "end"),
            ),
            Task(
                "Spaces that touch are adjacent. Start a tower on a new one.",
                "build .*",
                "Tap a marked space on the new tile.",
            ),
        ),
        "Yellow land has one space, blue two and red three."
        " Some tiles have a star, which is a boost: building there draws a card.",
    ),
    Lesson(
        "Attack and defend",
        _position("0,0a:0:3 0,0b:1:3", ("red.topple blue.ward", "yellow.topple"), phase="play"),
        (
            Task(
                "After your action you may play cards. Tap Topple, then Tide’s tower.",
                "play red topple 0,0b",
                "Tap the Topple card, then the marked tower.",
                ("end", "build 0,0b", "play yellow topple 0,0a"),
            ),
            Task(
                "Tide strikes back. A Ward stops a card that is aimed at you: play it.",
                "ward",
                "Tap Play Ward.",
            ),
        ),
        "Wards come from the blue deck, and most attacks from the red."
        " Everyone sees the colours that you hold.",
    ),
    Lesson(
        "The crowning",
        _position(
            "0,0a:0:3 1,0a:0:3 1,0b:0:3 1,-1a:0:3 0,0b:1:3 -1,0a:1:3 -1,0b:1:2",
            ("yellow.scaffold", ""),
            _WIDE,
        ),
        (
            Task(
                "You have four tall towers. Start a fifth on the vacant space.",
                "build 1,0c",
                "Tap the marked space on the red tile.",
            ),
            Task(
                "Scaffold adds two levels. Play it on the new tower.",
                "play yellow scaffold 1,0c",
                "Tap the Scaffold card, then your new tower.",
            ),
        ),
        "Five level-3 towers, and you are crowned at once.",
    ),
    Lesson(
        "Draw a card",
        _position("0,0a:0:1 0,0b:1:1"),
        (
            Task(
                "Your action can be a card instead. Tap Draw, then the deck of your tower’s land.",
                "draw blue",
                "Tap Draw, below the board, and then the blue deck.",
            ),
            Task(
                "A white card is yours to keep, or to play now. Play Scaffold on your tower.",
                "play blue scaffold 0,0a",
                "Tap the Scaffold card, then your tower.",
            ),
        ),
        "You may draw from the deck of any colour that you have a tower on.",
    ),
    Lesson(
        "Instants",
        _position("0,0a:0:3 1,0a:0:2 0,0b:1:2", tiles=_WIDE[:1], top=(Card("red", "tremor"),)),
        (
            Task(
                "The red deck has the most attacks, and the most risk. Draw from it.",
                "draw red",
                "Tap Draw, and then the red deck.",
            ),
            Task(
                "A black card is an instant: it happens to you at once. Tremor"
                " takes a level, so choose the tower that draws you no cards.",
                "resolve red tremor 1,0a",
                "Keep the level-3 tower, which draws every turn. Tap the other one.",
            ),
        ),
        "An instant cannot be kept, refused or stopped by a Ward."
        " One that takes your last tower takes your cards too.",
    ),
)


def reason(state: EmpireState, text: str) -> str:
    seat, move = state.decider, state.check(text)
    verb, card, target = move
    if verb in _SIMPLE:
        return _SIMPLE[verb]
    if verb == "end":
        count = len(state.tall_towers(seat))
        draws = f"draws for {count} level-3 tower{'s' * (count > 1)}"
        return draws if count else "spends no card"
    if verb == "draw":
        return f"takes a chance on the deck of {LANDS[str(target)]}"
    if verb == "discover" or (card and card.kind == "survey" and verb == "play"):
        room = state.beside(seat) & set(state.vacant)
        return "adds land to build on" + ("" if room else ", where there is no vacant space nearby")
    if isinstance(target, Site):
        after = state.play(text)
        new = {space for space in after.beside(seat) if space.cell == target.cell}
        return (
            f"puts {len(new)} of its spaces next to {{{seat}}}’s towers"
            if new
            else "adds land to start again on"
        )
    if verb == "discard" or isinstance(target, Card):
        lost = cast(Card, target if isinstance(target, Card) else card)
        return f"gives up {lost.kind.title()}, the card that the search misses least"
    if isinstance(target, Space):
        return _on_a_space(state, move, target)
    return (
        f"goes after one of {{{target}}}’s cards" if isinstance(target, int) else "does nothing now"
    )


def _on_a_space(state: EmpireState, move: Move, space: Space) -> str:
    kind, tower = move.card.kind if move.card else "", state.tower_on.get(space)
    if tower is None:
        boost = ", on a boost" if state.land.has_boost(space) else ""
        return f"starts a tower on {LANDS[state.land.colour(space)]}{boost}"
    if kind in ATTACKS:
        tall = len(state.tall_towers(tower.owner))
        return (
            f"attacks a level-{tower.level} tower of {{{tower.owner}}}, who has {tall} of the five"
        )
    if kind in ("tremor", "landslide"):
        return f"lets the {kind.title()} fall on a level-{tower.level} tower"
    level = min(tower.level + (2 if kind == "scaffold" else 1), TOP_LEVEL)
    if level < TOP_LEVEL:
        return "raises a tower to level 2, one short of drawing cards"
    if len(state.tall_towers(tower.owner)) == TOWERS_TO_WIN - 1:
        return "finishes a fifth tower, and wins"
    return "raises a tower to level 3, where it draws a card every turn"
