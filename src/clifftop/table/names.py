"""Players' names: cleaned when they are given, and told apart when they are shown."""

import functools
import re
import unicodedata
from gettext import NullTranslations

from clifftop.core.board.colours import COLOUR_TITLES
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Reader, plural

MAX_LENGTH = 30

# Control characters, lone surrogates, and the marks that would reorder the text round a name.
_UNWANTED = ("Cc", "Cs")
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# What is drawn as nothing, besides the category Cf: fillers and variation selectors.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that pass for Latin ones, at least as capitals.
_AS_LATIN = str.maketrans(
    "авекмнорстухіјѕ" + "αβεζηικμνορτυχ", "abekmhopctyxijs" + "abezhikmnoptyx"
)

# The name that was given, the colour that stands in for one, and a rank: the lowest keeps the name.
Claim = tuple[str | None, str, int]


def read_name(text: str, longest: int = MAX_LENGTH) -> str | None:
    """None if nothing is left of it once it is cleaned."""
    kept = (
        c if unicodedata.category(c) not in _UNWANTED else " " for c in text if c not in _REORDERING
    )
    name = " ".join("".join(kept).split())
    if len(name) > longest:
        raise InvalidInput(
            plural(
                "A name has at most {count} character.",
                "A name has at most {count} characters.",
                longest,
            )
        )
    return name or None


@functools.lru_cache(maxsize=8192)
def reader_of(claims: tuple[Claim, ...], translations: NullTranslations) -> Reader:
    """A reader for whom no two seats read alike: a second Sam is "Sam (2)"."""
    names, taken = dict[int, str](), set[str]()
    for seat, (given, colour, _) in sorted(enumerate(claims), key=lambda each: each[1][2]):
        name = wanted = given or Reader(translations).read(COLOUR_TITLES[colour])
        copies = 1
        while (key := as_read(name)) in taken:
            copies += 1
            name = f"{wanted} ({copies})"
        names[seat] = name
        taken.add(key)
    return Reader(translations, tuple(names[seat] for seat in range(len(claims))))


def as_read(name: str) -> str:
    """Names that differ only in case, width, alphabet or unseen characters read alike."""
    letters = _UNSEEN.sub("", unicodedata.normalize("NFKD", name).casefold())
    seen = "".join(c for c in letters if unicodedata.category(c) != "Cf")
    return " ".join(seen.translate(_AS_LATIN).split())
