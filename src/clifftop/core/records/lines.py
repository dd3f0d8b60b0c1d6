"""A record's bytes as lines, without what mail and chat programs put round them."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice, pairwise, product

from charset_normalizer import from_bytes

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import Text, Words, msg, plural
from clifftop.core.records.limits import MAX_RECORD_LINES, check_size
from clifftop.core.text import MAX_POSITION_LENGTH, normalise

NOT_A_RECORD = msg(
    "This is not a record: it has no line such as 'Game: spires'. If it seems to, save it as UTF-8."
)

TITLE = re.compile(r"clifftop record v?([0-9]{1,6})")
HEADER = re.compile(r"(game|options|seed|position|seat ?[0-9]) ?: ?(.*)")
# "12." or "12)". No move starts with a digit.
MOVE_NUMBER = re.compile(r"(?:^| )([0-9]{1,5})(?:\.+|\))(?![0-9.])")

_ENCODINGS = [  # the likeliest first
    *("utf_8", "cp1252"),
    *("utf_16", "utf_16_le", "utf_16_be"),
    *("utf_32", "utf_32_le", "utf_32_be"),
]
_WITH_A_HEADER = re.compile("[^\0:：]*[:：][^\0]*")
_LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # as in a terminal's log
_MARGIN = re.compile(r"[\s>\ufeff]*")
# A code fence, or the rule above a signature.
_DIVIDER = re.compile(r"(?:```+|~~~+) ?[\w-]*|--+|__+")
# In another program's moves, such as B4>C3#, ">" is no quote mark and "#" starts no comment.
_BEFORE_ARROW, _AFTER_ARROW = re.compile(r"[0-9()<]"), re.compile(r"[*(]?[a-z](?:[0-9]|$)", re.I)
_NOT_AFTER_STEP = r"(?<!>[a-z][0-9])(?<!>\*[a-z][0-9])(?<!>[a-z][0-9]\^[a-z][0-9])"
# It does where words follow, and not a comment's own "#", a bracket, a move's number or a score.
_BEFORE_WORDS = r"(?!\s*(?:$|[#)`]|w=|\(? ?[0-9]+[.)]|\(?[01] ?[-–:] ?[01]))"
_COMMENT = re.compile(f"{_NOT_AFTER_STEP}#|#{_BEFORE_WORDS}|$", re.I)
_NARROWEST_WRAP = 20


@dataclass(slots=True)
class Line:
    number: int
    margin: str  # indents and quote marks
    raw: str  # the rest, as written
    text: str  # tidied, without its comment
    comment: str | None  # what follows its "#"
    after_blank: bool
    after_divider: bool  # or quoted more or less deeply than the line before
    overflowed: bool = False  # its first word had no room on the line before
    may_be_comment: bool = False  # it and those above it overflowed from one
    is_header: bool = False
    is_title: bool = False

    @property
    def width(self) -> int:
        return len(self.margin) + len(self.raw)

    @property
    def has_comment(self) -> bool:
        return "#" in self.raw

    @property
    def is_capitalised(self) -> bool:
        """As words are. Moves are all in one case."""
        words = self.raw.partition("#")[0]
        return words not in (words.lower(), words.upper())

    @property
    def opens_paragraph(self) -> bool:
        return self.after_blank and self.is_capitalised


def decode(data: bytes) -> str:
    check_size(data)
    # The library ranks readings by how much they look like prose, and some names look more so when
    # garbled. So we take the likeliest encoding in which the file is text with a header's colon.
    readings = from_bytes(data, threshold=math.inf, cp_isolation=_ENCODINGS)
    for text in map(str, sorted(readings, key=lambda one: _ENCODINGS.index(one.encoding))):
        if _WITH_A_HEADER.fullmatch(text):
            return text
    raise InvalidInput(NOT_A_RECORD)


def split_lines(text: str) -> list[Line]:
    """Those that are not blank."""
    lines: list[Line] = []
    after_blank = after_divider = False
    for number, whole in enumerate(_LINE_END.split(_COLOUR_CODE.sub("", text.rstrip("\x1a"))), 1):
        raw = whole and _MARGIN.sub("", whole, count=1)
        if not raw:
            after_blank = True
            continue
        margin = whole.removesuffix(raw)
        if lines and not after_blank and _starts_with_arrow(lines[-1], margin, raw):
            margin, raw = margin[:-1], f">{raw}"
        raw = _without_win_marks(raw)
        tidied = "" if raw[0] == "#" else _tidied(raw, number)
        if _DIVIDER.fullmatch(tidied):
            after_divider = True
            continue
        if lines and tidied and not after_blank and (head := _whole_head(lines[-1].text, tidied)):
            lines[-1].raw, lines[-1].text = lines[-1].raw + raw, head
            lines[-1].comment = _comment_in(lines[-1].raw)
            continue
        after_divider |= bool(lines) and margin.count(">") != lines[-1].margin.count(">")
        words, comment = tidied.strip("` "), _comment_in(raw)
        lines.append(Line(number, margin, raw, words, comment, after_blank, after_divider))
        after_blank = after_divider = False
    if sum(bool(line.text) for line in lines) > MAX_RECORD_LINES:
        raise InvalidInput(
            plural(
                "A record has {count:,} line at most, besides comments.",
                "A record has {count:,} lines at most, besides comments.",
                MAX_RECORD_LINES,
            )
        )
    column = max(widest(lines), _NARROWEST_WRAP)
    for before, line in pairwise(lines):
        line.overflowed = before.width + 1 + len(line.raw.split()[0]) > column
        follows_comment = before.has_comment or before.may_be_comment
        line.may_be_comment = line.overflowed and follows_comment and not line.after_blank
    return lines


def _starts_with_arrow(before: Line, margin: str, raw: str) -> bool:
    is_deeper = margin.endswith(">") and margin.count(">") == before.margin.count(">") + 1
    return is_deeper and bool(_BEFORE_ARROW.match(before.text[-1:]) and _AFTER_ARROW.match(raw))


def _without_win_marks(raw: str) -> str:
    if "#" not in raw or ">" not in raw:
        return raw
    cut = next(_COMMENT.finditer(raw)).start()
    return raw[:cut].replace("#", "") + raw[cut:]


def _comment_in(raw: str) -> str | None:
    return raw.partition("#")[2] if "#" in raw else None


def _tidied(raw: str, number: int) -> str:
    words = raw.partition("#")[0].split()
    if (length := max(map(len, words), default=0)) > MAX_POSITION_LENGTH:
        too_long = plural(
            "A word has at most {count:,} character; this has {length:,}.",
            "A word has at most {count:,} characters; this has {length:,}.",
            MAX_POSITION_LENGTH,
            length=length,
        )
        raise InvalidInput(at_line(number, too_long))
    return " ".join(filter(None, map(normalise, words)))


def _whole_head(first: str, second: str) -> str | None:
    """The title or header that two lines make, if it was broken before its value."""
    if not 0 < len(first) < len("clifftop record 1") or ":" in first:
        return None
    joins = rejoined([first, second])
    return next((text for text in joins if TITLE.fullmatch(text) or HEADER.match(text)), None)


def widest(lines: Sequence[Line]) -> int:
    """The column at which the record was wrapped, if it was. The text round it may be wider."""
    own = (n for n in lines if n.has_comment or HEADER.match(n.text) or MOVE_NUMBER.match(n.text))
    return max((line.width for line in own), default=0)


def rejoined(parts: Sequence[str], most: int | None = None) -> Iterator[str]:
    """What `parts` may have been before they were wrapped: a break was a space, or nothing.

    The last breaks vary first, as a long text that needs spaces has them near its end.
    """
    for gaps in islice(product(("", " "), repeat=len(parts) - 1), most):
        yield parts[0] + "".join(map(str.__add__, gaps, parts[1:]))


def gap(before: Line, line: Line, margin: str, is_cut: bool) -> str:
    """What a break took the place of. `margin` is the one that unbroken lines have."""
    ends, starts = before.raw[-1], line.raw[0]
    if ends.isspace() or (line.margin[-1:] == " " and line.margin != margin):
        return " "
    is_hyphenated = ends == "-" and before.raw[-2:-1] not in " -"
    return "" if is_hyphenated or (is_cut and not (ends.islower() and starts.isupper())) else " "


def at_line(number: int, problem: Text) -> Words:
    """`problem` is one or more whole sentences."""
    return msg("Line {number}: {problem}", number=number, problem=problem)


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except (InvalidInput, IllegalMove) as error:
        raise type(error)(at_line(number, error.words)) from None
