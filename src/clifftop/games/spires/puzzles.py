"""Puzzles: positions from self-play where exactly one turn wins within N, proved by full search."""

import functools
import json
import random
from importlib import resources

from clifftop.core.bots import Budget
from clifftop.core.parts import Difficulty
from clifftop.core.state import Json
from clifftop.games.spires import engine
from clifftop.games.spires.rules import RULESETS, new, parse
from clifftop.games.spires.rules.state import SpiresState

SHORTEST, LONGEST = 2, 6
_SHORTEST_HARD = 4

_PLAY = Budget(None, 3000)
_HASTY_PLAY = Budget(None, 200)  # its games end sooner, on boards with less to look at
_SCOUT = Budget(None, 60_000)
_PROOF_NODES = 12_000_000  # a position that needs more is passed over, so answers stay quick


@functools.cache
def shipped() -> list[Json]:
    return list(
        json.loads((resources.files("clifftop.games.spires") / "puzzles.json").read_text("utf-8"))
    )


def prepare() -> None:
    from clifftop.games.spires.engine import prover

    prover.compile_proof(has_talents=False)
    prover.compile_proof(has_talents=True)


def difficulty(puzzle: Json) -> Difficulty | None:
    """An easy one has no talents, which a newcomer would have to read up on first."""
    if puzzle["turns"] == SHORTEST and not any(parse(puzzle["position"]).talents):
        return "easy"
    return "hard" if puzzle["turns"] >= _SHORTEST_HARD else None


def mine(seed: int) -> list[Json]:
    """The puzzles in one game of self-play. Two seeds in five have talents."""
    return _mine(seed, "dealt" if seed % 5 < 2 else "off", _PLAY, LONGEST)


def mine_easy(seed: int) -> list[Json]:
    return _mine(seed, "off", _HASTY_PLAY, SHORTEST)


def _mine(seed: int, talents: str, budget: Budget, longest: int) -> list[Json]:
    from clifftop.games.spires.bots.searching import Hard
    from clifftop.games.spires.engine.prover import Prover, TooHard

    rng, found = random.Random(seed), list[Json]()
    state = new(RULESETS[1], {"supply": "box", "talents": talents}, seed)
    engine.prepare(engine.variant(state))
    player, history = Hard(rng, budget), []
    while state.result is None:
        history.append(state)
        state = state.play(player.choose(state))
    prover, scout = Prover(_PROOF_NODES), engine.searcher_for(state, _SCOUT)
    # The winner's turns, from the last but one back, for as long as they are quick wins.
    for position in [p for p in history if p.side == state.result.winner and p.phase == "play"][
        ::-1
    ]:
        if position.winning_moves():
            continue
        best = scout.analyse(position, _SCOUT)
        if best.score < 1 or best.ends_in is None or best.ends_in > 2 * longest + 1:
            break
        try:
            turns = prover.turns_to_win(position, longest)
            forced = position.winning_squares(1 - position.side)
            if (
                turns
                and turns >= SHORTEST
                and not forced
                and len(prover.winning_moves(position, turns)) == 1
            ):
                found.append({"position": str(position), "turns": turns, "seed": seed})
        except TooHard:
            break
    # The shorter ones would give away the end of the longest.
    return found[-1:]


def answer(state: SpiresState, move: str, turns: int) -> Json:
    """Whether `move` wins within `turns`, and if so the defence that holds out longest."""
    from clifftop.games.spires.engine.prover import Prover

    after = state.play(move)
    if after.result is not None:
        return {"right": after.result.winner == state.side, "reply": None}
    holds, reply = Prover().stiffest_defence(after, turns - 1)
    return {"right": not holds, "reply": reply}


def solution(state: SpiresState, turns: int) -> str | None:
    from clifftop.games.spires.engine.prover import Prover

    prover = Prover()
    quickest = prover.turns_to_win(state, turns)
    return prover.winning_moves(state, quickest, 1)[0] if quickest else None
