"""Plays Hard against an outside engine, given as a command that speaks the engine protocol."""

import argparse
import random
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

from benchmarks.common import arguments, played, print_table, write_elo, write_score
from benchmarks.spires import talents_among
from clifftop.arena.playing import Outcome
from clifftop.arena.ratings import rate
from clifftop.arena.workers import Workers, open_workers
from clifftop.core.state import Json
from clifftop.games.spires import GAME, odds
from clifftop.games.spires.rules.rulesets import FIRST_RULESET, RULESETS
from clifftop.games.spires.rules.talents import TALENTS, may_meet

OPENING = 6  # four builders placed, and a turn each, by Easy
_HARD, _PEER = 0, 1


def talent_pairings() -> list[str]:
    """All of them. The first half has every two different talents meet."""
    names = list(FIRST_RULESET.pool)
    return [
        f"{ember},{names[(number + gap) % len(names)]}"
        for gap in range(1, len(names) + 1)
        for number, ember in enumerate(names)
    ]


def fair_pairings(names: Sequence[str], count: int, seed: int) -> Counter[tuple[str, ...]]:
    """How many openings each gets, so that the talents play about equally often.

    They are the newest ruleset's deals. A talent with none among `names` plays where it measures
    fair.
    """
    even = [
        pair
        for pair in permutations(names, 2)
        if may_meet(*pair) and odds.FAIR[0] <= odds.first_player_chance(*pair) <= odds.FAIR[1]
    ]
    dealt = set(even) & set(RULESETS[GAME.newest_rules].deals)
    undealt = set(names).difference(*dealt)
    fair = [pair for pair in even if pair in dealt or undealt & set(pair)]
    random.Random(seed).shuffle(fair)
    chosen, turns = Counter[tuple[str, ...]](), Counter[str]()
    for _ in range(count if fair else 0):
        pair = min(fair, key=lambda two: (sorted(turns[name] for name in two), chosen[two]))
        chosen[pair] += 1
        turns.update(pair)
    return chosen


def hards_scores(outcomes: Iterable[Outcome]) -> dict[int, float]:
    """By game. One that the peer forfeits is left out: its rules differ a little from ours."""
    return {
        outcome.number: 0.5 if outcome.winner is None else float(outcome.winner == _HARD)
        for outcome in outcomes
        if all(player != _PEER for player, _ in outcome.causes)
    }


def play_fair(workers: Workers, given: argparse.Namespace) -> None:
    names = talents_among(given.among)
    pairings = fair_pairings(names, max(given.games // 2, 1), given.seed)
    rounds: dict[tuple[int, int], list[float]] = defaultdict(list)
    by_talent: dict[tuple[str, int], list[float]] = defaultdict(list)  # and by who has it
    left_out = Counter[str]()
    for seed, (pair, openings) in enumerate(pairings.items(), given.seed):
        options: Json = {"talents": ",".join(pair), "supply": "unlimited"}
        opening = sum(TALENTS[name].builders for name in pair) + 2
        players, games = ["hard", f"cmd:{given.command}"], 2 * openings
        match = played(
            workers, given.keep, "spires", players, games, options, opening, given.ms, seed
        )
        left_out.update(match.summary()["forfeits_by_player"][_PEER])
        for number, score in hards_scores(match.outcomes).items():
            rounds[seed, number // 2].append(score)
            for seat, name in enumerate(pair):
                by_talent[name, (seat + number) % 2].append(score)
    rows = [(name, *(_points(by_talent[name, who]) for who in (_HARD, _PEER))) for name in names]
    print_table(("Talent", "Hard’s points with it", "Hard’s points against it"), rows)
    if rounds:
        rating = rate([statistics.fmean(scores) for scores in rounds.values()])
        games, causes = sum(map(len, rounds.values())), dict(left_out) or 0
        print_table(
            ("ms", "Pairings", "Games", "Score", "Elo", "Left out"),
            [(given.ms, len(pairings), games, write_score(rating), write_elo(rating), causes)],
        )


def _points(scores: Sequence[float]) -> str:
    return f"{sum(scores):g} of {len(scores)}"


def play_all(workers: Workers, given: argparse.Namespace) -> None:
    pairings = talent_pairings()[: max(given.games // 2, 1)] if given.talents else ["off"]
    each, players = max(given.games // len(pairings) // 2, 1) * 2, ["hard", f"cmd:{given.command}"]
    rounds: list[float] = []
    games = forfeits = 0
    for seed, talents in enumerate(pairings, given.seed):
        options: Json = {"talents": talents, "supply": "unlimited"}
        match = played(
            workers, given.keep, "spires", players, each, options, OPENING, given.ms, seed
        )
        rounds += match.rounds
        games += match.summary()["distinct"]
        forfeits += match.summary()["forfeits"]
    rating = rate(rounds)
    print_table(
        ("ms", "Games", "Score", "Elo", "Forfeits"),
        [(given.ms, games, write_score(rating), write_elo(rating), forfeits)],
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("command")
    parser.add_argument("--ms", type=int, default=100)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1, help="for the openings")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--talents", action="store_true", help="spread over the 100 pairings")
    mode.add_argument("--among", metavar="A,B,C", help="fair pairings of these talents")
    given = parser.parse_args()
    with open_workers(given.workers) as workers:
        (play_fair if given.among else play_all)(workers, given)


if __name__ == "__main__":
    main()
