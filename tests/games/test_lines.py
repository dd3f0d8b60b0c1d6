"""Every engine's best lines: through the library, and as the study board asks for them."""

import random

import pytest

import clifftop
from clifftop.api import deepening, jobs
from clifftop.core.bots import Budget
from clifftop.core.progress import Progress, Watched
from clifftop.games import GAMES
from clifftop.table.study import positions
from tests.kit import played, random_game, rng

SETTINGS = [
    ("spires", {}),
    ("spires", {"talents": "draft"}),
    ("rise", {}),
    ("rise", {"variant": "towers"}),
    ("empire", {"players": 2}),
    ("empire", {"players": 4, "rules": 2}),
]


def unfinished(game, **options):
    return [state for state in random_game(game, 2, 300, "easy", **options)[0] if not state.result]


def middle(game, **options):
    return next(state for state in unfinished(game, **options)[10:] if len(state.moves()) > 5)


def check(state, lines, count):
    moves, scores = {line.move for line in lines}, [line.score for line in lines]
    assert len(moves) == len(lines) == min(count, len(state.moves())), str(state)
    assert moves <= set(state.moves()) and scores == sorted(scores, reverse=True)
    for line in lines:
        assert line.moves[0] == line.move and -1 <= line.score <= 1 and line.depth >= 1
        if (result := played(state, *line.moves).result) and line.ends_in:
            assert line.score == (1 if result.winner == state.to_move else -1)


@pytest.fixture
def study(monkeypatch):
    """Turns are counted in nodes, and no search is kept from another test."""
    monkeypatch.setattr(deepening, "TURNS", (Budget(None, 100_000),))
    monkeypatch.setattr(jobs, "_DEEPENING", deepening.Deepening())


