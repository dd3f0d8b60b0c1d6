"""The languages that come with Clifftop are complete, and each has its glossary."""

import re

import pytest
from babel.messages import Message

from clifftop.core.messages.catalogues import spoken_languages
from scripts.messages import LOCALES, catalogues, faults, faults_in, untranslated
from tests.languages import SHIPPED

every_language = pytest.mark.parametrize("language", SHIPPED)
CARDS = ("{who} has {count} card.", "{who} has {count} cards.")


def glossary(folder):
    """The first two columns of its first table."""
    table = re.search(
        r"^\|.*?(?=\n\n|\Z)", (folder / "glossary.md").read_text("utf-8"), re.M | re.S
    )
    rows = [row.split("|")[1:3] for row in table[0].strip().splitlines()[2:]]
    return {term.strip(): text.strip() for term, text in rows}


def test_no_message_is_missing_and_no_blank_is_wrong():
    found = {path.parents[1].name: catalog for path, catalog in catalogues().items()}
    assert ["en", *found] == ["en", *SHIPPED] == spoken_languages()
    for language, catalog in found.items():
        assert (language, untranslated(catalog), list(faults(catalog))) == (language, [], [])


@every_language
def test_its_glossary_has_every_term(language):
    own = glossary(LOCALES / language)
    assert list(own) == list(glossary(LOCALES))
    assert own and all(own.values())


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("{a} took {b}.", "{b} nahm {a}.", None),
        ("{a} took {b}.", "{a} nahm.", "missing blank {b}"),
        ("{a} won.", "{A} gewann.", "unknown blank {A}"),
        ("{a} won.", "{a gewann.", "a brace has no partner"),
        ("{share:.0%}", "{share}", "unknown blank {share}"),
        ("{name}", "{name:,}", "unknown blank {name:,}"),
        ("{most:,} at most", "höchstens {most}", None),
        (
            "**Draw** one.",
            "*Zieh** eine.",
            "its asterisks, `code` or links differ from the English",
        ),
        (CARDS, ("{who} hat eine Karte.", "{who} hat {count} Karten."), None),
        (CARDS, ("Eine Karte.", "{who} hat {count} Karten."), "missing blank {who}"),
        (CARDS, ("{who} hat {count} Karte.", "{who} hat Karten."), "missing blank {count}"),
        (CARDS, ("{who}のカード",), "missing blank {count}"),
    ],
)
def test_a_wrong_blank_is_named(english, translated, fault):
    assert list(faults_in(Message(english, translated))) == ([fault] if fault else [])


def test_an_empty_or_fuzzy_message_counts_as_missing():
    messages = [
        Message("done", "fertig"),
        Message("empty", ""),
        Message("fuzzy", "unscharf", flags=["fuzzy"]),
        Message(("half", "halves"), ("Hälfte", "")),
    ]
    assert untranslated(messages) == ["empty", "fuzzy", "half"]
