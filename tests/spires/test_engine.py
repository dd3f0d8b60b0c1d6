import pytest

import clifftop
from benchmarks.speed import signature
from clifftop.core.bots import Budget
from clifftop.games import GAMES
from clifftop.games.spires import book, engine, puzzles
from clifftop.games.spires.engine import roster
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.prover import Prover, TooHard
from clifftop.games.spires.engine.search import alphabeta
from clifftop.games.spires.rules import parse
from tests.kit import random_game, reference, rng
from tests.spires.positions import ROSTER, crowded_position, rivals_of

SPIRES = GAMES["spires"]
RICH_BANKER = "00000/00110/01200/00100/00000 b4,d2 b2,d4 e banker[40],- unlimited"


def loses_at_once(child):
    return child.result.winner == 1 if child.verdict else bool(child.winning_moves())


@pytest.mark.parametrize("rival", ROSTER)
def test_normal_and_hard_take_a_win_and_never_hand_over_one_that_they_could_stop(rival):
    chance = rng(str(rival))
    for talent in chance.choices(rivals_of(rival), k=8):
        state = crowded_position(chance, (talent, rival))
        for level in ("normal", "hard") * (state.result is None):
            after = state.play(SPIRES.bot(level, 1, Budget(None, 500)).choose(state))
            if state.winning_moves():
                assert after.result.winner == 0
            elif loses_at_once(after):
                assert all(map(loses_at_once, state.children().values())), (level, str(state))


@pytest.mark.parametrize("talent", ROSTER[1:])
def test_a_whole_game_is_played_and_every_line_of_its_analysis_is_legal(talent):
    rival = rng(talent).choice(rivals_of(talent))
    state = clifftop.new("spires", talents=f"{talent},{rival or '-'}")
    opponent = SPIRES.bot("normal-4", 1)
    while state.result is None:
        line = engine.analyse(state, Budget(None, 3000), rng()).line
        played = state
        for move in line:
            played = played.play(move)
        state = state.play(opponent.choose(state) if state.side else line[0])
    assert state.moves() == []


def test_a_rich_banker_is_searched_within_the_budget_and_nothing_is_proved():
    state = parse(RICH_BANKER)
    analysis = engine.analyse(state, Budget(None, 50_000), rng())
    assert analysis.nodes < 70_000
    assert analysis.ends_in is None
    assert state.play(analysis.move).side == 1
    with pytest.raises(TooHard):
        Prover(10**9).turns_to_win(state, 1)


def test_a_search_whose_time_ran_out_before_it_began_still_finishes_one_iteration():
    state = random_game("spires", 1, 8, "easy")[0][-1]
    searcher, position = engine.searcher_for(state, Budget()), position_of(state)
    expected, _ = searcher.think(state, Budget(None, None), depth=1)
    searcher.record["stop"] = 1
    alphabeta.deepen(searcher.record, position, 1, 20)
    assert (searcher.record["depth"], searcher.record["best_turn"]) == (1, expected)


def test_a_pairing_compiles_only_its_own_talents_and_a_bot_none_until_it_meets_them(monkeypatch):
    compiled = set()
    monkeypatch.setattr(roster, "compile_talent", compiled.add)
    SPIRES.prepare(clifftop.new("spires", talents="porter,mason"))
    assert compiled == {"porter", "mason"}
    clifftop.bot("spires", "hard")
    assert compiled == {"porter", "mason"}
    SPIRES.compile()
    assert compiled == {*ROSTER} - {None}


def test_searches_repeat_node_for_node():
    """A change that should alter nothing leaves this. One that is meant to, renews it."""
    assert signature() == 660212


@pytest.mark.parametrize(
    "case", [c for c in reference("spires-wins") if c["win_in"] <= 3], ids=lambda c: c["position"]
)
def test_short_forced_wins_are_found_and_proved(case):
    state = parse(case["position"])
    analysis = engine.analyse(state, Budget(None, 2_000_000), rng())
    assert analysis.score == 1
    assert not Prover().outlasts(state.play(analysis.move), case["win_in"] - 1)


def test_the_prover_agrees_with_the_rules_alone():
    def wins_in_two(state):
        return any(
            child.result
            or (
                not child.winning_moves()
                and all(r.winning_moves() for r in child.children().values())
            )
            for child in state.children().values()
        )

    states = [s for seed in range(6) for s in random_game("spires", seed, level="easy")[0][-5:-2]]
    expected = [bool(wins_in_two(state)) for state in states]
    assert [Prover().turns_to_win(state, 2) is not None for state in states] == expected
    assert len(set(expected)) == 2


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_level_places_near_the_middle_and_varies(level):
    openings = [tuple(random_game("spires", seed, 4, level)[1]) for seed in range(30)]
    assert len(set(openings)) > 20
    squares = [square for opening in openings for square in opening]
    assert sum(square[0] in "bcd" and square[1] in "234" for square in squares) > 0.6 * len(squares)


def test_the_opening_table_answers_every_placement():
    assert len(book._replies()) == 25 * 24 // 2


def test_there_are_300_different_puzzles_of_every_length_with_and_without_talents():
    shipped = puzzles.shipped()
    kinds = {(puzzle["turns"], any(parse(puzzle["position"]).talents)) for puzzle in shipped}
    assert len({puzzle["position"] for puzzle in shipped}) == len(shipped) >= 300
    assert kinds == {(turns, talented) for turns in range(2, 7) for talented in (False, True)}
    # Links name a puzzle by its number, so new ones go after the released ones.
    assert [(shipped[n]["turns"], shipped[n]["seed"]) for n in (0, 361)] == [(2, 7), (6, 852)]


@pytest.mark.parametrize("turns", range(2, 7))
def test_puzzles_have_one_winning_move_and_take_all_their_turns(turns):
    for puzzle in rng().sample([p for p in puzzles.shipped() if p["turns"] == turns], 4):
        state = parse(puzzle["position"])
        assert len(Prover().winning_moves(state, turns)) == 1
        for left in range(turns, 0, -1):
            assert state.result is None
            move = puzzles.solution(state, left)
            answer = puzzles.answer(state, move, left)
            assert answer["right"]
            state = state.play(move).play(answer["reply"]) if answer["reply"] else state.play(move)
        assert state.result.winner == parse(puzzle["position"]).side
