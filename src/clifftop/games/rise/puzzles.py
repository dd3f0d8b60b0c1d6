"""Puzzles: positions from self-play where exactly one turn wins within N, proved by full search.

A turn's two actions count as one turn in either order, if they lead to the same position.
"""

import functools
import json
import random
from importlib import resources
from typing import TYPE_CHECKING

from clifftop.core.bots import Budget
from clifftop.core.state import Json
from clifftop.games.rise import bots, engine
from clifftop.games.rise.rules import RULESETS, RiseState, new
from clifftop.games.rise.rules.ruleset import ACTIONS

if TYPE_CHECKING:
    from clifftop.games.rise.engine.prover import Prover

SHORTEST, LONGEST = 2, 4

_PLAY = Budget(None, 2000)
_SCOUT = Budget(None, 20_000)
_PROOF_NODES = 6_000_000  # a position that needs more is passed over, so answers stay quick
_RIVALS = ("easy", "easy-3", "normal", "normal-2")  # Hard's wins against itself come too slowly


@functools.cache
def shipped() -> list[Json]:
    return list(
        json.loads((resources.files("clifftop.games.rise") / "puzzles.json").read_text("utf-8"))
    )


def mine(seed: int) -> list[Json]:
    """The puzzle, if any, at the end of one game that Hard plays against a weaker level."""
    from clifftop.games.rise.engine.prover import Prover, TooHard

    history, found = _game(seed), list[Json]()
    result = history[-1].result
    for state in reversed(history[:-1]):
        if not result or state.side != result.winner or state.actions_left < ACTIONS:
            continue
        prover = Prover(_PROOF_NODES)
        try:
            deadline = prover.earliest_win(state, _deadline(state, LONGEST))
            if deadline is None:
                break
            turns = (deadline - state.turn) // 2 + 1
            if turns >= SHORTEST and _has_one_solution(prover, state, deadline):
                found.append({"position": str(state), "turns": turns, "seed": seed})
        except TooHard:
            break
    # The shorter ones would give away the end of the longest.
    return found[-1:]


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


def _has_one_solution(prover: "Prover", state: RiseState, deadline: int) -> bool:
    ends = prover.ends_of_winning_turns(state, deadline)
    first = next(ends)
    return all(end == first for end in ends)


def _game(seed: int) -> list[RiseState]:
    rng, ruleset = random.Random(seed), RULESETS[1]
    history = [new(ruleset, {"start": rng.choice(ruleset.starts).name}, seed)]
    players = [bots.make(level, rng, _PLAY) for level in ("hard", rng.choice(_RIVALS))]
    rng.shuffle(players)
    while (state := history[-1]).result is None:
        history.append(state.play(players[state.side].choose(state)))
    return history
