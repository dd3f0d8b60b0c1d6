"""Reads a record as people save, send and type one."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from clifftop.core.chance import check_seed
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.events import Event, apply, read_event
from clifftop.core.game import Game
from clifftop.core.records import MAX_RECORD_BYTES, RECORD_VERSION, Record
from clifftop.core.state import State
from clifftop.core.text import MAX_POSITION_LENGTH, quote, tidy

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TITLE = re.compile(r"clifftop record v?([0-9]{1,6})")
_HEADER = re.compile(r"(game|options|seed|position|seat ?[0-9]) ?: ?(.*)")
# "12." or "12)" anywhere, and a bare number at the start of a line. No move starts with a digit.
_MOVE_NUMBER = re.compile(r"(?:^| )[0-9]{1,5}(?:\.+|\))|^[0-9]{1,5}(?: ?[.):]| |$)")


@dataclass(frozen=True, slots=True)
class Replay:
    record: Record
    states: tuple[State, ...]  # the start, and after each event


def decode(data: bytes) -> str:
    if len(data) > MAX_RECORD_BYTES:
        raise InvalidInput(f"A record is {MAX_RECORD_BYTES // 1024} kB at most.")
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data.count(0) > len(data) // 4:
        return data.decode(
            "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be", "replace"
        )
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    return data.decode("cp1252", "replace")


def read_record(data: bytes, find: Callable[[str], Game]) -> Replay:
    """Checks every move. An error names its line."""
    headers: dict[str, tuple[int, str]] = {}
    names: dict[int, str] = {}
    moves: list[tuple[int, str]] = []
    for number, raw in enumerate(
        re.split("\r\n?|[\n\x85\u2028\u2029]", decode(data).rstrip("\x1a")), 1
    ):
        with _on_line(number):
            line = tidy(raw.partition("#")[0], "line", MAX_POSITION_LENGTH + 20)
            if title := _TITLE.fullmatch(line):
                if int(title[1]) > RECORD_VERSION or moves:
                    raise InvalidInput(
                        "A second game starts here."
                        if moves
                        else "This record is from a newer release of Clifftop."
                    )
            elif header := _HEADER.fullmatch(line):
                if header[1].startswith("seat"):
                    names[int(header[1][-1])] = _read_name(re.split("[:：]", raw, maxsplit=1)[-1])
                elif headers.setdefault(header[1], (number, header[2]))[0] != number:
                    raise InvalidInput(f"A record has one '{header[1].title()}:' line.")
            else:
                moves += [
                    (number, move.strip()) for move in _MOVE_NUMBER.split(line) if move.strip()
                ]
    record, state = _read_start(headers, find)
    states, events = [state], list[Event]()
    for number, move in moves:
        with _on_line(number, f"move {len(states)}, {quote(move)}: "):
            events.append(read_event(move))
            states.append(apply(states[-1], events[-1]))
    seats = tuple(names.get(seat, "") for seat in range(state.players))
    return Replay(
        Record(record.game, record.options, record.seed, record.position, tuple(events), seats),
        tuple(states),
    )


def _read_start(
    headers: dict[str, tuple[int, str]], find: Callable[[str], Game]
) -> tuple[Record, State]:
    if "game" not in headers:
        raise InvalidInput("This is not a record: it has no line such as 'Game: spires'.")
    with _on_line(headers["game"][0]):
        game = find(headers["game"][1])
    number, text = headers.get("options", (0, ""))
    with _on_line(number):
        pairs = re.sub(" ?([=,]) ?", r"\1", text).split()
        options = game.read_options(dict(pair.partition("=")[::2] for pair in pairs))
        # With no seed, a start that is the same for all of them will do.
        has_chance = len({game.new(options, seed) for seed in range(4)}) > 1
    if "position" in headers:
        with _on_line(headers["position"][0]):
            state = game.rules.parse(headers["position"][1])
        return Record(game.name, options, None, str(state), ()), state
    if has_chance and "seed" not in headers:
        raise InvalidInput("This game is dealt by chance, so its record needs a 'Seed:' line.")
    number, text = headers.get("seed", (0, "0"))
    with _on_line(number):
        seed = check_seed(int(text) if re.fullmatch("[0-9]{1,40}", text) else None)
    return Record(game.name, options, seed, None, ()), game.new(options, seed)


def _read_name(text: str) -> str:
    with suppress(ValueError):
        if text.strip().startswith('"'):
            return str(json.loads(text))
    return text.strip().strip('"“”')


@contextmanager
def _on_line(number: int, what: str = "") -> Iterator[None]:
    try:
        yield
    except (InvalidInput, IllegalMove) as error:
        raise type(error)(f"Line {number}{', ' if what else ': '}{what}{error}") from None
