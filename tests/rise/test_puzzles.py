import pytest

from clifftop.games.rise import puzzles
from clifftop.games.rise.engine.prover import Prover, TooHard
from clifftop.games.rise.rules import parse, tactics
from clifftop.games.rise.rules.actions import SACRIFICES
from tests.kit import random_game, rng


def is_won(state, deadline):
    """By the rules alone."""
    attacker = (deadline - 1) % 2
    if state.result:
        return state.result.winner == attacker and state.turn <= deadline
    if state.turn == deadline:
        return tactics.winning_action(state) is not None
    verdicts = (is_won(state.play(move), deadline) for move in state.moves())
    return any(verdicts) if state.side == attacker else all(verdicts)


def test_the_prover_agrees_with_the_rules():
    games = (random_game("rise", seed, 9)[0] for seed in range(30))
    states = [game[-2] for game in games if game[-2].actions_left == 1 and game[-2].turn > 2]
    cases = [(state, state.turn + ahead) for state in states[:12] for ahead in (1, 2)]
    verdicts = [is_won(*case) for case in cases]
    assert [Prover().is_won(*case) for case in cases] == verdicts
    assert set(verdicts) == {True, False}


def test_a_proof_past_its_limit_gives_no_answer():
    state = random_game("rise", 1, 30, "normal", start="long")[0][-1]
    with pytest.raises(TooHard):
        Prover(1000).is_won(state, state.turn + 4)


def test_there_are_100_different_puzzles():
    shipped = puzzles.shipped()
    assert len({puzzle["position"] for puzzle in shipped}) == len(shipped) >= 100
    # Links name a puzzle by its number, so new ones go after the released ones.
    assert [(shipped[n]["turns"], shipped[n]["seed"]) for n in (0, 119)] == [(2, 0), (2, 339)]


def test_easy_puzzles_take_both_actions_of_one_turn_and_begin_with_no_sacrifice():
    easy = [each for each in puzzles.shipped() if puzzles.difficulty(each) == "easy"]
    assert puzzles.mine_easy(easy[0]["seed"]) == easy[:1]
    for puzzle in easy:
        state = parse(puzzle["position"])
        after = state.after(first := tactics.winning_action(state))
        assert first.kind not in SACRIFICES and after.result is None
        assert after.after(tactics.winning_action(after)).result.winner == state.side


@pytest.mark.parametrize("turns", sorted({puzzle["turns"] for puzzle in puzzles.shipped()}))
def test_puzzles_have_one_winning_turn_and_take_all_their_turns(turns):
    puzzle = rng().choice([each for each in puzzles.shipped() if each["turns"] == turns])
    first = state = parse(puzzle["position"])
    deadline = first.turn + 2 * (turns - 1)
    assert len(set(Prover().ends_of_winning_turns(first, deadline))) == 1
    while state.result is None:
        left = (deadline - state.turn) // 2 + 1
        move = puzzles.solution(state, left)
        answer = puzzles.answer(state, move, left)
        assert answer["right"]
        for action in filter(None, (move, answer["reply"], *answer["rest"])):
            state = state.play(action)
    assert (state.result.winner, state.turn) == (first.side, deadline)