@pytest.mark.parametrize(("game", "options"), SETTINGS, ids=str)
def test_lines_are_different_playable_and_in_order_all_through_a_game(game, options):
    states = unfinished(game, **options)
    for state in (*states[:6], *states[6 :: len(states) // 4], *states[-3:]):
        check(state, clifftop.analyse(state, nodes=4000, lines=3), 3)


@pytest.mark.parametrize("game", GAMES)
def test_with_fewer_moves_than_lines_every_move_has_one(game):
    states = [state for state in unfinished(game) if len(state.moves()) < 150]
    for state in (states[0], states[3], states[len(states) // 2], *states[-2:]):
        check(state, clifftop.analyse(state, nodes=1, lines=10**9), 10**9)


def test_so_has_every_sacrifice_that_a_search_would_pass_over():
    state = next(state for state in unfinished("rise") if len(state.workers[state.to_move]) == 5)
    assert len(state.moves()) <= 256
    check(state, clifftop.analyse(state, nodes=1, lines=256), 256)


def test_a_win_at_once_comes_first_and_the_other_lines_are_searched():
    state = clifftop.parse("spires", "00000/00000/00000/00000/23000 a1,e5 d3,d4 e -,-")
    win, *others = clifftop.analyse(state, nodes=20_000, lines=3)
    assert (win.moves, win.score, win.ends_in) == (("a1-b1",), 1, 1)
    assert [line.ends_in != 1 and line.depth > 1 for line in others] == [True, True]


def test_moves_that_lose_at_once_come_last_with_the_win_that_they_allow():
    state = clifftop.parse("spires", "00000/00000/00000/00000/23000 d1,e5 a1,a5 e -,-")
    lines = clifftop.analyse(state, nodes=20_000, lines=4)
    assert {line.move for line in lines[:2]} == {"d1-c1+b1", "d1-c2+b1"}
    assert [(line.score, line.moves[1:]) for line in lines[2:]] == [(-1, ("a1-b1",))] * 2


@pytest.mark.parametrize("game", ["spires", "rise"])
def test_each_score_is_that_of_its_own_move(game):
    state = middle(game)
    lines = clifftop.analyse(state, nodes=300_000, lines=30)
    assert lines[0].score - lines[-1].score > 0.1
    for line in lines[::9]:
        after = state.play(line.move)
        score = GAMES[game].engine.analyse(after, Budget(None, 10_000), rng()).score
        assert line.score == pytest.approx(
            score if after.to_move == state.to_move else -score, abs=0.2
        )


@pytest.mark.parametrize(("game", "options"), SETTINGS[1::2], ids=str)
def test_a_count_of_nodes_is_kept_to_and_gives_the_same_answer(game, options):
    state = middle(game, **options)
    lines = clifftop.analyse(state, nodes=50_000, lines=3)
    assert lines == clifftop.analyse(state, nodes=50_000, lines=3)
    assert 50_000 <= lines[0].nodes < 55_000


def test_a_finished_game_has_no_lines_and_bad_input_is_named():
    state = clifftop.new("rise")
    assert clifftop.analyse(state.forfeit(0), lines=3) == []
    for name in ("ms", "nodes", "lines"):
        for value in (0, -1, 1.5, "3", True):
            with pytest.raises(clifftop.InvalidInput, match=f"{name} is a whole number"):
                clifftop.analyse(state, **{name: value})
    with pytest.raises(clifftop.InvalidInput, match="not str"):
        clifftop.analyse(str(state))


def test_empire_is_analysed_by_what_the_mover_knows_and_its_lines_hold_on_every_deal():
    longest = 0
    for state in unfinished("empire", players=3)[::12]:
        lines = clifftop.analyse(state, nodes=2000, lines=3)
        other = state.sample(state.to_move, rng(7))
        assert clifftop.analyse(other, nodes=2000, lines=3) == lines
        check(other, lines, 3)
        longest = max(longest, *(len(line.moves) for line in lines))
    assert longest > 2


def test_the_study_board_knows_only_what_its_seat_does(study):
    state = next(state for state in unfinished("empire")[20:] if all(state.hands))
    seat = 1 - state.to_move
    other = state.sample(seat, rng(1))
    assert other.hands != state.hands
    state, other = (positions.as_seen_by(each, seat) for each in (state, other))
    apart = [jobs.best_lines(state, 0), jobs.best_lines(other, 1)]
    jobs._DEEPENING = deepening.Deepening()
    assert apart == [jobs.best_lines(state, turn) for turn in (0, 1)]


@pytest.mark.parametrize(
    ("game", "moves"), [("spires", 0), ("spires", 10), ("rise", 20), ("empire", 20)]
)
def test_the_study_board_goes_on_where_it_stopped(study, game, moves):
    state = unfinished(game)[moves]
    answers = [jobs.best_lines(state, turn) for turn in range(12)]
    check(state, answers[-1], 3)
    nodes, depths = zip(*((lines[0].nodes, lines[0].depth) for lines in answers), strict=True)
    assert nodes[-1] > 1_100_000 and list(nodes) == sorted(nodes)
    assert depths[-1] >= depths[0] + 2


def test_few_searches_are_kept_and_newcomers_do_not_push_out_a_deep_one(study, monkeypatch):
    monkeypatch.setattr(deepening, "_FORSAKEN_SECONDS", float("inf"))
    first, *others = unfinished("spires")[4 : 6 + 2 * deepening.MOST_KEPT]
    deep = [jobs.best_lines(first, turn) for turn in range(3)][-1]
    for state in others:
        jobs.best_lines(state, 0)
    assert len(jobs._DEEPENING._kept) == deepening.MOST_KEPT
    assert jobs.best_lines(first, 3)[0].nodes > deep[0].nodes


@pytest.mark.parametrize("game", GAMES)
def test_hard_searches_the_same_when_it_reports(game, monkeypatch):
    monkeypatch.setattr("clifftop.core.progress.Progress.is_due", lambda _: True)
    state, told = middle(game), []
    watched = GAMES[game].bot("hard", 1, Watched(None, 60_000, report=told.append))
    move = GAMES[game].bot("hard", 1, Budget(None, 60_000)).choose(state)
    assert watched.choose(state) == move == told[-1].move and len(told) > 1
    quiet = GAMES[game].engine.analyse(state, Budget(None, 60_000), random.Random(1))
    aloud = GAMES[game].engine.analyse(
        state, Watched(None, 60_000, report=told.append), random.Random(1)
    )
    assert (aloud.move, aloud.score, aloud.nodes) == (quiet.move, quiet.score, quiet.nodes)


def test_a_report_keeps_the_rest_of_a_line_that_still_stands():
    told = []
    progress = Progress(Watched(report=told.append))
    for line in ("abc", "a", "ad", "e"):
        progress.report(clifftop.Analysis(line[0], 0, 1, 1, tuple(line)))
    assert ["".join(each.moves) for each in told] == ["abc", "abc", "ad", "e"]
