"""Puzzles: positions where exactly one turn wins within N, proved by full search.

A turn's two actions count as one turn in either order, if they lead to the same position.
"""

import functools
import json
import random
from collections.abc import Iterator
from importlib import resources
from itertools import chain

from clifftop.core.bots import Budget
from clifftop.core.parts import Difficulty
from clifftop.core.state import Json
from clifftop.games.rise import engine
from clifftop.games.rise.composing import compose
from clifftop.games.rise.rules import RiseState, tactics
from clifftop.games.rise.rules.actions import SACRIFICES
from clifftop.games.rise.rules.ruleset import ACTIONS

SHORTEST, LONGEST = 2, 3

_SCOUT = Budget(None, 20_000)
_PROOF_NODES = 3_000_000  # a position that needs more is passed over, so answers stay quick
_POSITIONS_A_SEED = 40
_EASY_POSITIONS_A_SEED = 400


@functools.cache
def shipped() -> list[Json]:
    return list(
        json.loads((resources.files("clifftop.games.rise") / "puzzles.json").read_text("utf-8"))
    )


def prepare() -> None:
    from clifftop.games.rise.engine import prover

    prover.compile_proof()


def difficulty(puzzle: Json) -> Difficulty:
    return "hard" if puzzle["turns"] >= SHORTEST else "easy"


def mine(seed: int) -> list[Json]:
    """The first puzzle, if any, among some composed positions. One seed in five has towers."""
    rng = random.Random(seed)
    for _ in range(_POSITIONS_A_SEED):
        state = compose(rng, with_towers=seed % 5 == 0)
        if not state.new_towers() and (turns := _turns_of_puzzle(state)):
            return [{"position": str(state), "turns": turns, "seed": seed}]
    return []


def mine_easy(seed: int) -> list[Json]:
    """The first composed position, if any, that one turn wins, and only with both its actions.

    The turn begins with no sacrifice, which is hard to see. It takes one worker or two, by seed.
    """
    from clifftop.games.rise.engine.prover import Prover

    rng, taken = random.Random(seed), 1 + seed % 2
    for _ in range(_EASY_POSITIONS_A_SEED):
        state = compose(rng, with_towers=False, defenders=(taken, taken))
        first = None if state.new_towers() else tactics.winning_action(state)
        if first is None or first.kind in SACRIFICES or state.after(first).result:
            continue
        if _all_alike(Prover().ends_of_winning_turns(state, state.turn)):
            return [{"position": str(state), "turns": 1, "seed": seed}]
    return []


def answer(state: RiseState, move: str, turns: int) -> Json:
    """Whether `move` wins within `turns`. If it ends the turn, the defence that lasts longest."""
    from clifftop.games.rise.engine.prover import Prover

    prover, deadline, after = Prover(), _deadline(state, turns), state.play(move)
    right, defence = prover.is_won(after, deadline), list[str]()
    while after.to_move == 1 - state.side:
        likeliest = engine.analyse(after, _SCOUT, random.Random(0)).move
        defence.append(prover.stiffest_defence(after, deadline, likeliest))
        after = after.play(defence[-1])
    return {"right": right, "reply": next(iter(defence), None), "rest": defence[1:]}


def solution(state: RiseState, turns: int) -> str | None:
    from clifftop.games.rise.engine.prover import Prover

    prover = Prover()
    quickest = prover.earliest_win(state, _deadline(state, turns))
    if quickest is None or state.result:
        return None
    likeliest = engine.analyse(state, _SCOUT, random.Random(0)).move
    is_right = prover.is_won(state.play(likeliest), quickest)
    return likeliest if is_right else next(prover.winning_actions(state, quickest))


def _deadline(state: RiseState, turns: int) -> int:
    return state.turn + 2 * (turns - 1)


def _turns_of_puzzle(state: RiseState) -> int | None:
    from clifftop.games.rise.engine.prover import Prover, TooHard

    scouted = engine.analyse(state, _SCOUT, random.Random(0))
    if scouted.score < 1 or (scouted.ends_in or 0) > ACTIONS * (2 * LONGEST - 1):
        return None
    prover = Prover(_PROOF_NODES)
    try:
        deadline = prover.earliest_win(state, _deadline(state, LONGEST))
        if deadline is None or deadline < _deadline(state, SHORTEST):
            return None
        # Most other ways to win begin as the scout's does, so those are tried first.
        ends = chain.from_iterable(
            prover.ends_of_winning_turns(start, deadline)
            for start in (state.play(scouted.move), state)
        )
        return (deadline - state.turn) // 2 + 1 if _all_alike(ends) else None
    except TooHard:
        return None


def _all_alike(ends: Iterator[RiseState]) -> bool:
    first = next(ends)
    return all(end == first for end in ends)
