"""Reads a record as people save, send and type one."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from clifftop.core.game import Game
from clifftop.core.records import Record
from clifftop.core.records.headers import read_headers
from clifftop.core.records.lines import decode, split_lines
from clifftop.core.records.movetext import Movetext
from clifftop.core.records.results import Results
from clifftop.core.state import State


@dataclass(frozen=True, slots=True)
class Replay:
    record: Record
    states: tuple[State, ...]  # the start, and after each event


def read_record(data: bytes, find: Callable[[str], Game]) -> Replay:
    """Checks every move. An error names its line."""
    record, start, rest = read_headers(split_lines(decode(data)), find)
    movetext = Movetext(rest, start, Results(find(record.game).sides, record.names))
    movetext.read()
    return Replay(replace(record, events=tuple(movetext.events)), tuple(movetext.states))
