"""Records with variations and comments, and their date, event and result."""

import copy
import datetime
import io
import pickle
import random
import re
import textwrap
from dataclasses import replace

import pytest

import clifftop
from clifftop import Result, read_record
from clifftop.core.records.limits import MAX_VARIATION_MOVES
from clifftop.games import GAMES
from tests.core.test_pasted_records import NAMES, PASTED, WRAPS, quoted
from tests.kit import ROOT, random_game

OPTIONS = {"spires": {"talents": "mason,-"}, "rise": {}, "empire": {"players": 3}}
COMMENTS = [
    "good",
    "Two lines,\n\n  and a third (with a bracket) :)",
    "Plan #2 is #1 in my book",
    "Seed: 8\nGame: rise\n2. d2\n(3. pass)\n1-0\nClifftop record 1\n> quoted\n```",
    "Zoë’s idea – 李雷 🎲",
    "It is a well-known trap, and Tide wins as after 1-0 so Options: a=1 or Seed: 8 fails here",
    "Better was {move} here, or {number}. {move} and then {after}. {move} as in ({number}. so) too",
    "One would think that the best reply is {after}. {reply}",
]


def grown(game, seed, size=30, comments=COMMENTS):
    """A random tree, whose comments name its own moves."""
    rng = random.Random(seed)
    record = clifftop.new_record(game, seed=seed, **OPTIONS[game])
    record.names = NAMES[: record.root.state.players]
    record.date, record.event = "3 May 2026", rng.choice(["Club night, round 2", 'Cup #3: "b4"'])
    numbers, node = {record.root: 0}, record.root
    for _ in range(size):
        while node.state.result or rng.random() < 0.2:
            node = rng.choice(list(numbers))
        forfeit = f"forfeit {node.state.to_move} {rng.choice(['time', 'resigned', 'crashed'])}"
        node = node.play(forfeit if rng.random() < 0.04 else rng.choice(node.state.moves()))
        numbers[node] = numbers[node.parent] + 1
    for node, number in numbers.items():
        if rng.random() < 0.4:
            reply = rng.choice(node.state.moves() or ["pass"])
            blanks = {"move": node.move, "number": number, "after": number + 1, "reply": reply}
            node.comment = rng.choice(comments).format(**blanks)
    return record


def shape(record, tidy=str):
    return [(node.move, len(node.children), tidy(node.comment)) for node in record.root.walk()]


@pytest.mark.parametrize("game", GAMES)
def test_what_is_written_reads_back_as_the_same_tree(game):
    for seed in range(15):
        record = grown(game, seed, 50)
        assert read_record(str(record)) == record, seed


@pytest.mark.parametrize("game", GAMES)
def test_a_tree_survives_being_saved_and_pasted(game):
    record = grown(game, 1)
    text = str(record)
    for sent in (text.replace("\n", "\r\n").encode("utf-16"), quoted(text, "> > ")):
        assert read_record(sent) == record
    for form in PASTED.values():
        assert read_record(form.format(text)) == record, form
    assert shape(read_record(text.upper()), str.upper) == shape(record, str.upper)


def letters(comment):
    """A cut within a word cannot always be told from one at a space."""
    return re.sub(r"[\s#]", "", comment)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("wrap", WRAPS)
def test_a_wrapped_tree_keeps_its_moves_and_its_comments(game, wrap):
    for width in (20, 23, 26, 31, 40, 45, 64, 72, 76):
        record = grown(game, width, 20)
        read = read_record(WRAPS[wrap](str(record), width))
        assert shape(read, letters) == shape(record, letters), width
        assert letters(read.event) == letters(record.event) and read.result == record.result


@pytest.mark.parametrize("wrap", WRAPS)
def test_wrapped_comments_are_joined_as_they_were(wrap):
    for width in (40, 64, 72, 76):
        record = grown("spires", width, 25, COMMENTS[5:7])
        assert read_record(WRAPS[wrap](str(record), width)) == record, width


def test_a_comment_belongs_to_the_move_that_it_follows():
    record = read_record(
        'Game: spires # ours\nSeat 0: "Ada #1" # the host\n\n# A study\n\n'
        "1. b4 #bold\n# and good\n2. d2 (2. c3 # central\n) 3. a1\n\nSee example.org/#top\n"
    )
    assert record.names[0] == "Ada #1"
    assert shape(record) == [
        (None, 1, "ours\nthe host\nA study"),
        ("b4", 2, "bold\nand good"),
        ("d2", 1, ""),
        ("a1", 0, ""),
        ("c3", 0, "central"),
    ]


