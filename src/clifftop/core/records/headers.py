"""A record's headers: the game, its start, the players' names, its date and its event."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, pairwise, takewhile
from typing import TypeVar

from clifftop.core.chance import read_seed
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg, plural
from clifftop.core.options import Options
from clifftop.core.records.limits import RECORD_VERSION
from clifftop.core.records.lines import (
    HEADER,
    MOVE_NUMBER,
    NOT_A_RECORD,
    TITLE,
    Line,
    at_line,
    gap,
    on_line,
    rejoined,
    widest,
)
from clifftop.core.records.record import Record
from clifftop.core.records.tree import Node
from clifftop.core.text import MAX_POSITION_LENGTH, normalise

T = TypeVar("T")

_MOST_LINES, _MOST_POSITION_LINES = 12, 150  # of one header
_MOST_TRIES = 1024  # shared among the lines of a header, for each place where it may end
_QUOTED = re.compile(r'(?:"((?:\\.|[^"\\])*)"|[“„]([^”“]*)[”“])\s*(?:#(.*))?')
_UNQUOTED_COMMENT = re.compile(r"\s#(?![0-9])")  # "Cup #3" has none
_SPACED_COMMENT = re.compile(r"\s#|#\s")
_WINNER_MARK = re.compile(r"/[12]/(?:[^/]{0,80}/)?(?:-?#[-a-z]|[a-z]{1,20}#[:[])")
_DETAIL = re.compile(r"(date|event|result) ?: ?(.*)")  # a mail may have such lines too
_TOO_LONG = plural(
    "A header has at most {count:,} character.",
    "A header has at most {count:,} characters.",
    MAX_POSITION_LENGTH,
)


def read_headers(lines: list[Line], find: Callable[[str], Game]) -> tuple[Record, list[Line]]:
    """A record with no moves, and the lines that are left."""
    headers = _Headers(_from_title(lines, find), find)
    if "game" not in headers:
        raise InvalidInput(NOT_A_RECORD)
    game = headers.read("game", find)
    given = headers.read("options", lambda text: _read_options(game, text), "")
    seed = position = None
    if "position" in headers:
        start = headers.read("position", game.rules.parse)
        position = str(start)
        # It is not needed, but the lines that it was wrapped onto are not moves.
        with suppress(InvalidInput):
            headers.read("seed", read_seed)
        with on_line(headers.line_of("options")):
            options = game.options_at(start, given)
    else:
        with on_line(headers.line_of("options")):
            options = game.read_options(given)
            # With no seed, a start that is the same for all of them will do.
            has_chance = len({game.new(options, seed) for seed in range(4)}) > 1
        if has_chance and "seed" not in headers:
            raise InvalidInput(
                msg("This game is dealt by chance, so its record needs a 'Seed:' line.")
            )
        seed = headers.read("seed", read_seed, "0")
        start = game.new(options, seed)
    names = [headers.read_words(f"seat{seat}") for seat in range(10)]
    date, event = headers.read_words("date"), headers.read_words("event")
    record = Record(
        game.name, options, seed, position, Node(start), tuple(names[: start.players]), date, event
    )
    return record, headers.rest()


class _Headers:
    """Finds each header, and the lines that it was wrapped onto."""

    def __init__(self, lines: list[Line], find: Callable[[str], Game]) -> None:
        self._lines = lines
        self._found: dict[str, tuple[int, str]] = {}  # the index of its line, and its value
        self._taken: set[int] = set()
        has_moves = has_result = False
        for index, line in enumerate(lines):
            if line.may_be_comment and (has_moves or has_result):
                continue
            if line.after_blank and "game" not in self and not self._taken:
                self._found.clear()  # What stands in a paragraph above the record is a mail's.
            if not has_moves and (detail := _DETAIL.fullmatch(line.text)):
                has_result |= detail[1] == "result" and "game" in self
                self._note_detail(detail[1], index)
                continue
            if TITLE.fullmatch(line.text):
                if "game" in self and index - 1 not in self._taken:
                    raise InvalidInput(at_line(line.number, msg("A second game starts here.")))
                self._taken.add(index)
                line.is_title = True
            if not (header := HEADER.fullmatch(line.text)):
                may_be_move = MOVE_NUMBER.match(line.text) or (line.after_blank and line.text)
                has_moves |= "game" in self and bool(may_be_move)
                continue
            key, value = header[1].replace(" ", ""), header[2]
            # Below the moves, "Position: Head of Sales" is part of a signature.
            is_data = key not in self if key.startswith("seat") else re.search("[0-9=]", value)
            if has_moves and not (_names_a_game(line, find) if key == "game" else is_data):
                continue
            if len(value) > MAX_POSITION_LENGTH:
                raise InvalidInput(at_line(line.number, _TOO_LONG))
            if key in self and not key.startswith("seat"):
                twice = msg("A record has one '{header}:' line.", header=key.title())
                raise InvalidInput(at_line(line.number, twice))
            self._found[key] = index, value
            self._taken.add(index)

    def _note_detail(self, key: str, index: int) -> None:
        """The result is checked with the moves. Of two dates or events, the first counts."""
        if len(self._lines[index].text) > MAX_POSITION_LENGTH:
            raise InvalidInput(at_line(self._lines[index].number, _TOO_LONG))
        if key != "result":
            self._found.setdefault(key, (index, ""))

    def __contains__(self, key: str) -> bool:
        return key in self._found

    def line_of(self, key: str) -> int:
        return self._lines[self._found[key][0]].number if key in self else 0

    def read(self, key: str, reader: Callable[[str], T], default: str = "") -> T:
        """The value that takes in the most lines and can be read."""
        if key not in self:
            return reader(default)
        index, value = self._found[key]
        lines = self._paragraph(key)
        # A comment ends the value.
        last = next((n for n, line in enumerate(lines) if line.has_comment), len(lines))
        parts = [value, *(line.text for line in lines[1 : last + 1])]
        if key == "position" and (marked := _with_winner_mark(lines)):
            parts, value = marked, marked[0]
        for count in range(len(parts), 0, -1):
            for text in rejoined(parts[:count], _MOST_TRIES // count):
                with suppress(InvalidInput):
                    found = reader(text)
                    self._taken.update(range(index, index + count))
                    return found
        wrapped = takewhile(lambda line: line.overflowed, lines[1 : last + 1])
        with on_line(lines[0].number):
            return reader(self._unwrapped(value, [lines[0], *wrapped], lambda line: line.text))

    def read_words(self, key: str) -> str:
        """A name, a date or an event, with its capitals. It may be in quotes."""
        if key not in self:
            return ""
        index, lines = self._found[key][0], self._paragraph(key)
        first = re.split("[:：]", lines[0].raw, maxsplit=1)[-1]
        for count in range(1, len(lines) + 1):
            text = self._unwrapped(first, lines[:count], lambda line: line.raw).strip()
            if quoted := _QUOTED.fullmatch(text):
                words, comment = quoted[1] or quoted[2] or "", quoted[3]
                with suppress(ValueError):
                    words = json.loads(f'"{words}"')
                break
        else:
            count = self._count_unquoted(index, lines)
            text = self._unwrapped(first, lines[:count], lambda line: line.raw)
            words, *comments = _UNQUOTED_COMMENT.split(text, maxsplit=1)
            words, comment = words.strip().strip('"“”'), next(iter(comments), None)
        for place, line in enumerate(lines[:count], 1):
            line.comment = comment if place == count else None
        self._taken.update(range(index, index + count))
        return words

    def _count_unquoted(self, index: int, lines: list[Line]) -> int:
        """With no quotes, a header's lines are known only if another header follows them."""
        below = self._lines[index + len(lines) :][:1]
        if lines[0].has_comment or not any(_is_header(line) for line in below):
            return 1
        more = takewhile(lambda line: line.overflowed and line.text, lines[1:])
        return 1 + len(list(more))

    def rest(self) -> list[Line]:
        """A header's line stays, without its text, for the sake of its comment."""
        for index in self._taken:
            self._lines[index].text, self._lines[index].is_header = "", True
        return self._lines

    def _paragraph(self, key: str) -> list[Line]:
        """A header's line, and those that may be more of it."""

        def goes_on(line: Line) -> bool:
            return not (line.after_blank or _is_header(line) or MOVE_NUMBER.match(line.text))

        index = self._found[key][0]
        end = index + (_MOST_POSITION_LINES if key == "position" else _MOST_LINES)
        lines = [self._lines[index], *takewhile(goes_on, self._lines[index + 1 : end])]
        lengths = accumulate(len(line.text) for line in lines)
        return lines[: 1 + sum(length <= MAX_POSITION_LENGTH for length in lengths)]

    def _unwrapped(self, text: str, lines: list[Line], part: Callable[[Line], str]) -> str:
        """`text` from the first of `lines` and the rest, where only the layout shows the spaces."""
        for before, line in pairwise(lines):
            is_cut = self._cuts_words and before.width >= self._column
            space = gap(before, line, lines[0].margin, is_cut)
            if (line.raw[0] == '"' or text.strip() == '"') and before.raw[-1] != " ":
                space = ""
            text = text.rstrip(" ") + space + part(line)
        return text

    @cached_property
    def _column(self) -> int:
        return widest(self._lines)

    @cached_property
    def _cuts_words(self) -> bool:
        """A program that wraps at spaces leaves lines of uneven width."""
        return all(
            lines[0].width >= self._column - 1
            for lines in map(self._paragraph, self._found)
            if lines[1:] and lines[1].overflowed
        )


