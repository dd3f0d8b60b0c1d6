"""Three tower-building board games: exact rules, and computer players for them.

The names in ``__all__`` are the library's public interface. Every submodule is private.
"""

import random as _random

from clifftop.core.bots import Analysis, Bot
from clifftop.core.bots import Budget as _Budget
from clifftop.core.bots import count_lines as _count_lines
from clifftop.core.bots import mover as _mover
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import msg as _msg
from clifftop.core.state import Result, State
from clifftop.games import find as _find

__all__ = [
    "Analysis",
    "Bot",
    "IllegalMove",
    "InvalidInput",
    "Result",
    "State",
    "analyse",
    "bot",
    "new",
    "parse",
]


def new(game: str, /, *, seed: int | None = None, **options: object) -> State:
    """The first position of a game. All chance follows from `seed`; left out, it is random."""
    return _find(game).new(options, seed)


def parse(game: str, position: str) -> State:
    """The state that `position` describes, in the form that ``str(state)`` writes."""
    return _find(game).rules.parse(position)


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


def analyse(
    state: State, *, ms: int | None = None, nodes: int | None = None, lines: int = 1
) -> list[Analysis]:
    """The best `lines` moves, best first, by what the mover could know. A finished game has none.

    They share `ms` milliseconds (500 by default), which start once the engine is compiled. `nodes`
    limits the search by work instead, and then the answer is always the same.
    """
    if not isinstance(state, State):
        raise InvalidInput(
            _msg(
                "Only a state can be analysed, not {type}. clifftop.parse reads one from text.",
                type=type(state).__name__,
            )
        )
    budget, count, rng = _Budget.of(ms, nodes), _count_lines(lines), _random.Random(0)
    if state.result is not None:
        return []
    game, seen = _find(state.game), state.sample(_mover(state), rng)
    game.prepare(seen)
    return game.engine.lines(seen, budget, rng, count)
