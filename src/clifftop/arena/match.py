"""A series of games, and its score."""

import functools
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from clifftop.arena.bout import Outcome, Plan, play_game
from clifftop.arena.journal import Journal
from clifftop.arena.ratings import Sprt, rate
from clifftop.arena.workers import Workers
from clifftop.core.state import Json


class Match:
    def __init__(
        self, plan: Plan, games: int, sprt: Sprt | None = None, folder: Path | None = None
    ) -> None:
        self.plan, self.games, self._sprt = plan, games, sprt
        self._journal = Journal(folder, plan) if folder else None
        self._outcomes: dict[int, Outcome] = {}
        self.rounds: list[float] = []  # the first player's mean score in each, in order
        self.verdict = "undecided"
        for outcome in self._journal.outcomes() if self._journal else ():
            if outcome.number < games:
                self._add(outcome)

    @property
    def outcomes(self) -> list[Outcome]:
        """Once a test is decided, only the games that decided it, however many more ended."""
        decided = self.verdict != "undecided"
        limit = len(self.rounds) * len(self.plan.players) if decided else self.games
        return [self._outcomes[number] for number in sorted(self._outcomes) if number < limit]

    @property
    def played(self) -> int:
        return len(self._outcomes)

    def play(self, workers: Workers) -> Iterator[Outcome]:
        if self.verdict != "undecided":
            return
        numbers = (number for number in range(self.games) if number not in self._outcomes)
        for outcome in workers.run(functools.partial(play_game, self.plan), numbers):
            if self._journal:
                self._journal.add(outcome)
            self._add(outcome)
            yield outcome
            if self.verdict != "undecided":
                return

    def summary(self) -> Json:
        outcomes, seats = self.outcomes, range(len(self.plan.players))
        winners = Counter(outcome.winner for outcome in outcomes)
        by_seat = Counter(outcome.winning_seat for outcome in outcomes)
        summary: Json = {
            "games": len(outcomes),
            "wins": [winners[player] for player in seats],
            "draws": winners[None],
            "players": [player.name for player in self.plan.players],
            "seed": self.plan.seed,
            "wins_by_seat": [by_seat[seat] for seat in seats],
            "reasons": dict(sorted(Counter(outcome.reason for outcome in outcomes).items())),
            "forfeits": sum(len(outcome.faults) for outcome in outcomes),
        }
        if self.rounds and len(seats) == 2:
            summary["rating"] = asdict(rate(self.rounds))
        if self._sprt:
            evidence = self._sprt.evidence(self.rounds)
            summary["sprt"] = {**asdict(self._sprt), "llr": evidence, "verdict": self.verdict}
        return summary

    def _add(self, outcome: Outcome) -> None:
        self._outcomes[outcome.number], size = outcome, len(self.plan.players)
        while self.verdict == "undecided":
            first = len(self.rounds) * size
            games = [self._outcomes.get(number) for number in range(first, first + size)]
            if None in games:
                return
            scores = (1 / size if g.winner is None else g.winner == 0 for g in games if g)
            self.rounds.append(sum(scores) / size)
            if self._sprt:
                self.verdict = self._sprt.verdict(self.rounds)
