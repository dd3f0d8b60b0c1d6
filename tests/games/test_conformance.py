"""One suite for every game, ruleset and option."""

import gc
import json
import subprocess
import sys
from itertools import islice, pairwise
from xml.etree import ElementTree

import pytest

import clifftop
from clifftop.core.bots import Budget
from clifftop.core.steps import Step, path_of, spellings, steps_as_json
from clifftop.games import GAMES
from tests.games.settings import every_game, every_setting, random_taps, some, some_states
from tests.kit import random_game, rng

# From this many moves on, a position's steps are sampled rather than walked in full.
MANY_MOVES = 500


@every_setting
def test_random_play_ends_and_every_position_reads_back(game, options):
    states, _ = random_game(game, 3, **options)
    assert (states[-1].to_move, states[-1].moves()) == (None, [])
    assert states[-1].result.winner in (None, *range(states[0].players))
    for state in states:
        again = clifftop.parse(game, str(state))
        assert (again, hash(again), again.result) == (state, hash(state), state.result)
        assert again.ruleset == state.ruleset == states[0].ruleset
    assert (
        clifftop.parse(game, f"\ufeff {str(states[-1]).upper().replace('-', '−')}\r\n")
        == states[-1]
    )


@every_setting
def test_listed_moves_are_distinct_playable_and_leave_the_state_alone(game, options):
    for state in some_states(game, options, 8):
        text, moves = str(state), state.moves()
        assert len(set(moves)) == len(moves)
        for move in some(moves, 40):
            assert state.play(f" {move.upper()} ") == state.play(move) != state
        assert (str(state), state.moves()) == (text, moves)


@every_setting
def test_a_move_from_elsewhere_is_listed_or_refused_with_a_reason(game, options):
    states = some_states(game, options)
    for state, other in pairwise(states):
        for move in some(other.moves(), 12):
            try:
                after = state.play(move)
            except clifftop.IllegalMove as refusal:
                assert str(refusal).endswith(".")
            else:
                assert state.move_to(after) in state.moves()


def check_steps(state):
    """Every path of taps spells a legal move, and every listed move has a path."""
    presenter = GAMES[state.game].presenter
    steps, moves = presenter.steps(state, state.to_move), state.moves()
    if len(moves) < MANY_MOVES:
        assert {state.play(move) for move in spellings(steps)} == set(map(state.play, moves))
    else:
        chance, listed = rng(), set(moves)
        spelt = {"".join(step.text for _, step in random_taps(steps, chance)) for _ in range(50)}
        for move in sorted(spelt - listed):
            assert state.move_to(state.play(move)) in listed
    assert all(path_of(steps, move) for move in some(moves, 50))
    json.dumps([steps_as_json(steps), presenter.scene(state, state.to_move)], default=str)


@every_game
def test_steps_are_freed_without_the_collector_which_a_server_seldom_runs(game):
    presenter, (*states, _) = GAMES[game].presenter, some_states(game, {})
    gc.disable()
    try:
        gc.collect(0)
        for state in states:
            steps_as_json(presenter.steps(state, state.to_move))
        assert not [young for young in gc.get_objects(0) if isinstance(young, Step)]
    finally:
        gc.enable()


@every_setting
def test_steps_spell_exactly_the_legal_moves(game, options):
    for state in some_states(game, options, 6)[:-1]:
        check_steps(state)


@pytest.mark.parametrize(
    ("game", "options"), [("rise", {"start": "long"}), ("spires", {"talents": "runner,mason"})]
)
def test_steps_are_sampled_where_there_are_too_many_moves_to_walk(game, options):
    states, _ = random_game(game, 1, 200, "easy", **options)
    large = list(islice((state for state in states if len(state.moves()) >= MANY_MOVES), 3))
    assert large
    for state in large:
        check_steps(state)


@every_setting
def test_a_sample_has_the_same_view_and_moves(game, options):
    for state in some_states(game, options):
        for seat in (None, *range(state.players)):
            sample = state.sample(seat, rng(seat))
            assert sample.view(seat) == json.loads(json.dumps(state.view(seat)))
            assert seat != state.to_move or sample.moves() == state.moves()


