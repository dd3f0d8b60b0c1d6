"""Nim, a game that exists only here, to show that the learner serves any game."""

from clifftop.core.bots import Level
from clifftop.core.game import Game
from clifftop.core.messages import msg

GAME = Game(
    name="nim",
    title=msg("Nim"),
    blurb=msg("Take the last stone."),
    package=__name__,
    own_options=(),
    levels=(Level("easy", msg("Plays at random.")), Level("hard", msg("Searches."), compiled=True)),
    side_colours=("ember", "tide"),
)
