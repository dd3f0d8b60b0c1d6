"""The lines below a record's headers, cut at brackets, at move numbers and before a result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from clifftop.core.records.lines import MOVE_NUMBER, Line
from clifftop.core.records.results import Results

# At the start of a line, "12 " or "12: " is a move number too.
_BARE_NUMBER = re.compile(r"([0-9]{1,5})(?: ?[.):] ?| )(?=[a-z]|$)")
_ENDS_IN_NUMBER = re.compile(r"[0-9][.)] $")
# Another program's moves, such as (B3>D3)C3>C4^B4, cut where a number or a variation would show.
_CUT_SQUARE = re.compile(r"(?:.?[>,^]| ?[pfm])[a-e]\n[1-5][ )]|.\(s\n\) ?")
_CUT_BRACKET = re.compile(r" ?\(\n[a-e][1-5][>,]")
_MOST_LINES = 6  # of one move
_LOOKAHEAD = 500  # tokens

OPENS, CLOSES = "(", ")"  # the tokens round a variation
_FIRST_MOVE = re.compile(r" ?[0-9]{1,5}\.(?![0-9])")
# The bracket of "12) b4" is part of a move number, and that of "lay 1,0 3)" is not.
_BRACKET = re.compile(r"(?:^|(?<= ))[0-9]{1,5}\)(?= ?[a-z@])|[()]")


@dataclass(slots=True)
class Token:
    line: Line
    number: int | None
    text: str
    starts_line: bool
    ends_line: bool
    has_number_above: bool  # at the end of the line before


def split_tokens(lines: Sequence[Line], results: Results) -> Iterator[Token]:
    """Every line gives at least one, which is empty if it is a header or only a comment."""
    _mend_breaks(lines, results)
    belows = [*(line.text for line in lines[1:]), ""]
    has_variations = any(
        OPENS in _bracketed(line.text, below) for line, below in zip(lines, belows, strict=True)
    )
    waiting = None  # a number that ended the line before
    for line, below in zip(lines, belows, strict=True):
        found: list[tuple[int | None, str]] = []
        waiting = above = None if line.after_blank else waiting
        for part in _bracketed(line.text, below) if has_variations else [line.text]:
            if part in (OPENS, CLOSES):
                found.append((None, part))
            else:
                found += _numbered(part, waiting, results) if part else [(waiting, "")]
            waiting = None if found[-1][1] else found[-1][0]
        waiting = None if line.has_comment else waiting
        found = [piece for piece in found if piece[1]] or [(None, "")]
        for place, (number, text) in enumerate(found, 1):
            is_first, is_last = place == 1, place == len(found)
            is_carried = is_first and above is not None and not MOVE_NUMBER.match(line.text)
            yield Token(line, number, text, is_first, is_last, is_carried)


def same_variation(tokens: Sequence[Token], index: int) -> Iterator[Token]:
    """Those that start a line after the one at `index`, as far as its variation goes."""
    depth = 0
    for before, token in pairwise(tokens[index : index + _LOOKAHEAD]):
        if token.text == OPENS:
            depth += 1
        elif token.text != CLOSES:
            if depth == 0 and token.starts_line:
                yield token
        elif depth > 0:
            depth -= 1
        elif before.number or before.text == CLOSES:  # and not the end of a comment's sentence
            return


def spread(tokens: Sequence[Token], index: int) -> list[str]:
    """A token's text, and that of the lines onto which it may have been wrapped."""
    parts = [tokens[index].text]
    for before, token in pairwise(tokens[index : index + _MOST_LINES]):
        is_apart = token.number is not None or token.text in (OPENS, CLOSES)
        if is_apart or before.line.has_comment or not token.starts_line:
            break
        parts.append(token.text)
    return parts


def _bracketed(text: str, below: str) -> list[str]:
    """The brackets of variations, and the text between them. Others stay in their text."""
    if OPENS not in text and CLOSES not in text:
        return [text]
    parts, start, others = list[str](), 0, 0
    for bracket in _BRACKET.finditer(text):
        after = text[bracket.end() : bracket.end() + 8] or below
        if bracket[0] == OPENS and not _FIRST_MOVE.match(after):
            others += 1
        elif bracket[0] != OPENS and others:
            others -= 1
        elif bracket[0] in (OPENS, CLOSES):
            parts += text[start : bracket.start()].strip(), bracket[0]
            start = bracket.end()
    return list(filter(None, [*parts, text[start:].strip()]))


def _numbered(text: str, waiting: int | None, results: Results) -> list[tuple[int | None, str]]:
    """Each piece of `text` with its number. The last is empty if the text ends in a number."""
    cut = results.find(text)
    # What follows a number is a move, though its first word may be "draw".
    if cut is None or (_ENDS_IN_NUMBER.search(text, cut - 3, cut) if cut else waiting):
        cut = len(text)
    first, *numbered = MOVE_NUMBER.split(text[:cut])
    found = [(waiting, first.strip())]
    if bare := _BARE_NUMBER.match(found[0][1]):
        found = [(int(bare[1]), found[0][1][bare.end() :])]
    found += zip(map(int, numbered[::2]), map(str.strip, numbered[1::2]), strict=True)
    return [*found, (None, text[cut:])] if text[cut:] else found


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
        if _CUT_SQUARE.fullmatch(f"{line.text[-3:]}\n{below.text[:2]}"):
            line.text, below.text = (line.text + below.text[:2]).strip(), below.text[2:].strip()
        elif _CUT_BRACKET.fullmatch(f"{line.text[-2:]}\n{below.text[:3]}"):
            line.text, below.text = line.text[:-1].strip(), OPENS + below.text
        elif number and number[1] == str(expected):
            line.text, below.text = rest, word + below.text
        elif line.text.startswith("result") or not results.is_result(below.text):
            for joined in (line.text + below.text, f"{line.text} {below.text}"):
                if (start := results.find(joined)) is not None and start < len(line.text):
                    line.text, below.text = joined, ""
                    break
