"""A game as readable text: a few headers, then one numbered event a line."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from clifftop.core.events import Event
from clifftop.core.options import Options, write_value

RECORD_VERSION = 1
MAX_RECORD_BYTES = 256 * 1024
MAX_RECORD_LINES = 20_000


@dataclass(frozen=True, slots=True)
class Record:
    """A start (options and seed, or a position) and what happened after it."""

    game: str
    options: Options
    seed: int | None
    position: str | None
    events: tuple[Event, ...]
    names: tuple[str, ...] = ()


def write_record(record: Record, comments: Mapping[int, str] = {}, preface: str = "") -> str:
    """`comments` are by the index of their event, and `preface` is whole lines of comment."""
    options = (
        f"{name}={write_value(value)}"
        for name, value in record.options.items()
        if value is not None
    )
    lines = [
        f"Clifftop record {RECORD_VERSION}",
        f"Game: {record.game}",
        f"Options: {' '.join(options)}",
    ]
    if record.position is not None:
        lines.append(f"Position: {record.position}")
    elif record.seed is not None:
        lines.append(f"Seed: {record.seed}")
    lines += (f"Seat {seat}: {_write_name(name)}" for seat, name in enumerate(record.names) if name)
    lines.append(preface and f"\n{preface}")
    for index, event in enumerate(record.events):
        lines.append(
            f"{index + 1}. {event}" + (f"  # {comments[index]}" if index in comments else "")
        )
    return "\n".join(lines) + "\n"


def _write_name(name: str) -> str:
    """A JSON string, so that a line break in a name cannot start a line of the record."""
    return json.dumps(name, ensure_ascii=not name.isprintable())
