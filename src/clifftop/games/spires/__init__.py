"""Spires: two guilds climb and build on a 5×5 square."""

from collections.abc import Sequence

from clifftop.core.bots import Level
from clifftop.core.game import Game
from clifftop.core.ladder import rungs
from clifftop.core.messages import msg, term
from clifftop.core.options import Option, Options


def _read_talent_pair(text: str) -> str:
    from clifftop.games.spires.rules.talents import read_pair, write_pair

    return write_pair(read_pair(text))


def _reseat(options: Options, order: Sequence[int]) -> Options:
    """A chosen talent goes with its player."""
    pair = str(options["talents"]).split(",")
    return options | {"talents": ",".join(pair[seat] for seat in order)} if pair[1:] else options


GAME = Game(
    name="spires",
    title=term("game", "Spires"),
    blurb=msg("Move, build and be the first to climb to level 3."),
    package=__name__,
    own_options=(
        Option(
            "talents",
            "off",
            ("off", "dealt", "draft"),
            msg("How the sides get talents; or a pair such as mason,porter or -,runner."),
            _read_talent_pair,
        ),
        Option("supply", "box", ("box", "unlimited"), msg("Whether the pieces can run out.")),
    ),
    levels=(
        Level(
            "beginner",
            msg("Takes a win and avoids giving you one, but otherwise plays at random."),
            listed=False,
        ),
        Level("easy", msg("Looks one turn ahead and often misses your threats.")),
        *rungs("easy", 2, 2, msg("Now and then looks three turns ahead.")),
        *rungs("easy", 3, 4, msg("Mostly looks ahead, but makes mistakes.")),
        Level("normal", msg("Looks three turns ahead and punishes a slip."), compiled=True),
        *rungs("normal", 2, 3, msg("Is learning which squares are strong.")),
        *rungs("normal", 4, 5, msg("Plays by feel, and hardly calculates.")),
        *rungs("normal", 6, 8, msg("Sees short tactics, and misses longer ones.")),
        *rungs("normal", 9, 12, msg("Calculates well, and misses only long combinations.")),
        *rungs("normal", 13, 15, msg("Plays like Hard, with less time to think.")),
        Level("hard", msg("Looks as far ahead as it can in half a second."), compiled=True),
    ),
    side_colours=("ember", "tide"),
    reseat=_reseat,
)