def _from_title(lines: list[Line], find: Callable[[str], Game]) -> list[Line]:
    """Whatever stands above the title is not part of the record."""
    has_begun = False
    for index, line in enumerate(lines):
        if title := TITLE.fullmatch(line.text):
            if int(title[1]) > RECORD_VERSION:
                too_new = msg("This record is from a newer release of Clifftop.")
                raise InvalidInput(at_line(line.number, too_new))
            return lines if has_begun else lines[index:]
        has_begun |= _names_a_game(line, find)
    return lines


def _with_winner_mark(lines: list[Line]) -> list[str] | None:
    """A position's parts, if its "#" is another program's mark for the winner, and no comment."""
    cut = [_SPACED_COMMENT.split(line.raw, maxsplit=1) for line in lines]
    first, *parts = (normalise(words) for words, *_ in cut)
    if not _WINNER_MARK.search("".join((first, *parts))):
        return None
    for line, (_, *comment) in zip(lines, cut, strict=True):
        line.comment = next(iter(comment), None)
    return [first.partition(":")[2], *parts]


def _is_header(line: Line) -> bool:
    return bool(HEADER.match(line.text) or _DETAIL.match(line.text))


def _names_a_game(line: Line, find: Callable[[str], Game]) -> bool:
    if (header := HEADER.fullmatch(line.text)) and header[1] == "game":
        with suppress(InvalidInput):
            return bool(find(header[2]))
    return False


def _read_options(game: Game, text: str) -> Options:
    """Only those that `text` gives."""
    pairs = re.sub(" ?([=,]) ?", r"\1", text).split()
    given = dict(pair.partition("=")[::2] for pair in pairs)
    return {name: value for name, value in game.read_options(given).items() if name in given}
