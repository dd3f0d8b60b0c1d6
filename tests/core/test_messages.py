"""Messages, their readers, and the choice of a language."""

import pickle

import pytest

import clifftop
from clifftop.core.board.places import Places, for_page
from clifftop.core.messages import (
    Player,
    Reader,
    all_of,
    catalogues,
    lines,
    msg,
    one_of,
    plural,
    sentences,
    term,
)
from clifftop.games import GAMES
from tests import languages
from tests.languages import pseudo


def games(count):
    return plural("{count} game, seed {seed}", "{count} games, seed {seed}", count, seed=7)


def test_a_plural_takes_the_form_that_its_language_gives_the_number():
    assert [str(games(count))[:-8] for count in (0, 1, 2)] == ["0 games", "1 game", "2 games"]
    assert [languages.reader().read(games(count)) for count in (1, 3, 5)] == [
        pseudo("1 game, seed 7"),
        pseudo("3 games, seed 7²"),
        pseudo("5 games, seed 7³"),
    ]


def test_a_term_is_found_only_under_its_context_and_what_is_missing_stays_english():
    read = languages.reader().read
    assert read(term("level", "Hard")) == pseudo("Hard")
    assert read(term("a kind of rock", "Hard")) == "Hard"
    assert read(plural("{count} newt", "{count} newts", 2)) == "2 newts"


def test_lists_sentences_and_lines():
    assert [str(all_of("abc"[:count])) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert str(one_of([2, 3, Player(0)])) == "2, 3 or Player 1"
    assert languages.reader().read(one_of([2, 3])) == pseudo("2 or 3")
    assert str(sentences(msg("One."), None, "", msg("Two."))) == "One. Two."
    assert str(lines(msg("One."), None, "b4")) == "One.\nb4"


def test_one_message_gives_each_reader_their_own_language_and_names():
    resigned = msg("{player} resigned.", player=Player(1))
    assert Reader(names=("Ann", "Bob")).read(resigned) == "Bob resigned."
    reader = languages.reader(names=GAMES["rise"].side_titles)
    assert reader.read(resigned) == pseudo(f"{pseudo('Tide')} resigned.")


@pytest.mark.parametrize("name", ["{player}", "{0}", "{", "}{", "{first.__class__}", "%s"])
def test_a_name_with_braces_stays_as_it_is(name):
    both = sentences(msg("{who} drew.", who=all_of([Player(0), name])), name)
    assert Reader(names=[name]).read(both) == f"{name} and {name} drew. {name}"


def test_places_are_spelt_out_for_a_terminal_and_marked_for_the_page():
    laid = sentences(msg("Ann (9,9) laid tiles{where}.", where=Places.of([(1, 0), (0, -1)])))
    spoken = "Ann (9,9) laid tiles (0,-1 and 1,0)."
    assert str(laid) == spoken
    assert for_page(laid, Reader()) == (
        "Ann (9,9) laid tiles.",
        {"places": ["0,-1", "1,0"], "spoken": spoken},
    )
    assert for_page(msg("Done{where}.", where=Places(())), Reader()) == ("Done.", {})


def test_a_blank_can_be_filled_later():
    opening = msg("Better was {move}.")
    assert opening.filled(move="b4") == msg("Better was {move}.", move="b4") != opening
    assert "Better was {move}." in repr(opening)


def test_words_come_back_whole_from_another_process():
    words = sentences(games(3), msg("{who}{at}", who=one_of([Player(0)]), at=Places(("0,0",))))
    again = pickle.loads(pickle.dumps(words))
    assert (again, hash(again), str(again)) == (words, hash(words), str(words))


@pytest.mark.parametrize(
    "act", [lambda: clifftop.new("chess"), lambda: clifftop.new("rise").forfeit(0).forfeit(0)]
)
def test_an_error_from_another_process_can_still_be_translated(act):
    with pytest.raises(ValueError) as caught:
        act()
    again = pickle.loads(pickle.dumps(caught.value))
    assert (type(again), str(again)) == (caught.type, str(caught.value.words))
    assert languages.is_whole(languages.reader().read(again.words))


@pytest.fixture
def spoken(tmp_path, monkeypatch):
    """Catalogues for en_XA, de and pt_BR, and an environment that asks for no language."""
    monkeypatch.setenv("CLIFFTOP_LOCALES", languages.locales(tmp_path)["CLIFFTOP_LOCALES"])
    for language in ("de", "pt_BR"):
        (tmp_path / language).symlink_to(tmp_path / "en_XA")
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    catalogues.catalogue_files.cache_clear()
    yield
    catalogues.catalogue_files.cache_clear()
    catalogues.translations.cache_clear()


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        ([], "en"),
        (["fr", "../de", ""], "en"),
        (["fr", "DE-at"], "de"),
        (["en-GB", "de"], "en"),
        (["pt_BR"], "pt-br"),
        (["en-XA"], "en-xa"),
    ],
)
def test_the_first_wanted_language_that_we_speak_is_chosen(spoken, wanted, chosen):
    assert catalogues.choose_language(wanted) == chosen


@pytest.mark.parametrize(
    ("variables", "is_translated"),
    [
        ({}, False),
        ({"LANG": "de_AT.UTF-8@euro"}, True),
        ({"LANG": "de_DE", "LC_ALL": "C"}, False),
        ({"LANG": "C", "LC_ALL": "", "LC_MESSAGES": "pt_BR.UTF-8"}, True),
        ({"LC_ALL": "en_US.UTF-8", "LANGUAGE": "fr:de:en"}, True),
    ],
)
def test_a_terminal_follows_the_usual_variables(spoken, monkeypatch, variables, is_translated):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert (catalogues.terminal_reader().read(term("level", "Hard")) != "Hard") == is_translated
