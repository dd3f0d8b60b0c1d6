"""Records that have been through a mail program or a chat."""

import re
import textwrap
from dataclasses import replace

import pytest

import clifftop
from clifftop.core.events import Forfeit
from clifftop.core.records import Record, write_events, write_record
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from tests.kit import random_game

OPTIONS = {
    "spires": {"talents": "mason,runner", "supply": "unlimited"},
    "rise": {"start": "long"},
    "empire": {"players": 3},
}
NAMES = ("Zoë van der Berg-Ødegård", 'Ada "#1" Lovelace', "")
SEED = 84435722990789258884742983346995298124


def sample(game, first=0, count=30):
    """From a seed, or from the position after `first` moves."""
    states, moves = random_game(game, SEED, first + count, **OPTIONS[game])
    options = GAMES[game].options_at(states[0], OPTIONS[game])
    start = states[first] if first else SEED
    record = Record.begin(GAMES[game], options, start, NAMES[: states[0].players])
    return with_events(record, moves[first:])


def with_events(record, events):
    node = root = clifftop.Node(record.root.state)
    for event in events:
        node = node.play(str(event))
    return replace(record, root=root)


def without_result(record):
    return re.sub("Result: .*\n", "", write_record(record))


def commented(record):
    """As a review is, with moves, numbers and results in its sentences."""
    comments = {
        index: f"Ember {index}%, down from 70%. Better was {move} or {index + 2}. so, as after"
        f" {move} by 1-0 Tide wins. See move {index + 2}. It loses"
        for index, move in enumerate(record.events[1:])
        if index % 3 == 0
    }
    text = write_events(record, record.events, record.result, comments)
    return text.replace("\n\n", f"\n\n# Mistake at move 1: {comments[0]}\n\n")


def on_one_line(record):
    return re.sub(r"(?<!\n)\n(\d+\. )", r" \1", write_record(record))


def unnumbered(record):
    return re.sub(r"(?m)^\d+\. ", "", write_record(record))


def read(text):
    """Without its comments."""
    record = read_record(text.encode(), find)
    for node in record.root.walk():
        node.comment = ""
    return record


def each_line(change):
    return lambda text, width: "\n".join(
        part for line in text.split("\n") for part in change(line, width) or [""]
    )


def quoted(text, marks="> "):
    return "".join(marks + line for line in text.splitlines(True))


