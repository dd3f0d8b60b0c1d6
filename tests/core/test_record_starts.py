"""A record's options beside its position, its names in each encoding, and its cost."""

import codecs
import random
from contextlib import suppress

import pytest

import clifftop
from clifftop.core.records import cursor, headers, lines, write_record
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from tests.kit import random_game

SETTINGS = [
    ("spires", {}),
    ("spires", {"talents": "draft", "supply": "unlimited"}),
    ("spires", {"talents": "dealt"}),
    ("spires", {"talents": "-,runner"}),
    ("rise", {}),
    ("rise", {"start": "long"}),
    ("empire", {"even_start": True, "first": 1, "layout": "fields"}),
    ("empire", {"players": 3, "layout": "row", "difficulty": "hardcore", "first": 2}),
    ("empire", {"players": 4, "difficulty": "beginner"}),
]


def read(game, options, state):
    text = f"Game: {game}\nOptions: {options}\nPosition: {state}"
    return read_record(text.encode(), find)


@pytest.mark.parametrize(("game", "options"), SETTINGS, ids=str)
def test_a_game_played_on_from_any_point_keeps_its_options(game, options):
    whole = GAMES[game].read_options(options)
    for state in random_game(game, 1, 80, **options)[0]:
        kept = GAMES[game].options_at(state.sample(0, random.Random(1)), whole)
        assert all(value in (None, kept[name]) for name, value in whole.items())


@pytest.mark.parametrize(("game", "options"), SETTINGS, ids=str)
def test_options_left_out_follow_from_the_position(game, options):
    start = clifftop.new(game, seed=1, **options)
    record = read(game, "", start)
    assert GAMES[game].new(record.options, 1) == start
    assert read_record(write_record(record).encode(), find) == record


@pytest.mark.parametrize(
    ("game", "given", "options", "instead"),
    [
        ("empire", "players=3", {}, "players=2"),
        ("empire", "players=2", {"players": 4}, "players=4"),
        ("empire", "rules=1 players=3 difficulty=standard first=0 even_start=no", {}, "players=2"),
        ("empire", "layout=valley", {"players": 3}, "layout=fields"),
        ("empire", "difficulty=standard", {"difficulty": "hardcore"}, "difficulty=hardcore"),
        ("empire", "first=3", {}, "first=0"),
        ("empire", "even_start=true", {"players": 3}, "even_start=false"),
        ("empire", "even_start=false", {"even_start": True}, "even_start=true"),
        ("spires", "supply=unlimited", {}, "supply=box"),
        ("spires", "supply=box", {"supply": "unlimited"}, "supply=unlimited"),
        ("spires", "talents=dealt", {}, "talents=off"),
        ("spires", "talents=dealt", {"talents": "draft"}, "talents=draft"),
        ("spires", "talents=off", {"talents": "mason,-"}, "talents=mason,-"),
        ("spires", "talents=smith,mason", {"talents": "mason,smith"}, "talents=mason,smith"),
        ("rise", "start=long", {}, "start=single"),
        ("rise", "start=single", {"start": "long"}, "start=long"),
    ],
    ids=str,
)
def test_an_option_that_the_position_contradicts_is_refused(game, given, options, instead):
    with pytest.raises(clifftop.InvalidInput, match=f"Line 2: .*the position has {instead}\\."):
        read(game, given, clifftop.new(game, **options))


def test_the_options_that_the_first_release_wrote_beside_a_position_give_way_to_it():
    state = clifftop.new("spires", talents="mason,porter", supply="unlimited")
    record = read("spires", "rules=1 talents=off supply=box", state)
    assert record.options == {"rules": 1, "talents": "mason,porter", "supply": "unlimited"}
    record = read("rise", "rules=1 start=single", clifftop.new("rise", start="long"))
    assert record.options["start"] == "long"
    record = read("spires", "rules=1 talents=draft supply=unlimited", clifftop.new("spires"))
    assert record.options == {"rules": 1, "talents": "off", "supply": "box"}
    assert read("rise", "rules=1 start=long", clifftop.new("rise")).options["start"] == "single"


WESTERN = ["Zoë", "José Ñandú", "Œuvre Šž €", "ÀÉÎÕÜÀÉÎÕÜ", "Þórður O’Neil", "é"]
OTHERS = [
    "Иван",
    "Łukasz",
    "李雷",
    "Nguyễn",
    "🎲",
    "Tomáš’s",
    "Adaあア亜",
    "Đặng Thị Ưu",
    "🎲🎲🎲 ★彡",
]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]


def named(game, name):
    return f'Game: {game}\nSeed: 1\nSeat 0: "{name}"\nSeat 1: {name}'


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("encoding", [*UNICODE, "utf-32-be", "cp1252"])
def test_names_are_right_in_each_encoding(game, encoding):
    for name in WESTERN + OTHERS * (encoding != "cp1252"):
        for text in (named(game, name), f"{name}:\n{named(game, name)}\n"):
            assert read_record(text.encode(encoding), find).names == (name, name)


@pytest.mark.parametrize("encoding", UNICODE)
def test_the_words_that_open_a_file_do_not_decide_its_encoding(encoding):
    for opening in WESTERN + OTHERS:
        mailed = f"{opening}\nClifftop record 1\n{named('spires', 'Zoë')}"
        assert read_record(mailed.encode(encoding), find).names == ("Zoë", "Zoë")
        seat_first = f'Seat 0: "{opening}"\nGame: spires\n1. b4\n'
        assert read_record(seat_first.encode(encoding), find).names[0] == opening


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + named("rise", "李雷").encode()[:-1],
        named("rise", "Zoë").encode("utf-16")[:-1],
        named("rise", "Jürgen").encode("cp437"),
    ],
    ids=["cut short", "half a letter", "DOS"],
)
def test_names_that_cannot_be_read_are_refused_with_the_remedy(data):
    with pytest.raises(clifftop.InvalidInput, match="as UTF-8"):
        read_record(data, find)


def test_a_seed_beside_a_position_takes_in_no_move():
    text = f"Game: spires\nPosition: {clifftop.new('spires')}\nSeed: 12\n34\nb4\nd2"
    assert read_record(text.encode(), find).events == ("b4", "d2")


@pytest.mark.parametrize(
    "text",
    [
        "Options: " + ("a=b " * 400 + "\n") * 150,
        "Position: " + "0,0/\n" * 19_000,
        "1\n" * 19_000,
        "x\n" * 130_000,
        "#\n" * 130_000,
    ],
    ids=["options", "position", "numbers", "words", "comments"],
)
def test_the_ways_to_join_lines_that_are_tried_are_bounded(text, monkeypatch):
    tried = []

    def counted(*arguments):
        for spelling in lines.rejoined(*arguments):
            tried.append(len(spelling))
            yield spelling

    for module in (headers, cursor):
        monkeypatch.setattr(module, "rejoined", counted)
    with suppress(clifftop.InvalidInput):
        read_record(f"Game: rise\n{text}".encode(), find)
    assert len(tried) < 6000 and sum(tried) < 1_000_000
