"""Reading text as people type it."""

import unicodedata

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg, plural

MAX_MOVE_LENGTH = 200
MAX_POSITION_LENGTH = 4000

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad", "")
)


def normalise(text: str) -> str:
    """`text` on one line, in lower case, with plain dashes and single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    return " ".join(text.lower().split())


def tidy(move: str) -> str:
    """Somebody's move, checked and normalised."""
    if not isinstance(move, str):
        raise InvalidInput(msg("A move is text, not {type}.", type=type(move).__name__))
    if len(move) > MAX_MOVE_LENGTH:
        raise InvalidInput(
            plural(
                "A move has at most {count:,} character; this has {length:,}.",
                "A move has at most {count:,} characters; this has {length:,}.",
                MAX_MOVE_LENGTH,
                length=len(move),
            )
        )
    return normalise(move)


def tidy_position(position: str) -> str:
    """Somebody's position, checked and normalised."""
    if not isinstance(position, str):
        raise InvalidInput(msg("A position is text, not {type}.", type=type(position).__name__))
    if len(position) > MAX_POSITION_LENGTH:
        raise InvalidInput(
            plural(
                "A position has at most {count:,} character; this has {length:,}.",
                "A position has at most {count:,} characters; this has {length:,}.",
                MAX_POSITION_LENGTH,
                length=len(position),
            )
        )
    return normalise(position)


def quote(value: object) -> str:
    """Someone's input, short and on one line, for an error message."""
    shown = repr(value)
    return shown if len(shown) <= 50 else f"{shown[:47]}…"
