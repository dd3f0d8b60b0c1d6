"""The languages that there are catalogues for, and which of them a reader gets."""

import functools
import gettext
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from clifftop.core.messages import Reader, Text

DOMAIN = "clifftop"
SOURCE_LANGUAGE = "en"


def _folder() -> Path:
    """A translator points CLIFFTOP_LOCALES at a folder of their own, to try their work."""
    return Path(os.environ.get("CLIFFTOP_LOCALES") or Path(__file__).parents[2] / "locales")


@functools.cache
def catalogue_files() -> dict[str, Path]:
    """By language tag, in lower case: "pt-br"."""
    files = sorted(_folder().glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))
    return {file.parents[1].name.lower().replace("_", "-"): file for file in files}


def spoken_languages() -> list[str]:
    """The first is for whoever reads none of them."""
    return [SOURCE_LANGUAGE, *catalogue_files()]


def choose_language(wanted: Iterable[str]) -> str:
    """The first of the `wanted` tags that we speak. "de-AT" is content with "de"."""
    for tag in wanted:
        whole = tag.lower().replace("_", "-")
        for language in (whole, whole.partition("-")[0]):
            if language in spoken_languages():
                return language
    return SOURCE_LANGUAGE


@functools.cache
def translations(language: str) -> gettext.NullTranslations:
    """The catalogue of a language that `choose_language` gave."""
    if language not in catalogue_files():
        return gettext.NullTranslations()
    with catalogue_files()[language].open("rb") as file:
        return gettext.GNUTranslations(file)


def terminal_reader(names: Sequence[Text] = ()) -> Reader:
    """Whoever ran the command."""
    return Reader(translations(terminal_language()), names)


def terminal_language() -> str:
    """As in gettext, the first variable that is set decides."""
    values = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    locales = next(filter(None, values), "").split(":")
    tags = (re.split("[.@]", locale)[0] for locale in locales)  # "de_AT.UTF-8@euro" is "de_AT"
    return choose_language(tags)
