"""Gives Hard half a second on each of the reference's forced wins, and checks that it keeps it."""

import json
import time
from pathlib import Path

import clifftop
from clifftop.games.spires.engine.prover import Prover, TooHard
from clifftop.games.spires.rules import parse

CASES = Path(__file__).parents[2] / "tests" / "reference" / "spires-wins.json"
PROOF_NODES = 3_000_000_000
SPARE_TURNS = 2  # a slower win is still a win


def main() -> None:
    cases, listed, proved, slowest = json.loads(CASES.read_text("utf-8")), 0, 0, 0.0
    for case in cases:
        state, bot = parse(case["position"]), clifftop.bot("spires", "hard", seed=1)
        started = time.perf_counter()
        child = state.play(bot.choose(state))
        slowest = max(slowest, time.perf_counter() - started)
        if child in map(parse, case["winning_children"]):
            listed += 1
            continue
        try:
            prover, turns = (
                Prover(PROOF_NODES),
                range(case["win_in"] - 1, case["win_in"] + SPARE_TURNS),
            )
            kept = any(not prover.outlasts(child, count) for count in turns)
        except TooHard:
            kept = False
        proved += kept
        print("proved" if kept else "NOT SHOWN TO WIN", case["position"], "->", child, flush=True)
    print(f"{listed + proved} of {len(cases)} kept: {listed} listed, {proved} proved here.")
    print(f"The slowest move took {slowest:.3f} s.")


if __name__ == "__main__":
    main()
