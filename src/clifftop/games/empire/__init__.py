"""Empire: two to four players discover land and play cards, racing to five tall towers."""

from collections.abc import Sequence

from clifftop.core.bots import Level
from clifftop.core.game import Game
from clifftop.core.messages import msg, term
from clifftop.core.options import Option, Options


def _reseat(options: Options, order: Sequence[int]) -> Options:
    """A game with fewer players needs another layout."""
    if options["players"] == len(order):
        return options
    first = int(str(options["first"])) % len(order)
    return options | {"players": len(order), "layout": None, "first": first}


GAME = Game(
    name="empire",
    title=term("game", "Empire"),
    blurb=msg("Discover land, play cards and race to five tall towers."),
    package=__name__,
    own_options=(
        Option("players", 2, (2, 3, 4), msg("The number of seats.")),
        Option("layout", None, ("springs", "fields", "row", "valley"), msg("The starting tiles.")),
        Option(
            "difficulty",
            "standard",
            ("beginner", "standard", "hardcore"),
            msg("What happens when you lose your last tower."),
        ),
        Option("first", 0, (0, 1, 2, 3), msg("The seat that goes first.")),
        Option(
            "even_start",
            False,
            (False, True),
            msg("The second of two players gets a card. Under rules=2 they always do."),
        ),
    ),
    levels=(
        Level("random-2", msg("Plays almost at random."), rung=True),
        Level("random-3", msg("Sometimes builds, and often forgets to."), rung=True),
        Level("random-4", msg("Mostly builds, but makes mistakes."), rung=True),
        Level("easy", msg("Builds away happily and seldom attacks.")),
        Level("easy-2", msg("Now and then attacks the leader."), compiled=True, rung=True),
        Level("normal", msg("Builds tall and attacks the leader."), compiled=True),
        Level(
            "hard", msg("Counts the cards, remembers what it saw and plays ahead."), compiled=True
        ),
    ),
    side_colours=("ember", "tide", "moss", "plum"),
    colours=("ember", "tide", "moss", "plum"),
    has_secrets=True,
    reseat=_reseat,
)
