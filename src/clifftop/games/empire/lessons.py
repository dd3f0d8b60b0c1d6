"""Empire's lessons. Their words speak of the second rules' cards, so they are played by those."""

from clifftop.core.chance import Chance
from clifftop.core.messages import msg, plural
from clifftop.core.teaching.lessons import Lesson, Task
from clifftop.games.empire.rules.cards import Card, by_colour
from clifftop.games.empire.rules.land import Face, Land, Tile
from clifftop.games.empire.rules.moves import read_space
from clifftop.games.empire.rules.position import Phase, Tower
from clifftop.games.empire.rules.released import RULESETS
from clifftop.games.empire.rules.state import EmpireState

_RULESET = RULESETS[2]


def _position(
    towers: str,
    hands: tuple[str, str] = ("", ""),
    tiles: tuple[Tile, ...] = (),
    top: tuple[Card, ...] = (),
    phase: Phase = "action",
) -> str:
    """Towers are SPACE:SEAT:LEVEL. The decks are unshuffled: after `top` come Scaffolds."""
    held = [tuple(Card(*name.split(".")) for name in sorted(hand.split())) for hand in hands]
    cards, stack = list(_RULESET.cards), list(reversed(_RULESET.stack))
    for card in held[0] + held[1] + top:
        cards.remove(card)
    cards[:0] = top
    for tile in tiles:
        stack.remove(tile.face)
    fields = (part.split(":") for part in towers.split())
    state = EmpireState(
        ruleset=_RULESET,
        difficulty="standard",
        first=0,
        land=Land(_RULESET.layouts_for(2)["springs"].tiles + tiles),
        hands=tuple(held),
        decks=by_colour(cards),
        stack=tuple(stack),
        chance=Chance(0),
        active=0,
        phase=phase,
        towers=tuple(
            sorted(Tower(read_space(at), int(seat), int(level)) for at, seat, level in fields)
        ),
    )
    return str(state)


_WIDE = (Tile((1, 0), Face("red")), Tile((1, -1), Face("yellow")), Tile((-1, 0), Face("blue")))

LESSONS = (
    Lesson(
        msg("Build tall"),
        _position("0,0a:0:2 0,0b:1:1"),
        (
            Task(
                msg(
                    "A turn starts with one action, such as building. Tap your tower to"
                    " raise it to level 3."
                ),
                "build 0,0a",
                msg("Tap the marked space with your tower on it."),
                ("end", "build 0,0b", "end"),
            ),
        ),
        msg(
            "Each level-3 tower draws you a card every turn, as this one just did."
            " Five of them win."
        ),
    ),
    Lesson(
        msg("Discover land"),
        _position("0,0a:0:3 0,0b:1:2"),
        (
            Task(
                msg("There is nowhere left to build. Tap Discover to turn up a tile."),
                "discover",
                msg("Tap Discover, below the board."),
            ),
            Task(
                msg("Tap an outline, rotate the tile if you like, and lay it."),
                "lay .*",
                msg("Tap an outline beside your tower."),
                ("end", "build 0,0b", "end"),
            ),
            Task(
                msg(
                    "You can build on any space next to a tower of yours. Start a tower on"
                    " the new tile."
                ),
                "build .*",
                msg("Tap a marked space on the new tile."),
            ),
        ),
        msg(
            "Yellow land has one space, blue two and red three."
            " Some tiles have a star, which is a boost: building there draws a card."
        ),
    ),
    Lesson(
        msg("Attack and defend"),
        _position("0,0a:0:3 0,0b:1:3", ("red.topple blue.ward", "yellow.topple"), phase="play"),
        (
            Task(
                msg("After your action you may play cards. Tap Topple, then Tide’s tower."),
                "play red topple 0,0b",
                msg("Tap the Topple card, then the marked tower."),
                ("end", "build 0,0b", "play yellow topple 0,0a"),
            ),
            Task(
                msg("Tide strikes back. A Ward stops a card that is aimed at you: play it."),
                "ward",
                msg("Tap Play Ward."),
            ),
        ),
        msg(
            "Wards come from the blue deck, and most attacks from the red. Everybody sees the"
            " colours of your cards."
        ),
    ),
    Lesson(
        msg("The crowning"),
        _position(
            "0,0a:0:3 1,0a:0:3 1,0b:0:3 1,-1a:0:3 0,0b:1:3 -1,0a:1:3 -1,0b:1:2",
            ("yellow.scaffold", ""),
            _WIDE,
        ),
        (
            Task(
                msg("You have four level-3 towers. Start a fifth tower on the vacant space."),
                "build 1,0c",
                msg("Tap the marked space on the red tile."),
            ),
            Task(
                plural(
                    "Scaffold adds a level. Play it on the new tower.",
                    "Scaffold adds {count} levels. Play it on the new tower.",
                    _RULESET.effects["scaffold"].amount,
                ),
                "play yellow scaffold 1,0c",
                msg("Tap the Scaffold card, then your new tower."),
            ),
        ),
        msg("With five level-3 towers, you are crowned and win at once."),
    ),
    Lesson(
        msg("Draw a card"),
        _position("0,0a:0:1 0,0b:1:1"),
        (
            Task(
                msg(
                    "You can also use your action to draw a card. Tap Draw, then the deck of"
                    " your tower’s land."
                ),
                "draw blue",
                msg("Tap Draw, below the board, and then the blue deck."),
            ),
            Task(
                msg("A white card is yours to keep, or to play now. Play Scaffold on your tower."),
                "play blue scaffold 0,0a",
                msg("Tap the Scaffold card, then your tower."),
            ),
        ),
        msg("You may draw from the deck of any colour that you have a tower on."),
    ),
    Lesson(
        msg("Instants"),
        _position("0,0a:0:3 1,0a:0:2 0,0b:1:2", tiles=_WIDE[:1], top=(Card("red", "tremor"),)),
        (
            Task(
                msg("The red deck has the most attacks, and the most risk. Draw from it."),
                "draw red",
                msg("Tap Draw, and then the red deck."),
            ),
            Task(
                msg(
                    "A black card is an instant: it happens to you at once. Tremor"
                    " takes a level, so choose the tower that draws you no cards."
                ),
                "resolve red tremor 1,0a",
                msg("Keep the level-3 tower, which draws every turn. Tap the other one."),
            ),
        ),
        msg(
            "An instant cannot be kept, refused or stopped by a Ward."
            " One that takes your last tower takes your cards too."
        ),
    ),
)
