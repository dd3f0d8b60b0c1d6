"""Rise: two players grow a hex board and ring cells with workers to raise towers."""

from clifftop.core.bots import Level
from clifftop.core.game import Game
from clifftop.core.ladder import rungs
from clifftop.core.messages import msg, term
from clifftop.core.options import Option

GAME = Game(
    name="rise",
    title=term("game", "Rise"),
    blurb=msg("Grow the land and ring it with workers to raise three towers."),
    package=__name__,
    own_options=(
        Option(
            "start",
            "single",
            ("single", "long"),
            msg("One tile, or a line of twelve. The variant towers has the line by default."),
            default_from=lambda options: "long" if options["variant"] == "towers" else "single",
        ),
        Option(
            "variant",
            "classic",
            ("classic", "towers"),
            msg("The classic rules, or our own, in which a lead in layers can win."),
            added_later=True,
        ),
    ),
    levels=(
        Level("easy", msg("Builds its own rings and sets no traps.")),
        *rungs("easy", 2, 4, msg("Now and then fights back.")),
        *rungs("easy", 5, 8, msg("Mostly looks ahead, but has lapses.")),
        Level("normal", msg("Guards its workers and breaks your rings."), compiled=True),
        *rungs("normal", 2, 6, msg("Is getting a feel for a sound shape.")),
        *rungs("normal", 7, 8, msg("Plays by feel, and hardly calculates.")),
        *rungs("normal", 9, 11, msg("Sees short tactics, and misses longer ones.")),
        *rungs("normal", 12, 13, msg("Calculates well, and misses only long combinations.")),
        *rungs("normal", 14, 14, msg("Is Hard in a hurry.")),
        Level("hard", msg("Searches as deep as it can in half a second."), compiled=True),
    ),
    side_colours=("ember", "tide"),
)