@pytest.mark.parametrize(
    "moves",
    [
        "1. b4 2. d2 (2. c3 3. a1 (3. e5)) (2. a2) 3. e1",
        "1. b4\n2. d2\n(\n2. c3\n3. a1\n( 3. e5 )\n)\n(2.a2)\n3. e1",
        "1. B4 2. D2 (2. C3 3. A1) (2. A2) (2. C3 3. E5) (2. D2) 3. E1",
        "b4\nd2\n(2. c3\na1\n(3. e5))\n(2. a2)\ne1",
        "1) b4 2) d2 (2. c3 3) a1 (3. e5)) (2. a2) 3) e1",
    ],
)
def test_variations_as_people_type_them(moves):
    tree = [(move, count) for move, count, _ in shape(read_record(f"Game: spires\n{moves}"))]
    expected = [("d2", 1), ("e1", 0), ("c3", 2), ("a1", 0), ("e5", 0), ("a2", 0)]
    assert tree == [(None, 1), ("b4", 3), *expected]


def test_a_variation_that_repeats_the_main_line_does_not_displace_it():
    assert read_record("Game: spires\n1. b4 (1. b4 2. c3) 2. d2").events == ("b4", "d2")


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("1. b4\n2. d2\n  (2. c3\n   3. c3)", "Line 5, move 3, 'c3': .* empty square"),
        ("1. b4\n2. d2 # the widest line of all\n(2. b44)", "Line 4, move 2, 'b44'"),
        ("1. b4\n2. d2\n(2. c3\nbanana)", "Line 5, move 3, 'banana'"),
        ("1. b4\n2. d2\n(2. c3\n3. a1", "Line 4: .*no closing bracket"),
        ("1. b4\n2. d2\n(2. c3))", "Line 4: This bracket closes no"),
        ("1. b4\n2. d2\n(3. c3)", "Line 4: .*starts with 3, but comes after move 2"),
        ("(1. c3)\n1. b4", "Line 2: A variation comes just after"),
        ("1. b4\n(1. c3 1-0)", "Line 3: .*do not end the game"),
    ],
)
def test_an_error_in_a_variation_names_its_line_and_reason(moves, words):
    with pytest.raises(ValueError, match=words):
        read_record(f"Game: spires\n{moves}")


def test_there_is_a_limit_to_variations():
    text = "Game: spires\n1. b4\n" + "(1. c3)\n" * MAX_VARIATION_MOVES
    assert len(read_record(text).root.children) == 2
    with pytest.raises(clifftop.InvalidInput, match=r"Line 5003: .* at most 5,000 moves"):
        read_record(f"{text}(1. c3)")


def test_nothing_recurses_with_the_depth_of_a_tree():
    record = clifftop.new_record("empire", seed=1, players=4)
    node, moves, idle = record.root, [], ("place", "end", "draw", "pass", "allow", "discard", "")
    while legal := node.state.moves():
        moves.append(next(move for verb in idle for move in legal if move.startswith(verb)))
        node.play(f"forfeit {node.state.to_move} time")
        node = node.play(moves[-1])
    assert len(moves) > 900
    assert read_record(str(record)) == record and len(repr(record)) < 3000
    again, last = pickle.loads(pickle.dumps((record, node)))
    assert again == record and last.state == node.state and last in again.root.walk()
    node.promote()
    assert record.events == tuple(moves)


def test_the_records_in_the_manual_are_as_we_write_them():
    manual = (ROOT / "docs" / "formats.md").read_text("utf-8")
    examples = re.findall(r"(?m)^    Clifftop record.*\n(?:    .*\n|\n)*", manual)
    assert len(examples) == 2
    for text in map(textwrap.dedent, examples):
        assert str(read_record(text)).strip() == text.strip()


def test_a_move_in_santorini_ais_notation_is_written_in_ours():
    start = "Game: spires\nPosition: 00000/02000/00300/00000/00000 b4,d2 a1,e5 e -,-\n"
    record = read_record(f"{start}1. B4>C3#\n(1. D2>D3^D4)")
    assert [node.move for node in record.root.children] == ["b4-c3", "d2-d3+d4"]
    record.root.children[0].remove()
    assert record.root.play("B4>C3#").move == "b4-c3"
    for text in ("B4>C3# nice", "B4>C3#nice", "B4>C3# # nice", "B4>C3## nice", "D2>D3^D4# nice"):
        assert read_record(f"{start}1. {text}").end.comment == "nice"


def test_headers_that_are_set_read_back_or_are_refused():
    record = clifftop.new_record("spires")
    for names in (["Ada", "Bo"], ["Ada"]):
        record.names, record.date = names, datetime.date(2026, 5, 3)
        assert read_record(str(record)) == record
    for name, value in [("names", "Al"), ("names", ["a"] * 3), ("names", [1]), ("result", "1-0")]:
        with pytest.raises(clifftop.InvalidInput, match=name):
            setattr(record, name, value)
    assert record.names == ("Ada", "")


