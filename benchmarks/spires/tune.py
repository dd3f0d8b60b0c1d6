"""Tunes the values of `search/tuning.py` by SPSA, and then tests them against the shipped by SPRT.

It prints the values, and changes no file.
"""

import functools
import hashlib
import random
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.common import Log, arguments, print_table, write_elo, write_score
from benchmarks.spires import duels, tunable
from benchmarks.spires.spsa import Spsa
from clifftop.arena.ratings import Sprt, rate
from clifftop.arena.workers import Workers, open_workers
from clifftop.core.bots import Budget
from clifftop.core.state import Json
from clifftop.games.spires import GAME, engine

_PLACING = Budget(None, 20_000)


class Conditions(NamedTuple):
    talents: str
    budget: Budget


class Round(NamedTuple):
    """Two sets of values play one opening from both sides."""

    number: int
    values: tuple[Sequence[int], Sequence[int]]


def play_round(conditions: Conditions, purpose: str, match: Round) -> Json:
    tunable.install()
    rng, budget = random.Random(f"{purpose} {match.number}"), conditions.budget
    options = {"rules": GAME.newest_rules, "talents": conditions.talents}
    dealt = GAME.new(options, rng.getrandbits(64))
    tunable.use(list(tunable.SHIPPED.values()))
    start = duels.opening(dealt.talents, engine.searcher_for(dealt, _PLACING), _PLACING, rng)

    def embers_score(values: Sequence[Sequence[int]]) -> float:
        searchers = [engine.searcher_for(start, budget) for _ in values]
        return duels.duel(start, searchers, budget, rng, lambda seat: tunable.use(values[seat]))

    points = embers_score(match.values) + 1 - embers_score(match.values[::-1])
    return {"number": match.number, "score": points / 2}


def tune(workers: Workers, conditions: Conditions, trials: int, log: Log) -> list[int]:
    spsa = Spsa(list(tunable.SHIPPED.values()), trials)
    for entry in log.entries:
        spsa.learn(**entry)
    done = {entry["number"] for entry in log.entries}
    # Each trial is made only when a worker is about to be free, from the values as they are then.
    rounds = (Round(number, spsa.trial(number)) for number in range(trials) if number not in done)
    for entry in workers.run(functools.partial(play_round, conditions, "tune"), rounds):
        log.add(entry)
        spsa.learn(**entry)
        if len(log.entries) % 100 == 0:
            print(len(log.entries), "trials:", *map(round, spsa.values), flush=True)
    return [round(value) for value in spsa.values]


def test(
    workers: Workers, conditions: Conditions, tuned: list[int], sprt: Sprt, most: int, log: Log
) -> list[float]:
    """The tuned values' score in each round, until the test is decided."""
    done = {entry["number"] for entry in log.entries}
    scores = [entry["score"] for entry in log.entries]
    values = tuned, list(tunable.SHIPPED.values())
    rounds = (Round(number, values) for number in range(most) if number not in done)
    results = workers.run(functools.partial(play_round, conditions, "test"), rounds)
    while sprt.verdict(scores) == "undecided" and (entry := next(results, None)):
        log.add(entry)
        scores.append(entry["score"])
        if len(scores) % 100 == 0:
            print(f"{2 * len(scores)} games: LLR {sprt.evidence(scores):+.2f}", flush=True)
    return scores


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--talents", default="off", help="off, dealt, or a pair")
    parser.add_argument("--ms", type=int, help="for a turn; 20 by default")
    parser.add_argument("--nodes", type=int, help="for a turn, instead")
    parser.add_argument("--games", type=int, default=4000, help="to tune with")
    parser.add_argument("--sprt", type=Sprt.read, default="0,10", metavar="LOW,HIGH")
    parser.add_argument("--test-games", type=int, default=4000, help="the most for the SPRT")
    parser.add_argument("--test-ms", type=int, help="for a turn of the SPRT, if that differs")
    given = parser.parse_args()
    budget = Budget.of(given.ms or (None if given.nodes else 20), given.nodes)
    tuning = Conditions(given.talents, budget)
    testing = Conditions(given.talents, Budget.of(given.test_ms) if given.test_ms else budget)
    tunable.use_own_cache()
    with open_workers(given.workers) as workers:
        log = Log(given.keep, _name("tune", tuning, tunable.SHIPPED))
        tuned = tune(workers, tuning, given.games // 2, log)
        for (name, old), new in zip(tunable.SHIPPED.items(), tuned, strict=True):
            if new != old:
                print(f"{name} = {new}  # was {old}", flush=True)
        log = Log(given.keep, _name("test", testing, tunable.SHIPPED, tuned))
        scores = test(workers, testing, tuned, given.sprt, given.test_games // 2, log)
    if scores:
        rating, evidence = rate(scores), f"{given.sprt.evidence(scores):+.2f}"
        row = (2 * len(scores), write_score(rating), write_elo(rating), evidence)
        print_table(("Games", "Score", "Elo", "LLR", "SPRT"), [(*row, given.sprt.verdict(scores))])


def _name(purpose: str, *facts: object) -> str:
    """Games under other conditions, or with other values, go into another log."""
    return f"spires-{purpose}-{hashlib.sha256(repr(facts).encode()).hexdigest()[:8]}"


if __name__ == "__main__":
    main()
