import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import clifftop
from clifftop.core.chance import Chance
from clifftop.core.events import Forfeit
from clifftop.core.records import MAX_RECORD_BYTES, write_record
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from tests.kit import random_game, record_of

OPTIONS = {"spires": {"talents": "draft"}, "rise": {}, "empire": {"players": 3}}
SAMPLES = {game: random_game(game, 4, 40, "easy", **options) for game, options in OPTIONS.items()}
RECORDS = {game: record_of(game, SAMPLES[game][1], 4, **OPTIONS[game]) for game in OPTIONS}

AS_PEOPLE_SAVE_IT = {
    "clean": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: codecs.BOM_UTF32_BE + text.encode("utf-32-be"),
    "Windows-1252 dashes": lambda text: text.replace("-", "–").encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "capitals": lambda text: text.upper().encode(),
    "blank lines and indents": lambda text: text.replace("\n", " \n\n\t ").encode(),
    "hard spaces": lambda text: text.replace(" ", "\u00a0 ").encode(),
    "spaces after commas": lambda text: text.replace(",", ", ").encode(),
    "minus signs": lambda text: text.replace("-", "−").encode(),
    "no move numbers": lambda text: re.sub(r"(?m)^\d+\. ", "", text).encode(),
    "other move numbers": lambda text: re.sub(r"(?m)^(\d+)\. ", r"\1) ", text).encode(),
    "moves on one line": lambda text: re.sub(r"\n(\d+\. )", r" \1", text).encode(),
    "colour codes": lambda text: re.sub(".+", "\x1b[1;32m\\g<0>\x1b[0m", text).encode(),
    "comments": lambda text: text.replace("\n", " # so\n").encode(),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_record_as_people_save_it_reads_as_the_clean_one(game, form):
    assert (
        list(read_record(AS_PEOPLE_SAVE_IT[form](RECORDS[game]), find).states) == SAMPLES[game][0]
    )


def test_a_wrong_move_is_reported_with_its_line_and_rule():
    with pytest.raises(clifftop.IllegalMove, match=r"Line 4, move 2, 'b4': .* empty square"):
        read_record(b"Game: spires\n\n1. b4\n2. b4", find)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a record"),
        ("Game: chess", "Line 1: There is no game"),
        ("Clifftop record 3\nGame: rise", "newer release"),
        ("Game: empire\nplace 0,0a", "Seed"),
        ("Game: rise\nOptions: start=wide", "Line 2: Option start"),
        ("Game: rise\nGame: spires", "one 'Game:'"),
        ("Game: spires\nb4\nClifftop record 1", "second game"),
        ("x" * (MAX_RECORD_BYTES + 1), "256 kB"),
    ],
    ids=range(8),
)
def test_a_bad_record_is_refused_with_the_cause(text, words):
    with pytest.raises(clifftop.InvalidInput, match=words):
        read_record(text.encode(), find)


def test_names_and_forfeits_survive_and_a_name_stays_text():
    names = ("=1+1 # <img src=x>", 'a\n1. b4\u2028"')
    record = clifftop.new_record("spires", seed=7)
    record.root.play("c3").play("forfeit 1 time")
    record.names = names
    assert record.events == ("c3", Forfeit(1, "time"))
    assert read_record(write_record(record).encode(), find) == record


def test_the_shuffle_is_the_specified_one():
    assert Chance(7).shuffle(range(8)) == ((0, 2, 5, 6, 1, 4, 7, 3), Chance(7, 7))


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        insert = draw(st.text("0123456789-,/:=+. \nabcetxy*²٣", max_size=3) | st.text(max_size=2))
        text = text[:at] + insert + text[at + draw(st.integers(0, 4)) :]
    return text


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=250)
@given(data=st.data())
def test_fuzzed_text_gives_a_usable_state_or_a_clear_error(game, data):
    states, moves = SAMPLES[game]
    at = data.draw(st.integers(0, len(moves) - 1))
    for read in (
        lambda: clifftop.parse(game, data.draw(mangled(str(states[at])))),
        lambda: states[at].play(data.draw(mangled(moves[at]))),
        lambda: read_record(data.draw(mangled(RECORDS[game][:200])).encode(), find).states[-1],
        lambda: read_record(data.draw(st.binary(max_size=40)), find).states[-1],
    ):
        try:
            state = read()
        except (clifftop.InvalidInput, clifftop.IllegalMove) as error:
            assert str(error) and "\n" not in str(error)
        else:
            assert state.result or state.play(state.moves()[-1]).view(None)
