"""A record, and how it is written."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Self

from clifftop.core.errors import InvalidInput
from clifftop.core.events import Event
from clifftop.core.game import Game
from clifftop.core.integers import plain
from clifftop.core.messages import msg, one_of
from clifftop.core.options import Options, write_value
from clifftop.core.records.limits import RECORD_VERSION
from clifftop.core.records.tree import Node, printable, rows
from clifftop.core.state import Result, State
from clifftop.core.text import quote

# The reasons for an ending that the rules know nothing of.
VERDICTS = "agreed", "absent", "ruled"

_DEEPEST_INDENT = 6  # deeper variations would leave a line no room
# Words that need no quotes: nothing in them can be taken for a comment, a move or a header.
_PLAIN = re.compile(r"(?!.*(?:\d[.)] |[a-z]\d))\w[\w'’,./()+-]*(?: [\w'’,./()+-]+)*")


@dataclass(eq=False, slots=True)
class Record:
    """A start (options and seed, or a position), and the tree of moves that grows from it."""

    game: str
    options: Options
    seed: int | None
    position: str | None
    root: Node
    names: tuple[str, ...] = ()
    date: str = ""
    event: str = ""
    verdict: Result | None = None  # how it ended, if the rules would let it go on

    def __setattr__(self, name: str, value: object) -> None:
        """Headers are kept as they will be read back."""
        if name == "names":
            value = _seated(value, self.root.state.players)
        elif name in ("date", "event"):
            value = "" if value is None else str(value)
        object.__setattr__(self, name, value)

    @classmethod
    def begin(
        cls,
        game: Game,
        options: Options,
        start: int | State,
        names: Sequence[str] = (),
        date: str = "",
        event: str = "",
    ) -> Self:
        """A record with no moves yet, from a seed or a position."""
        if isinstance(start, State):
            seed, position = None, str(start)
            state = game.rules.parse(str(start))  # as it will be read, with no history
        else:
            seed, position, state = plain(start), None, game.new(options, start)
        return cls(game.name, options, seed, position, Node(state), tuple(names), date, event)

    @property
    def end(self) -> Node:
        """The last node of the main line."""
        return [self.root, *self.root.mainline()][-1]

    @property
    def states(self) -> tuple[State, ...]:
        """The start, and the state after each move of the main line."""
        return self.root.state, *(node.state for node in self.root.mainline())

    @property
    def events(self) -> tuple[Event, ...]:
        """Those of the main line."""
        return tuple(filter(None, (node.event for node in self.root.mainline())))

    @property
    def result(self) -> Result | None:
        """What the main line leads to. Where that is unfinished, a result may be stated."""
        return self.end.state.result or self.verdict

    @result.setter
    def result(self, result: Result | None) -> None:
        if not isinstance(result, Result | None):
            raise InvalidInput(
                msg(
                    "A result is None or a Result, such as Result(0, 'agreed'), not {value}.",
                    value=quote(result),
                )
            )
        state = self.end.state
        if result == state.result:
            self.verdict = None
        elif state.result is None and result and is_verdict(result, state.players):
            self.verdict = result
        else:
            raise InvalidInput(
                msg(
                    "Only a game that its moves leave unfinished can be given a result."
                    " Its winner is a seat or None, and its reason is {reasons}.",
                    reasons=one_of(VERDICTS),
                )
            )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and _contents(self) == _contents(other)

    def __str__(self) -> str:
        return write_record(self)


def is_verdict(result: Result, players: int) -> bool:
    return result.reason in VERDICTS and result.winner in (None, *range(players))


def _seated(names: object, players: int) -> tuple[str, ...]:
    """A name for each seat, which is empty where `names` has run out."""
    if isinstance(names, Iterable) and not isinstance(names, str):
        given = tuple(names)
        if len(given) <= players and all(isinstance(name, str) for name in given):
            return (*given, *[""] * (players - len(given)))
    raise InvalidInput(
        msg(
            "The names are a list of texts, one for each seat up to {most}, not {value}.",
            most=players,
            value=quote(names),
        )
    )


def _contents(record: Record) -> list[object]:
    headers = (getattr(record, field.name) for field in fields(record) if field.name != "root")
    return [*headers, rows(record.root)]


def write_record(record: Record) -> str:
    """The record as text, with its variations and comments."""
    has_variations = any(node.children[1:] for node in record.root.walk())
    version = RECORD_VERSION if has_variations else 1
    return _write(record, version, record.result, _tree_lines(record.root))


def write_events(
    start: Record, events: Sequence[Event], result: Result | None, comments: Mapping[int, str] = {}
) -> str:
    """A game that has been played, without playing it again. `comments` are by index."""
    lines = (
        _commented(f"{index + 1}. {event}", printable(comments.get(index, "")))
        for index, event in enumerate(events)
    )
    return _write(start, 1, result, lines)


def _write(record: Record, version: int, result: Result | None, moves: Iterable[str]) -> str:
    options = (
        f"{name}={write_value(value)}"
        for name, value in record.options.items()
        if value is not None
    )
    lines = [f"Clifftop record {version}", f"Game: {record.game}", f"Options: {' '.join(options)}"]
    if record.position is not None:
        lines.append(f"Position: {record.position}")
    elif record.seed is not None:
        lines.append(f"Seed: {record.seed}")
    lines += (f"Seat {seat}: {_quoted(name)}" for seat, name in enumerate(record.names) if name)
    for header, text in (("Date", record.date), ("Event", record.event)):
        if text:
            lines.append(f"{header}: {text if _PLAIN.fullmatch(text) else _quoted(text)}")
    lines += [f"Result: {_write_result(result, record.root.state.players)}", ""]
    if record.root.comment:
        lines += [_commented("", record.root.comment), ""]
    return "\n".join([*lines, *moves]) + "\n"


def _quoted(text: str) -> str:
    """A JSON string, so that a line break in it cannot start a line of the record."""
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _write_result(result: Result | None, players: int) -> str:
    if result is None:
        return "*"
    points = "-".join(
        "1/2" if result.winner is None else str(int(seat == result.winner))
        for seat in range(players)
    )
    # With its reason first, a release that knows no verdicts passes over the line.
    return f"{result.reason} ({points})" if result.reason in VERDICTS else points


def _commented(text: str, comment: str) -> str:
    """The lines of a comment stand one below the other."""
    if not comment:
        return text
    first, *more = (f"# {line}".rstrip() for line in comment.split("\n"))
    lead = text and f"{text}  "
    return "\n".join([lead + first, *(" " * min(len(lead), 4) + line for line in more)])


def _tree_lines(root: Node) -> Iterator[str]:
    """Each variation follows the move that it replaces, in brackets and indented."""
    moves = list(_in_written_order(root))
    following = [depth - opens for _, _, depth, opens in moves[1:]]
    for (node, number, depth, opens), after in zip(moves, [*following, 0], strict=False):
        indent = "  " * min(depth, _DEEPEST_INDENT) + ("(" if opens else " " if depth else "")
        yield _commented(f"{indent}{number}. {node.move}{')' * (depth - after)}", node.comment)


def _in_written_order(root: Node) -> Iterator[tuple[Node, int, int, bool]]:
    """Each node, its move's number, how many variations it is in, and whether it opens one."""
    waiting = [(child, 1, 0, False) for child in root.children[:1]]
    while waiting:
        yield (written := waiting.pop())
        node, number, depth, opens = written
        waiting += ((child, number + 1, depth, False) for child in node.children[:1])
        if node.parent is not None and not opens:
            waiting += ((other, number, depth + 1, True) for other in node.parent.children[:0:-1])
