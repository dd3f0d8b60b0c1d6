"""Reading text as people type it."""

import unicodedata
from collections.abc import Iterable

from clifftop.core.errors import InvalidInput

MAX_MOVE_LENGTH = 200
MAX_POSITION_LENGTH = 4000

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad", "")
)


def tidy(text: str, what: str = "move", limit: int = MAX_MOVE_LENGTH) -> str:
    """`text` on one line, in lower case, with plain dashes and single spaces."""
    if not isinstance(text, str):
        raise InvalidInput(f"A {what} is text, not {type(text).__name__}.")
    if len(text) > limit:
        raise InvalidInput(f"A {what} has at most {limit:,} characters; this has {len(text):,}.")
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return " ".join(text.lower().split())


def tidy_position(text: str) -> str:
    return tidy(text, "position", MAX_POSITION_LENGTH)


def quote(value: object) -> str:
    """Someone's input, short and on one line, for an error message."""
    shown = repr(value)
    return shown if len(shown) <= 50 else f"{shown[:47]}…"


def listing(items: Iterable[object], last: str = "or") -> str:
    """Items as a sentence lists them: "a, b or c"."""
    *rest, final = map(str, items)
    return f"{', '.join(rest)} {last} {final}" if rest else final
