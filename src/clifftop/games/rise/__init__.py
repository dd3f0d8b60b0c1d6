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
            msg("One tile, or a line of twelve. With variant=towers, the line is the default."),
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
        *rungs("easy", 5, 8, msg("Mostly looks ahead, but makes mistakes.")),
        Level("normal", msg("Guards its workers and breaks your rings."), compiled=True),
        *rungs("normal", 2, 6, msg("Is learning where its workers are safe.")),
        *rungs("normal", 7, 8, msg("Plays by feel, and hardly calculates.")),
        *rungs("normal", 9, 11, msg("Sees short tactics, and misses longer ones.")),
        *rungs("normal", 12, 13, msg("Calculates well, and misses only long combinations.")),
        *rungs("normal", 14, 14, msg("Plays like Hard, with less time to think.")),
        Level("hard", msg("Looks as far ahead as it can in half a second."), compiled=True),
    ),
    side_colours=("ember", "tide"),
)
