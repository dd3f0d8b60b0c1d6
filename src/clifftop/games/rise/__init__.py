"""Rise: two players grow a hex board and ring cells with workers to raise towers."""

from clifftop.core.bots import Level
from clifftop.core.game import Game
from clifftop.core.messages import msg, term
from clifftop.core.options import Option

GAME = Game(
    name="rise",
    title=term("game", "Rise"),
    blurb=msg("Grow the land and ring it with workers to raise three towers."),
    package=__name__,
    own_options=(
        Option("start", "single", ("single", "long"), msg("One tile, or a line of twelve.")),
    ),
    levels=(
        Level("easy", msg("Builds its own rings and sets no traps.")),
        Level("normal", msg("Guards its workers and breaks your rings."), compiled=True),
        Level("hard", msg("Searches as deep as it can in half a second."), compiled=True),
    ),
    side_colours=("ember", "tide"),
)
