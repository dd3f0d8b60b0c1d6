"""Spires: two guilds climb and build on a 5×5 square."""

from clifftop.core.bots import Level
from clifftop.core.game import Game
from clifftop.core.options import Option, rules_option


def _read_talent_pair(text: str) -> str:
    from clifftop.games.spires.rules.talents import read_pair, write_pair

    return write_pair(read_pair(text))


def _rung(name: str, blurb: str) -> Level:
    return Level(name, blurb, compiled=True, rung=True)


GAME = Game(
    name="spires",
    title="Spires",
    blurb="Move, build and be the first to climb to level 3.",
    package=__name__,
    options=(
        rules_option(1),
        Option(
            "talents",
            "off",
            ("off", "dealt", "draft"),
            "How the guilds get talents; or a pair such as mason,porter or -,runner.",
            _read_talent_pair,
        ),
        Option("supply", "box", ("box", "unlimited"), "Whether the pieces can run out."),
    ),
    levels=(
        Level("beginner", "Takes a win, avoids handing one over, else random.", listed=False),
        Level("easy", "Looks one turn ahead and often misses your threats."),
        _rung("easy-2", "Now and then looks three turns ahead."),
        _rung("easy-3", "Looks ahead more often than not."),
        _rung("easy-4", "Plays soundly, with a lapse or two a game."),
        Level("normal", "Looks three turns ahead and punishes a slip.", compiled=True),
        _rung("normal-2", "Is getting a feel for the strong squares."),
        _rung("normal-3", "Plays by feel, and hardly calculates."),
        _rung("normal-4", "Has a good feel, and looks at your answer."),
        _rung("normal-5", "Sees short tactics."),
        _rung("normal-6", "Sets traps, and sees most of yours."),
        _rung("normal-7", "Calculates several turns ahead."),
        _rung("normal-8", "Misses only long combinations."),
        _rung("normal-9", "Is outplayed only by deep plans."),
        _rung("normal-10", "Is Hard in a hurry."),
        Level("hard", "Searches as deep as it can in half a second.", compiled=True),
    ),
    sides=("Ember", "Tide"),
)
