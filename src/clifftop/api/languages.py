"""Which language a caller reads, and its catalogue for the page."""

import functools
import re
from gettext import GNUTranslations

from clifftop.api.models import Messages
from clifftop.core.messages import Reader
from clifftop.core.messages.catalogues import choose_language, translations

_RANGE = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?)\s*)?", re.IGNORECASE)
_MOST_RANGES = 30
_COUNTS = range(200)


@functools.lru_cache(maxsize=256)
def language_of(accepted: str) -> str:
    """The best that we have of those in an Accept-Language header. Malformed ones are skipped."""
    ranges = map(_RANGE.fullmatch, accepted.split(",")[:_MOST_RANGES])
    weighed = [(float(found[2] or 1), found[1]) for found in ranges if found]
    weighed.sort(key=lambda each: -each[0])
    return choose_language(tag for weight, tag in weighed if weight)


@functools.cache
def reader_in(language: str) -> Reader:
    return Reader(translations(language))


@functools.cache
def page_messages(language: str) -> Messages:
    catalogue, messages = translations(language), dict[str, list[str]]()
    if not isinstance(catalogue, GNUTranslations):
        return {
            "language": language,
            "messages": {},
            "plural_forms": [int(n != 1) for n in _COUNTS],
        }
    # gettext has no public way to list a catalogue. A plural's forms are under (text, index).
    inner = vars(catalogue)
    for key, form in inner["_catalog"].items():
        if text := key if isinstance(key, str) else key[0]:
            messages.setdefault(text, []).append(form)
    forms = [inner["plural"](count) for count in _COUNTS]
    return {"language": language, "messages": messages, "plural_forms": forms}
