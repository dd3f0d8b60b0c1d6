"""A series of games, and its score."""

import functools
import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from clifftop.arena.journal import Journal
from clifftop.arena.playing import Outcome, Plan, fingerprint, play_game
from clifftop.arena.ratings import Sprt, rate
from clifftop.arena.talents import talent_scores
from clifftop.arena.workers import Workers
from clifftop.core.state import Json


class Match:
    def __init__(
        self, plan: Plan, games: int, sprt: Sprt | None = None, folder: Path | None = None
    ) -> None:
        self.plan, self.games, self._sprt = plan, games, sprt
        self._journal = Journal(folder, plan) if folder else None
        self._outcomes: dict[int, Outcome] = {}
        self._fingerprints: dict[int, bytes] = {}
        self._counted: set[bytes] = set()
        self._scored = 0  # the games of the whole rounds so far
        # The first player's mean score in each round, in order, over the games that are no repeats.
        self.rounds: list[float] = []
        self.verdict = "undecided"
        for outcome in self._journal.outcomes() if self._journal else ():
            if outcome.number < games:
                self._score(outcome)

    @property
    def outcomes(self) -> list[Outcome]:
        """Once a test is decided, only the games that decided it, however many more ended."""
        limit = self.games if self.verdict == "undecided" else self._scored
        return [self._outcomes[number] for number in sorted(self._outcomes) if number < limit]

    @property
    def played(self) -> int:
        return len(self._outcomes)

    @property
    def missing(self) -> Iterator[int]:
        """The numbers of the games that are still to be played."""
        return (number for number in range(self.games) if number not in self._outcomes)

    @property
    def distinct(self) -> list[Outcome]:
        """One of each different game."""
        return list({self._fingerprints[each.number]: each for each in self.outcomes}.values())

    def add(self, outcome: Outcome) -> None:
        if self._journal:
            self._journal.add(outcome)
        self._score(outcome)

    def play(self, workers: Workers) -> Iterator[Outcome]:
        if self.verdict != "undecided":
            return
        for outcome in workers.run(functools.partial(play_game, self.plan), self.missing):
            self.add(outcome)
            yield outcome
            if self.verdict != "undecided":
                return

    def summary(self) -> Json:
        outcomes, seats = self.outcomes, range(len(self.plan.players))
        winners = Counter(outcome.winner for outcome in outcomes)
        by_seat = Counter(outcome.winning_seat for outcome in outcomes)
        causes = sorted(cause for outcome in outcomes for cause in map(tuple, outcome.causes))
        summary: Json = {
            "games": len(outcomes),
            "distinct": len(self.distinct),
            "wins": [winners[player] for player in seats],
            "draws": winners[None],
            "players": self.plan.names,
            "seed": self.plan.seed,
            "wins_by_seat": [by_seat[seat] for seat in seats],
            "reasons": dict(sorted(Counter(outcome.reason for outcome in outcomes).items())),
            "forfeits": sum(len(outcome.faults) for outcome in outcomes),
            "forfeits_by_player": [
                dict(Counter(cause for whose, cause in causes if whose == player))
                for player in seats
            ],
        }
        if talents := talent_scores(self.plan, outcomes):
            summary["talents"] = talents
        if self.rounds and len(seats) == 2:
            summary["rating"] = asdict(rate(self.rounds))
        if self._sprt:
            evidence = self._sprt.evidence(self.rounds)
            summary["sprt"] = {**asdict(self._sprt), "llr": evidence, "verdict": self.verdict}
        return summary

    def _score(self, outcome: Outcome) -> None:
        self._outcomes[outcome.number], size = outcome, len(self.plan.players)
        self._fingerprints[outcome.number] = fingerprint(self.plan, outcome)
        while self.verdict == "undecided":
            numbers = range(self._scored, self._scored + size)
            if not all(number in self._outcomes for number in numbers):
                return
            self._scored += size
            # A game that is played again is no new evidence.
            new = [n for n in numbers if self._fingerprints[n] not in self._counted]
            self._counted.update(self._fingerprints[n] for n in new)
            if winners := [self._outcomes[n].winner for n in new]:
                self.rounds.append(
                    statistics.fmean(1 / size if won is None else won == 0 for won in winners)
                )
                if self._sprt:
                    self.verdict = self._sprt.verdict(self.rounds)
