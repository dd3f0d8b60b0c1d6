"""What `replay` and `review` share."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from clifftop.core.events import Event, Forfeit
from clifftop.core.reading import Replay, read_record
from clifftop.core.records import MAX_RECORD_BYTES
from clifftop.core.state import Result
from clifftop.games import GAMES, find

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A record, or - to read stdin.")]


def load(file: Path) -> Replay:
    if str(file) == "-":
        return read_record(sys.stdin.buffer.read(MAX_RECORD_BYTES + 1), find)
    with file.open("rb") as opened:
        return read_record(opened.read(MAX_RECORD_BYTES + 1), find)


def sides_of(replay: Replay) -> Sequence[str]:
    return GAMES[replay.record.game].sides


def in_words(result: Result, sides: Sequence[str], last: Event | None = None) -> str:
    who = (
        "A draw" if result.winner is None else f"{sides[result.winner]} (seat {result.winner}) wins"
    )
    if isinstance(last, Forfeit) and last.fault:
        return f"{who}: {sides[last.seat]} {last.in_words}."
    return f"{who}: {result.reason}."
