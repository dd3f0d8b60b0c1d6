"""Three tower-building board games: exact rules, and computer players for them.

The names in ``__all__`` are the library's public interface. Every submodule is private.
"""

import random as _random
import re as _re
from pathlib import Path as _Path

from clifftop.core.bots import Analysis, Bot
from clifftop.core.bots import Budget as _Budget
from clifftop.core.bots import count_lines as _count_lines
from clifftop.core.bots import mover as _mover
from clifftop.core.chance import fresh_seed as _fresh_seed
from clifftop.core.encoding import Encoding
from clifftop.core.encoding import encoding_for as _encoding_for
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import msg as _msg
from clifftop.core.records import MAX_RECORD_BYTES as _MAX_RECORD_BYTES
from clifftop.core.records import Node, Record, write_record
from clifftop.core.state import Result, State
from clifftop.core.text import quote as _quote
from clifftop.games import find as _find

__all__ = [
    "Analysis",
    "Bot",
    "Encoding",
    "IllegalMove",
    "InvalidInput",
    "Node",
    "Record",
    "Result",
    "State",
    "analyse",
    "bot",
    "encoding",
    "new",
    "new_record",
    "parse",
    "read_record",
    "write_position",
    "write_record",
]


def new(game: str, /, *, seed: int | None = None, **options: object) -> State:
    """The first position of a game. All chance follows from `seed`; left out, it is random."""
    return _find(game).new(options, seed)


def parse(game: str, position: str) -> State:
    """The state that `position` describes, as ``str(state)`` or `write_position` writes it."""
    return _find(game).rules.parse(position)


def encoding(game: str, /, **options: object) -> Encoding:
    """The numbers for the states and moves of games with these options, which are `new`'s."""
    return _encoding_for(_find(game), options)


def write_position(state: State, notation: str) -> str:
    """`state` as another program writes it. Spires has one such notation, "santorini-ai"."""
    return _find(state.game).notation(notation).write(state)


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


def new_record(start: str | State, /, *, seed: int | None = None, **options: object) -> Record:
    """A record with no moves yet. `start` is a state, or a game's name as for `new`."""
    if isinstance(start, State):
        found = _find(start.game)
        return Record.begin(found, found.options_at(start, options), start)
    found = _find(start)
    return Record.begin(found, found.read_options(options), _fresh_seed() if seed is None else seed)


def read_record(source: str | bytes | _Path) -> Record:
    """The record in a text, in a file's bytes, or in the file at a `Path`. Checks every move."""
    from clifftop.core.records import reader  # slow to import, with its detector of encodings

    if isinstance(source, _Path):
        with source.open("rb") as file:
            source = file.read(_MAX_RECORD_BYTES + 1)
    elif not isinstance(source, str | bytes | bytearray):
        raise InvalidInput(
            _msg(
                "A record is read from text, bytes or a pathlib.Path, not {type}."
                " For an open file, pass file.read().",
                type=type(source).__name__,
            )
        )
    elif isinstance(source, str) and _re.fullmatch(r"(?:[A-Za-z]:)?[^:：\r\n]+", source):
        raise InvalidInput(
            _msg(
                "This is not a record’s text. To read a file, pass pathlib.Path({name}).",
                name=_quote(source),
            )
        )
    data = source.encode(errors="replace") if isinstance(source, str) else source
    return reader.read_record(data, _find)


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
