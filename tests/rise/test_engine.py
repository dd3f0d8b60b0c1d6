from dataclasses import replace

import pytest

import clifftop
from clifftop.core.bots import Budget
from clifftop.engine.native.grid import wrapped
from clifftop.games import GAMES
from clifftop.games.rise import engine
from clifftop.games.rise.engine import bridge, movegen, search
from clifftop.games.rise.engine.position import KINDS, SECOND, SOURCE, TARGET
from clifftop.games.rise.rules import tactics
from clifftop.games.rise.rules.actions import read_action
from tests.kit import played, random_game, reference, rng
from tests.rise.boards import RING, board

RISE, REFERENCE = GAMES["rise"], reference("rise-games")


@pytest.mark.parametrize("case", REFERENCE["perft"], ids=str)
def test_the_reference_counts(case):
    state = clifftop.new("rise", **case["options"])
    assert [engine.perft(state, depth + 1) for depth in range(len(case["counts"]))] == case[
        "counts"
    ]


def numbered(move):
    kind, cells = read_action(move)
    fields = [*(SOURCE, SECOND)[: len(cells) - 1], TARGET]
    return KINDS.index(kind) + sum(
        wrapped(cell) << field for cell, field in zip(cells, fields, strict=False)
    )


@pytest.mark.parametrize("game", REFERENCE["games"], ids=lambda game: game["about"][:40])
def test_it_follows_a_reference_game_as_the_rules_do(game):
    engine.prepare("base")
    state = clifftop.new("rise", **game["options"])
    record, position = bridge.load(state)
    table = search.transposition.TranspositionTable(4)
    table.attach(record)
    for move, legal in zip(game["moves"], game["legal"], strict=True):
        assert movegen.perft(record, position, 1) == legal
        state, (position, _) = state.play(move), search.follow(record, position, numbered(move))
        assert (position.turn, position.actions_left, position.last_progress) == (
            state.turn,
            state.actions_left,
            state.last_progress,
        )
        layers = (
            position.own_towers | position.rival_towers,
            position.nearly_finished,
            position.finished,
        )
        assert sum(mask.bit_count() for mask in layers) == sum(
            tower.layers for tower in state.towers
        )
    assert movegen.perft(record, position, 1) == 0


def wins_this_turn(state, seat):
    """By trying everything."""
    if state.result or state.side != seat:
        return bool(state.result) and state.result.winner == seat
    few_enough = len(state.rivals) <= state.actions_left
    return few_enough and any(wins_this_turn(state.play(move), seat) for move in state.moves())


def sharp_positions(count):
    games = (
        random_game("rise", seed, 60, start=("single", "long")[seed % 2])[0]
        for seed in range(count)
    )
    return [state for states in games for state in states[2:-1:3] if len(state.tiles) < 22]


def test_the_tactics_and_hard_see_every_win_within_a_turn():
    states = sharp_positions(16)
    winnable = [wins_this_turn(state, state.side) for state in states]
    assert [tactics.winning_action(state) is not None for state in states] == winnable
    assert sum(winnable) > 10
    for state in (state for state, wins in zip(states, winnable, strict=True) if wins):
        assert after_hards_turn(state).result.winner == state.side


def after_hards_turn(state):
    seat, hard = state.side, RISE.bot("hard", 1, Budget(None, 1))
    while state.to_move == seat:
        state = state.play(hard.choose(state))
    return state


def test_hard_never_allows_a_win_that_it_could_prevent():
    for state in sharp_positions(24):
        assert tactics.is_lost(after_hards_turn(state), state.side) == tactics.is_lost(
            state, state.side
        ), str(state)


def test_hard_breaks_the_ring_of_a_winning_tower_and_survives():
    state = board(ember="3,0 4,0 5,0 6,0 3,1", tide=RING, empty="2,0", towers="0,0t2 7,0t3 8,0t3")
    assert not tactics.is_lost(after_hards_turn(state), 0)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_lays_a_tile_and_then_jumps_onto_it(level):
    state, bot = board(ember="0,0", tide="1,0"), RISE.bot(level, 1, Budget(None, 1000))
    first = bot.choose(state)
    assert (first, bot.choose(state.play(first))) == ("tile 2,0", "jump 0,0 2,0")


def test_easy_does_not_spring_the_third_turn_trap():
    trap = played(clifftop.new("rise"), "place 0,0", "tile 1,0", "place 1,0", "tile 1,1")
    assert tactics.winning_action(trap)
    for seed in range(20):
        easy = RISE.bot("easy", seed)
        half = trap.play(easy.choose(trap))
        assert half.play(easy.choose(half)).result is None


def test_the_jump_marks_are_what_a_whole_turn_can_do():
    for seed in range(12):
        state = random_game("rise", seed, 14, "easy")[0][-1]
        state, found = replace(state, actions_left=2), set()
        for move in state.moves():
            found |= {read_action(move).captured} if move.startswith("jump") else set()
            found |= {jump.captured for jump in tactics.jumps(state.play(move))}
        assert set(tactics.jumpable(state, 1 - state.side)) == found, str(state)


def test_the_warning_is_for_an_action_that_lets_the_rival_win():
    state = played(clifftop.new("rise"), "place 0,0", "tile 1,0", "place 1,0")
    assert "last worker" in str(RISE.presenter.warning(state, "tile 1,1"))
    assert RISE.presenter.warning(clifftop.new("rise", start="long"), "place 0,0") is None
    towers = board(ember="2,0", tide=RING, towers="0,0t2 3,0t3 4,0t3")
    assert "last tower" in str(RISE.presenter.warning(towers, "tile 2,1"))


def test_a_search_is_not_drowned_by_thousands_of_sacrifices():
    state = board(
        ember=" ".join(f"{q},0" for q in range(25)),
        tide="25,0 26,0 27,0",
        empty=" ".join(f"{q},1" for q in range(30)),
    )
    assert len(state.moves()) > 9000
    assert engine.analyse(state, Budget(None, 100_000), rng()).depth >= 4
