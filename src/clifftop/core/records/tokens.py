"""The lines below a record's headers, cut at move numbers and before a result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from clifftop.core.records.lines import MOVE_NUMBER, Line
from clifftop.core.records.results import Results

# At the start of a line, "12 " or "12: " is a move number too.
_BARE_NUMBER = re.compile(r"([0-9]{1,5})(?: ?[.):] ?| )(?=[a-z]|$)")
_ENDS_IN_NUMBER = re.compile(r"[0-9][.)] $")


@dataclass(slots=True)
class Token:
    line: Line
    number: int | None
    text: str
    starts_line: bool


def split_tokens(lines: Sequence[Line], results: Results) -> Iterator[Token]:
    """Every line gives at least one, which is empty if it is a header or only a comment."""
    _mend_breaks(lines, results)
    waiting = None  # a number that ended the line before
    for line in lines:
        cut = results.find(line.text)
        # What follows a number is a move, though its first word may be "draw".
        if cut is None or (_ENDS_IN_NUMBER.search(line.text, cut - 3, cut) if cut else waiting):
            cut = len(line.text)
        first, *numbered = MOVE_NUMBER.split(line.text[:cut])
        found: list[tuple[int | None, str]] = [
            (None if line.after_blank else waiting, first.strip())
        ]
        if bare := _BARE_NUMBER.match(found[0][1]):
            found = [(int(bare[1]), found[0][1][bare.end() :])]
        found += zip(map(int, numbered[::2]), map(str.strip, numbered[1::2]), strict=True)
        waiting = None if found[-1][1] or line.has_comment else found[-1][0]
        found.append((None, line.text[cut:]))
        for place, (number, text) in enumerate([p for p in found if p[1]] or [(None, "")]):
            yield Token(line, number, text, place == 0)


def _mend_breaks(lines: Sequence[Line], results: Results) -> None:
    """Joins up a move number or a result that was wrapped."""
    expected = 1
    for line, below in pairwise(lines):
        if numbers := MOVE_NUMBER.findall(line.text):
            expected = int(numbers[-1]) + 1
        if line.has_comment or below.after_blank or not (line.text and below.text):
            continue
        rest, _, word = line.text.rpartition(" ")
        number = word.isdigit() and MOVE_NUMBER.match(word + below.text)
        if number and number[1] == str(expected):
            line.text, below.text = rest, word + below.text
        elif not results.is_result(below.text):
            for joined in (line.text + below.text, f"{line.text} {below.text}"):
                if (start := results.find(joined)) is not None and start < len(line.text):
                    line.text, below.text = joined, ""
                    break
