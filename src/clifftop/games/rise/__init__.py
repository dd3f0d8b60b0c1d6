"""Rise: two players grow a hex board and ring cells with workers to raise towers."""

from clifftop.core.bots import Level
from clifftop.core.game import Game
from clifftop.core.options import Option

GAME = Game(
    name="rise",
    title="Rise",
    blurb="Grow the land and ring it with workers to raise three towers.",
    package=__name__,
    own_options=(Option("start", "single", ("single", "long"), "One tile, or a line of twelve."),),
    levels=(
        Level("easy", "Builds its own rings and sets no traps."),
        Level("normal", "Guards its workers and breaks your rings.", compiled=True),
        Level("hard", "Searches as deep as it can in half a second.", compiled=True),
    ),
    sides=("Ember", "Tide"),
)
