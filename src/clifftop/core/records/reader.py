"""Reads a record as people save, send and type one."""

from collections.abc import Callable

from clifftop.core.game import Game
from clifftop.core.records.headers import read_headers
from clifftop.core.records.lines import decode, split_lines
from clifftop.core.records.movetext import Movetext
from clifftop.core.records.record import Record
from clifftop.core.records.results import Results


def read_record(data: bytes, find: Callable[[str], Game]) -> Record:
    """Checks every move. An error names its line."""
    record, rest = read_headers(split_lines(decode(data)), find)
    results = Results(find(record.game).sides, record.names)
    record.verdict = Movetext(rest, record.root, results).read()
    return record
