"""What is said of a move: its places, its warning, and what a supply that has run out forbids."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

import clifftop
from clifftop.core.board.places import for_page
from clifftop.core.messages import Reader
from clifftop.games import GAMES
from tests.empire.positions import arranged
from tests.kit import random_game
from tests.rise.boards import RING, board

NAMES = Reader(names=("Ann", "Bob", "Cy"))
PLACE = re.compile(r"-?\d+,-?\d+[abc]?")
HEIR = "1,0a:1:3 0,-1a:1:3 0,-1b:1:3 0,-1c:1:3 0,-2a:1:2"
CROWNS = "After this, Bob can build a fifth level-3 tower and win."


def spires(position):
    return clifftop.parse("spires", position)


@pytest.mark.parametrize(("game", "options"), [("rise", {}), ("empire", {"players": 3})])
@pytest.mark.parametrize("level", ["easy", "random"])
def test_no_words_show_a_coordinate_and_all_that_a_move_names_is_marked(game, options, level):
    presenter, coach = GAMES[game].presenter, GAMES[game].coach
    states, moves = random_game(game, 3, 150, level, **options)
    for (before, after), move in zip(pairwise(states), moves, strict=True):
        entry = presenter.describe(before, move, after, None).as_json(NAMES)
        name, marks = for_page(presenter.name_move(before, move), NAMES)
        reason, _ = for_page(coach.reason(before, move), NAMES)
        assert not re.search(r"\d,|[(){}]", re.sub(r"\d, ", "", entry["text"] + name + reason))
        assert entry["move"] == move
        for told in (entry["ui"], marks):
            assert set(PLACE.findall(move)) <= set(told.get("places", ()))
            assert set(PLACE.findall(told.get("spoken", ""))) == set(told.get("places", ()))


def test_a_strike_is_told_with_its_places_only_where_they_can_be_found():
    state = board(ember="-3,0 -2,0 -2,1", tide="-1,1 0,1")
    move = "strike -3,0 -2,0 -1,1"
    entry = GAMES["rise"].presenter.describe(state, move, state.play(move), None)
    assert (
        NAMES.read(entry.text)
        == "Ann gave up two workers (-3,0 and -2,0) to strike a rival (-1,1)."
    )
    shown = entry.as_json(Reader(names=("Ann (1,2)", "Bob")))
    assert shown["text"] == "Ann (1,2) gave up two workers to strike a rival."
    assert shown["ui"]["places"] == ["-3,0", "-2,0", "-1,1"]


def test_a_reason_marks_the_tower_that_it_speaks_of():
    state = board(ember="2,0 3,0 4,0", tide=RING, towers="0,0t2")
    words, marks = for_page(GAMES["rise"].coach.reason(state, "strike 3,0 4,0 1,0"), NAMES)
    assert (words, marks["places"]) == (
        "This breaks Bob’s ring, so the tower stops growing.",
        ["0,0"],
    )


@pytest.mark.parametrize(
    ("state", "move", "warning"),
    [
        (
            spires("00000/00020/00300/01100/00000 b2,c2 d4,e1 e -,-"),
            "b2-a1+a2",
            "After this, Bob can move to c3 and win.",
        ),
        (spires("00000/00020/00300/01100/00000 b2,c2 d4,e1 e -,-"), "b2-b3+c3", None),
        (
            spires("00000/00000/20000/02200/00220 a2,b1 c3,e5 e -,-"),
            "a2-a1+a2",
            "After this, Bob can leave you with no move, and win.",
        ),
        (
            board(ember="2,0", tide=RING, towers="0,0t2 3,0t3 4,0t3"),
            "tile 2,1",
            "After this, Bob finishes their last tower (0,0) and wins.",
        ),
        (arranged(f"0,0a:0:2 {HEIR}", "r.topple y.scaffold"), "end", CROWNS),
        (arranged(f"0,0a:0:2 {HEIR}", "r.topple y.scaffold"), "play yellow scaffold 0,0a", None),
        (arranged(f"0,0a:0:2 {HEIR}", "r.topple"), "play red topple 1,0a", None),
        (arranged(f"0,0a:0:2 {HEIR}", "y.scaffold"), "end", None),
        (
            arranged(f"0,0a:0:2 {HEIR}", "r.topple" + " y.scaffold" * 5),
            "discard red topple",
            CROWNS,
        ),
        (arranged("0,0a:0:1 1,0a:1:3", "r.raze"), "end", None),
    ],
)
def test_a_move_that_lets_the_rival_win_is_warned_of(state, move, warning):
    said = GAMES[state.game].presenter.warning(state, move)
    assert (said and NAMES.read(said)) == warning


def test_putting_yourself_out_of_empire_is_warned_of():
    state = arranged("0,0a:0:1 1,0a:1:1", "r.raze", "b.ward", difficulty="hardcore")
    state, presenter = state.play("play red raze 1,0a"), GAMES["empire"].presenter
    assert str(presenter.warning(state, "allow")) == "This loses you the game."
    assert presenter.warning(state, "ward") is None


def test_a_tremor_that_spares_a_beginners_last_tower_says_so():
    state = arranged("0,0a:0:1 1,0a:1:1", top="y.tremor", phase="action", difficulty="beginner")
    entry = GAMES["empire"].presenter.describe(state, "draw yellow", state.play("draw yellow"), 0)
    assert "Tremor spared Player 1’s last tower" in str(entry.text)


def _without_yellow(state):
    return replace(state, decks=((), *state.decks[1:]))


_LINE = [f"{q},0" for q in range(60)]


@pytest.mark.parametrize(
    ("state", "shortages"),
    [
        (clifftop.new("spires"), []),
        (
            spires("11111/11111/11111/11111/11000 b2,c2 d4,e5 e -,-"),
            ["No level-1 tiers are left, so the ground cannot be built on."],
        ),
        (
            spires("11111/11111/11111/11111/11000 b2,c2 d4,e5 e roofer,-"),
            ["No level-1 tiers are left, so the ground can only be capped."],
        ),
        (
            spires("22222/22222/22222/22210/00000 b2,c2 d4,e5 e -,-"),
            ["No level-2 tiers are left, so level 1 cannot be built on."],
        ),
        (clifftop.new("rise"), []),
        (
            board(ember=" ".join(_LINE[:30]), tide=_LINE[59], empty=" ".join(_LINE[30:59])),
            ["No tiles are left, so the land cannot grow.", "Ann has no worker left to place."],
        ),
        (
            board(ember="3,0", tide="4,0", towers="0,0e1 1,0e1 2,0e1"),
            ["Ann has no tower left to put in a new ring."],
        ),
        (clifftop.new("empire"), []),
        (
            _without_yellow(replace(arranged("0,0a:0:1 1,0a:1:1"), stack=())),
            ["No tiles are left, so nobody can Discover.", "No yellow cards are left to draw."],
        ),
    ],
)
def test_a_supply_that_has_run_out_is_named(state, shortages):
    said = GAMES[state.game].presenter.scene(state, None)["shortages"]
    assert list(map(NAMES.read, said)) == shortages


@pytest.mark.parametrize(
    ("game", "verbs"), [("rise", {"strike", "drop"}), ("empire", {"draw", "resolve"})]
)
def test_the_lessons_ask_for_each_kind_of_move(game, verbs):
    tasks = [task for lesson in GAMES[game].coach.LESSONS for task in lesson.tasks]
    assert verbs <= {task.accepts.split()[0] for task in tasks}