@pytest.mark.parametrize("source", ["x.txt", r"C:\games\x.txt", io.StringIO(), None])
def test_a_file_given_in_the_wrong_way_is_told_of_paths(source):
    with pytest.raises(clifftop.InvalidInput, match=r"pathlib\.Path"):
        read_record(source)


def test_editing_a_tree():
    record = clifftop.new_record("spires")
    first, other = record.root.play("b4"), record.root.play("c3")
    assert record.root.play(" B4 ") is first and str(record).startswith("Clifftop record 2\n")
    before = copy.deepcopy(record)
    other.play("d2").promote()
    assert [node.move for node in record.root.mainline()] == ["c3", "d2"] and record != before
    first.remove()
    assert str(record).startswith("Clifftop record 1\n") and before.events == ("b4",)
    with pytest.raises(clifftop.InvalidInput, match="not its start"):
        record.root.remove()
    with pytest.raises(clifftop.IllegalMove):
        other.play("c3")
    other.comment = " a\r\nb\x1b[2J\0\ud800 \n"
    assert other.comment == "a\nb\ufffd[2J\ufffd\ufffd" and read_record(str(record)) == record


@pytest.mark.parametrize("game", GAMES)
def test_a_record_starts_from_a_state_and_is_read_from_a_file(game, tmp_path):
    states, moves = random_game(game, 2, 9, **OPTIONS[game])
    record = clifftop.new_record(states[-2])
    record.root.play(moves[-1])
    (tmp_path / "game.txt").write_text(clifftop.write_record(record), "utf-8")
    assert read_record(tmp_path / "game.txt") == record and record.end.state == states[-1]


@pytest.mark.parametrize(
    "text",
    ["2026-05-03", "3/5/26", "3. Mai", "last Friday", "Cup #3", "a # b", 'a\n1. b4 "', "b4", "1-0"],
)
def test_a_date_and_an_event_are_kept_as_text(text):
    record = replace(clifftop.new_record("spires"), date=text, event=text)
    assert read_record(str(record)) == record
    if text.isprintable() and "# " not in text:
        typed = read_record(f"Date: {text}\nGame: spires\nEVENT:  {text} \nb4")
        assert (typed.date, typed.event, typed.events) == (text, text, ("b4",))


@pytest.mark.parametrize(
    "text",
    [
        "Date: Fri, 1 May 2026\nSubject: Hi\n\nGame: spires\n1. b4",
        "Game: spires\n1. b4\n\nDate: Fri, 1 May 2026\nDate: Sat\nResult: pending",
        "Result: 1-0\nDate: Friday\nClifftop record 1\nGame: spires\n1. b4",
    ],
)
def test_the_date_of_a_mail_is_not_that_of_the_game(text):
    record = read_record(text)
    assert (record.date, record.result, record.events) == ("", None, ("b4",))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "result",
    [Result(None, "agreed"), Result(1, "absent"), Result(0, "ruled"), Result(None, "ruled")],
)
def test_an_ending_that_the_rules_do_not_know_reads_back(game, result):
    record = clifftop.new_record(game, **OPTIONS[game])
    record.result = result
    for wrap in WRAPS.values():
        for width in (20, 24, 72):
            assert read_record(wrap(str(record), width)).result == result


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Result: ½–½ (agreed)", Result(None, "agreed")),
        ("Draw by agreement", Result(None, "agreed")),
        ("Result: 0-1, absent", Result(1, "absent")),
        ("Result: Ember wins by a ruling", Result(0, "ruled")),
    ],
)
def test_such_an_ending_as_people_type_it(text, result):
    assert read_record(f"Game: spires\n1. b4\n{text}").result == result


@pytest.mark.parametrize(
    "text",
    [
        "Result: 1-0\n1. b4",
        "Result: agreed (1/2-1/2)\n1. forfeit 0 time",
        "Result: ruled (1-0)\n1. b4\n0-1",
        "Seat 0: Ruled\n1. b4\nRuled wins",
    ],
)
def test_a_result_that_the_moves_contradict_is_an_error(text):
    with pytest.raises(clifftop.InvalidInput, match=r"Line \d: The result is given as"):
        read_record(f"Game: spires\n{text}")


def test_only_an_unfinished_game_is_given_a_result():
    record = clifftop.new_record("rise")
    for wrong in (Result(0, "climbed"), Result(2, "ruled")):
        with pytest.raises(clifftop.InvalidInput, match="agreed, absent or ruled"):
            record.result = wrong
    record.root.play("forfeit 0 time")
    with pytest.raises(clifftop.InvalidInput, match="unfinished"):
        record.result = Result(0, "ruled")
    assert "\nResult: 0-1\n" in str(record)
