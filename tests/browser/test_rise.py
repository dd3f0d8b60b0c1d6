"""Rise's own variant, and its puzzles, whose turns have two actions."""

import clifftop
from clifftop.games.rise import puzzles
from clifftop.games.rise.rules.ruleset import VARIANTS
from tests.kit import record_of
from tests.rise.boards import board

DECIDING = VARIANTS["towers"]


def test_the_variant_is_offered_as_our_own_and_counts_the_turns(screen):
    user = screen().visit()
    user.press("Play Rise")
    user.choose("Towers")
    user.sees(f"Our own variant, from a line of twelve tiles. From turn {DECIDING} on")
    user.check()
    user.press("Start")
    user.sees(f"of {DECIDING}")
    assert str(user.table.state).endswith("variant:towers")


def test_a_win_by_a_lead_is_told_as_one(screen):
    counts = f"{DECIDING} 1 {DECIDING}"
    state = board(ember="0,0", tide="2,0", towers="1,0e2 3,0t1", counts=counts, variant="towers")
    user = screen()
    user.sit(user.server.load(record_of("rise", [], position=state)))
    user.sees("Most layers wins")
    user.play("tile 2,1")
    user.sees("led by 2 layers to 1")


def test_a_puzzle_takes_both_actions_before_the_defence_answers(screen):
    user = screen().visit()
    user.press("Today’s easy Rise puzzle")
    user.sees("wins in 1 turn. There is only one solution")
    user.check()
    states = (clifftop.parse("rise", puzzle["position"]) for puzzle in puzzles.shipped())
    number, state = next((n, state) for n, state in enumerate(states, 1) if not state.towers)
    user.visit(f"puzzle/rise/{number}").sees("wins in 2 turns")
    user.make(state, next(m for m in state.moves() if not puzzles.answer(state, m, 2)["right"]))
    user.press("Try again")
    for said in (
        "wins in 2 turns. Right so far",
        "wins in 1 turn. Right. Your rival made the best",
    ):
        move = puzzles.solution(state, 2)
        user.make(state, move)
        user.sees(said)
        answer = puzzles.answer(state, move, 2)
        for action in filter(None, (move, answer["reply"], *answer["rest"])):
            state = state.play(action)
    while state.result is None:
        user.make(state, move := puzzles.solution(state, 1))
        if (state := state.play(move)).result is None:
            user.sees("Right so far")
    user.sees("Solved!")
