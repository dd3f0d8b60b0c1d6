"""A pseudo-language made from the source: whatever still reads as English in it was missed.

"Ember won." is "⟦⟦Éṁƀéŕ⟧ ŵóñ.⟧". It has three plural forms: the second ends in ², the third in ³.
"""

import functools
import gettext
import io
import re
import string

from babel.messages import Catalog

from clifftop.core.messages import Reader
from scripts.messages import compiled, extract

SHIPPED = ["de", "es", "fr", "ja"]
TAG = "en-XA"
OPEN, CLOSE = "⟦", "⟧"

_ACCENTS = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺṁñóƥɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓƤɊŔŠŢÚṼŴẊÝŽ"
)
# Blanks, `code`, <tags> and the targets of [links](…).
_UNTOUCHED = re.compile(r"(\{[^{}]*\}|`[^`]*`|</?\w+>|\]\([^)]*\))")
_PLURAL_FORMS = "nplurals=3; plural=(n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2);"


def accented(text):
    parts = _UNTOUCHED.split(text)
    parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
    return "".join(parts)


def pseudo(text):
    """A message's text in the pseudo-language."""
    return f"{OPEN}{accented(text)}{CLOSE}"


def english_in(text, allowed=()):
    """The words of two or more plain letters, but for names and notation that are `allowed`."""
    for name in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", " ", text)
    return re.findall(r"[A-Za-z]{2,}", text)


def is_whole(text):
    """Whether `text` is one message, with nothing glued on before or after it."""
    depth = 0
    for index, letter in enumerate(text, 1):
        depth += (letter == OPEN) - (letter == CLOSE)
        if depth <= 0:
            return letter == CLOSE and index == len(text)
    return False


class _PseudoCatalog(Catalog):
    """Babel writes plural rules only for the languages that it knows."""

    num_plurals = 3

    @property
    def mime_headers(self):
        return [
            ("Language", "en_XA"),
            ("Plural-Forms", _PLURAL_FORMS),
            ("Content-Type", "text/plain; charset=utf-8"),
        ]


@functools.cache
def _compiled():
    catalog = _PseudoCatalog()
    for message in list(extract())[1:]:  # the first is the header
        if message.pluralizable:
            one, many = message.id
            translated = (pseudo(one), pseudo(f"{many}²"), pseudo(f"{many}³"))
        else:
            translated = pseudo(message.id)
        catalog.add(message.id, translated, context=message.context)
    return compiled(catalog)


def locales(folder):
    """Writes the pseudo-language into `folder`, and gives the environment that finds it."""
    file = folder / "en_XA" / "LC_MESSAGES" / "clifftop.mo"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_compiled())
    return {"CLIFFTOP_LOCALES": str(folder)}


@functools.cache
def translations():
    return gettext.GNUTranslations(io.BytesIO(_compiled()))


def reader(**more):
    """Somebody in this process who reads the pseudo-language."""
    return Reader(translations(), **more)