SEEDED = {game: sample(game) for game in GAMES}
SHORT = {game: sample(game, 0, 12) for game in GAMES}
FROM_A_POSITION = {game: sample(game, 20, 6) for game in GAMES}
LAYOUTS = [write_record, commented, on_one_line, unnumbered]
hard = each_line(lambda line, width: [line[at : at + width] for at in range(0, len(line), width)])
WRAPS = {
    "hard": hard,
    "hard, trimmed": lambda text, width: re.sub(r"(?m) +$", "", hard(text, width)),
    "at spaces": each_line(lambda line, width: textwrap.wrap(line, width, break_long_words=False)),
    "at spaces, or hard": each_line(textwrap.wrap),
    "flowed": each_line(lambda line, width: textwrap.wrap(line, width, drop_whitespace=False)),
    "then quoted": lambda text, width: quoted(hard(text, width)),
    "once quoted": lambda text, width: hard(quoted(text, "> > "), width + 4),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("wrap", WRAPS)
def test_a_record_wrapped_at_any_column_reads_as_the_clean_one(game, layout, wrap):
    for width in (*range(20, 36), 40, 41, 64, 65, 72, 73, 76, 79):
        record = (SHORT, FROM_A_POSITION)[width % 2][game]
        assert read(WRAPS[wrap](layout(record), width)) == record, width


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("layout", [write_record, on_one_line, unnumbered])
def test_a_line_may_break_anywhere(game, layout):
    record = replace(SHORT[game], names=())
    text = layout(record)
    for at in range(len(text)):
        assert replace(read(f"{text[:at]}\n{text[at:]}"), names=()) == record, text[at - 20 : at]


SIGNATURE = "Ann Lee\nPosition: Head of Sales\n12 Main Street\n+44 20 7946 0000\nann1@example.org\n"
PASTED = {
    "title": "Our game last night\n===================\n{}",
    "title of the same form": "Game: Ann against Bob\n\n{}",
    "fence": "look at this\n```text\n{}```\nwhat do you think",
    "tildes": "~~~\n{}~~~\n",
    "mail": "From: Ann <ann@example.org>\nDate: Fri, 1 May 2026 10:42:00 +0100\n"
    "Subject: Clifftop record 1\n\nHi Bob,\n\nI lost at move 2. Was b4 wrong?\n\n"
    "{}\nCheers,\nAnn\n",
    "signature": "{}-- \n" + SIGNATURE,
    "postscript": "{}\nSent from my phone\n\nP.S. b4 was a blunder, and I think Tide wins\n",
    "chat": "Ann — 25.12.2026 12:03\n{}\nBob — 12:04\ngg\nPlay again?",
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("form", PASTED)
def test_a_pasted_record_reads_as_the_clean_one(game, layout, form):
    record = SEEDED[game]
    text = PASTED[form].format(layout(record))
    for sent in (text, quoted(text), f"On Friday, Bob wrote:\n{quoted(text, '>> > ')}\nthanks"):
        assert read(sent) == record
        assert read(WRAPS["at spaces"](sent, 72)) == record


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_fields_may_stand_among_the_headers(game, layout):
    fields = 'Date: 1 May 2026\nEvent: The club’s 3rd cup\n[Site "Leeds"]\nOptions:'
    text = layout(SEEDED[game]).replace("Options:", fields)
    record = replace(SEEDED[game], date="1 May 2026", event="The club’s 3rd cup")
    assert read(text) == record
    assert read("Hello!\n" + text.partition("\n")[2]) == record


def test_a_reply_may_stand_between_numbered_moves():
    text = "> Game: spires\n> 1. b4\n\nA bold start\n\n> 2. d2\ngg"
    assert read(text).events == ("b4", "d2")
    with pytest.raises(clifftop.InvalidInput, match="Line 4, move 2, 'a bold start'"):
        read(text.replace("2.", "3."))


def mistypings(move):
    verb, space, rest = move.partition(" ")
    return [move + "x", verb[0] + verb[:0:-1] + "q" + space + rest, move[1:], "banana"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("numbers", [r"\g<0>", ""])
@pytest.mark.parametrize("form", ["title", "fence", "mail", "signature"])
def test_a_mistyped_move_is_never_taken_for_chatter(game, numbers, form):
    record = SEEDED[game]
    for count in (1, 2, 7, 8, 9, 30):
        for wrong in mistypings(record.events[count - 1]):
            for later in ((), record.events[count:]):
                events = (*record.events[: count - 1], wrong, *later)
                text = re.sub(r"(?m)^\d+\. ", numbers, write_events(record, events, None))
                text = PASTED[form].format(text)
                line = text[: text.index("\n\n", text.index("Seed"))].count("\n") + 2 + count
                with pytest.raises(ValueError, match=f"Line {line}, move {count}, '"):
                    read(quoted(text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Game: spires\n1. b4 # a long comment, and the widest\n2. banana", "Line 3, move 2"),
        ("Game: spires\nb4 # a long comment, and the widest\nd22", "Line 3, move 2"),
        ("Game: spires\n1. b4\nbanana\n2. d2", "Line 3, move 2"),
        ("Game: spires\n1. b4\n\nd22\n", "Line 4, move 2"),
        ("Game: spires\n1. b4\n2.\nbanana", "Line 4, move 2"),
        ("Game: spires\n1. b4\nforfiet 1 resigned", "Line 3, move 2"),
        ("Game: spires\n1. b4\nzz9", "Line 3, move 2"),
        ("Game: spires\n1. b4\n\n7. banana", "Line 4, move 2"),
        ("Game: empire\nSeed: 1\n1. place 0,0a\npalce", "Line 4, move 2"),
        ("Game: spires\nSeed: 7\n1. b4\nSeed: 8", "Line 4: .*one 'Seed:'"),
        ("Game: spires\n1. b4\nTide: d2", "Line 3, move 2"),
        ("Game: rise\n1. tile\n5,5", "Line 2, move 1, 'tile 5,5': A new tile must go next"),
        ("Game: rise\nTile 1,0\n\nPlcae 0,0", "Line 4, move 2"),
        ("Game: rise\nOptoins: start=long", "Line 2: .*'Options:'"),
        ("Game: rise\nOptions: rules=1\nstart=lnog\n1. tile 1,0", "Line 3, .*start=lnog"),
        ("Game: rise\n1. tile 1,0\n\nGame: rise\n1. tile 1,0", "Line 4: .*one 'Game:'"),
    ],
)
def test_a_slip_beside_a_comment_or_a_break_is_reported(text, words):
    with pytest.raises(ValueError, match=words):
        read(text)


@pytest.mark.parametrize(
    "moves",
    ["1. b4 # so\nd2\n2. c3", "1 b4\n2: d2\n3 . c3", "1\nb4\n2\nd2\n3\nc3", "1. b4\n1. d2\n1.c3"],
)
def test_move_numbers_need_not_be_in_order(moves):
    assert read(f"Game: spires\n{moves}").events == ("b4", "d2", "c3")


def won_by(game, winner):
    record = SEEDED[game]
    forfeits = [Forfeit(seat, "time") for seat in range(len(record.names)) if seat != winner]
    return with_events(record, (*record.events, *forfeits))


EMBER_WON = [
    *("1-0", "1–0", "1:0", "1 - 0", "(1-0)", "Result: 1-0", '[Result "1-0"]', "1-0 (on time)"),
    *("Ember wins", "Ember won on time.", "Winner: Ember", "Ember (seat 0) wins: time."),
    *(f"{NAMES[0]} wins!", "Result: seat 0 wins"),
]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("result", EMBER_WON)
@pytest.mark.parametrize("gap", [" ", "\n", "\n\n", "  # The very last move of all.\n\n"])
def test_a_result_after_the_last_move_is_checked(game, result, gap):
    def text(record):
        return without_result(record).rstrip() + gap + result

    assert read(text(won_by(game, 0))) == won_by(game, 0)
    with pytest.raises(clifftop.InvalidInput, match=r"Line \d+: The result .* a win for Tide"):
        read(text(won_by(game, 1)))
    with pytest.raises(clifftop.InvalidInput, match="do not end the game"):
        read(text(SEEDED[game]))


@pytest.mark.parametrize("result", ["1-0", "Ember wins"])
def test_a_result_may_be_wrapped_too(result):
    for at in range(1, len(result)):
        ending = f" {result[:at]}\n{result[at:]}"
        assert read(without_result(won_by("rise", 0)).rstrip() + ending) == won_by("rise", 0)
        with pytest.raises(clifftop.InvalidInput, match="a win for Tide"):
            read(without_result(won_by("rise", 1)).rstrip() + ending)


@pytest.mark.parametrize("result", ["1/2-1/2", "½–½", "0.5-0.5", "Draw", "A draw: stalemate."])
def test_a_draw_is_checked(result):
    drawn = f"Game: rise\nPosition: 0,0e/1,0/2,0t 300 1 290 0,0\n1. move 2,0 1,0\n{result}"
    assert read_record(drawn.encode(), find).states[-1].result.winner is None
    with pytest.raises(clifftop.InvalidInput, match="end in a draw"):
        read(drawn.replace(result, "0-1"))
    with pytest.raises(clifftop.InvalidInput, match="a win for Ember"):
        read(without_result(won_by("rise", 0)) + result)


@pytest.mark.parametrize("result", ["*", "Result: *", "Unfinished: Ember is to move."])
def test_an_unfinished_game_may_say_so(result):
    assert read(write_record(SEEDED["spires"]) + result) == SEEDED["spires"]
