"""Three tower-building board games: exact rules, and computer players for them.

The names in ``__all__`` are the library's public interface. Every submodule is private.
"""

from clifftop.core.bots import Bot
from clifftop.core.bots import Budget as _Budget
from clifftop.core.encoding import Encoding
from clifftop.core.encoding import encoding_for as _encoding_for
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.state import Result, State
from clifftop.games import find as _find

__all__ = [
    "Bot",
    "Encoding",
    "IllegalMove",
    "InvalidInput",
    "Result",
    "State",
    "bot",
    "encoding",
    "new",
    "parse",
]


def new(game: str, /, *, seed: int | None = None, **options: object) -> State:
    """The first position of a game. All chance follows from `seed`; left out, it is random."""
    return _find(game).new(options, seed)


def parse(game: str, position: str) -> State:
    """The state that `position` describes, in the form that ``str(state)`` writes."""
    return _find(game).rules.parse(position)


def encoding(game: str, /, **options: object) -> Encoding:
    """The numbers for the states and moves of games with these options, which are `new`'s."""
    return _encoding_for(_find(game), options)


def bot(
    game: str,
    level: str,
    *,
    seed: int | None = None,
    ms: int | None = None,
    nodes: int | None = None,
) -> Bot:
    """A computer player, compiled and ready.

    `ms` is Hard's thinking time (500 by default). `nodes` limits it by work instead, and then
    the same `seed` gives the same moves. The first time that a talent is met on this machine, it
    takes a second or two to compile, before the thinking time starts.
    """
    found = _find(game)
    player = found.bot(level, seed, _Budget.of(ms, nodes))
    if found.level(level).compiled:
        found.compile(extras=False)
    return player