@every_setting
def test_a_forfeit_is_possible_at_any_moment(game, options):
    for state in some_states(game, options)[:-1]:
        seat = state.to_move
        after = state.forfeit(seat, "time")
        assert clifftop.parse(game, str(after)) == after
        assert after.to_move != seat
        assert after.moves() or after.result.winner != seat


@every_setting
def test_every_level_plays_a_listed_move_and_repeats_with_its_seed(game, options):
    for level in ("random", "easy", "normal", "hard"):
        for state in some_states(game, options, 4)[:-1]:
            first, second = (
                GAMES[game].bot(level, 5, Budget(None, 3000)).choose(state) for _ in "ab"
            )
            assert first == second
            assert first in state.moves()


@every_setting
def test_every_move_has_a_log_line_a_reason_and_a_picture(game, options):
    states, moves = random_game(game, 2, 120, "easy", **options)
    for (before, after), move in zip(pairwise(states), moves, strict=True):
        entry = GAMES[game].presenter.describe(before, move, after, None)
        assert (entry.seat, entry.move, str(entry.text)[-1]) == (before.to_move, move, ".")
        assert str(GAMES[game].coach.reason(before, move))
    assert ElementTree.fromstring(states[-1]._repr_svg_()).tag.endswith("svg")
    assert "\x1b[" in states[-1].to_text(0, colour=True)
    assert "\x1b[" not in states[-1].to_text()


@every_game
def test_a_finished_game_refuses_everything(game):
    over = clifftop.new(game).forfeit(1)
    move = clifftop.new(game).moves()[0]
    for act in (
        lambda: over.play(move),
        lambda: over.forfeit(0),
        lambda: GAMES[game].bot("hard").choose(over),
    ):
        with pytest.raises(clifftop.IllegalMove, match="over"):
            act()


@every_game
def test_bad_arguments_are_named(game):
    for act, words in (
        (lambda: clifftop.new(game, colour="red"), "no option 'colour'"),
        (lambda: clifftop.new(game, rules=99), "rules is 1"),
        (lambda: clifftop.new(game, seed=-1), "seed"),
        (lambda: clifftop.new(game).view(7), "no seat 7"),
        (lambda: clifftop.new(game).play(None), "text"),
        (lambda: clifftop.new(game).play("x" * 10**6), "at most"),
        (lambda: clifftop.bot(game, "brutal"), "no level"),
        (lambda: clifftop.bot(game, "hard", ms=0), "ms"),
    ):
        with pytest.raises(clifftop.InvalidInput, match=words):
            act()


@every_game
def test_each_lesson_can_be_finished_whichever_right_move_is_made(game):
    for lesson in GAMES[game].coach.LESSONS:
        states = [clifftop.parse(game, lesson.position)]
        for task in lesson.tasks:
            reached = []
            for state in states:
                right = [move for move in state.moves() if task.is_met_by(move)]
                assert right and state.to_move == 0, (lesson.title, task.ask, str(state))
                for move in right:
                    reached.append(state)
                    for step in (move, *task.reply):
                        reached[-1] = reached[-1].play(step)
            states = reached


def python(code):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout


def test_the_rules_and_easy_load_neither_numba_nor_the_server():
    code = (
        "import sys, clifftop\n"
        f"for game in {list(GAMES)}: clifftop.bot(game, 'easy').choose(clifftop.new(game))\n"
        "print({'numba', 'numpy', 'fastapi', 'sqlalchemy'} & set(sys.modules))"
    )
    assert python(code) == "set()\n"


def test_a_second_process_compiles_nothing():
    for game in GAMES.values():
        game.compile()
    code = (
        "import clifftop\nfrom numba.core import event\nfrom tests.kit import random_game\n"
        "with event.install_recorder('numba:run_pass') as passes:\n"
        f"    for game in {list(GAMES)}:\n"
        "        state = random_game(game, 1, 6)[0][-2]\n"
        "        for level in ('normal', 'hard'): clifftop.bot(game, level, ms=5).choose(state)\n"
        "print(len(passes.buffer))"
    )
    assert python(code) == "0\n"
