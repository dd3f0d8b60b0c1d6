"""What `replay` and `review` share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from clifftop.core.bots import mover
from clifftop.core.events import Event, Forfeit
from clifftop.core.messages import Player, Words, msg
from clifftop.core.records import MAX_RECORD_BYTES, Record
from clifftop.core.records.reader import read_record
from clifftop.core.state import Result, State
from clifftop.games import find

RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A record, or - to read stdin.")]


def load(file: Path) -> Record:
    if str(file) == "-":
        return read_record(sys.stdin.buffer.read(MAX_RECORD_BYTES + 1), find)
    with file.open("rb") as opened:
        return read_record(opened.read(MAX_RECORD_BYTES + 1), find)


def standing(state: State, last: Event | None, verdict: Result | None = None) -> Words:
    """How the game ended, or who is to move. A result's reason is a key, as in JSON."""
    if (result := state.result or verdict) is None:
        return msg("Unfinished: {player} is to move.", player=Player(mover(state)))
    seat, reason = result.winner, result.reason
    if seat is None:
        return msg("A draw: {reason}.", reason=reason)
    if isinstance(last, Forfeit) and last.fault and state.result:
        return msg(
            "{player} (seat {seat}) wins: {forfeit}",
            player=Player(seat),
            seat=seat,
            forfeit=last.sentence,
        )
    return msg(
        "{player} (seat {seat}) wins: {reason}.", player=Player(seat), seat=seat, reason=reason
    )
