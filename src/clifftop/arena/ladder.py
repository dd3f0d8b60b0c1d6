"""Places a bot on a game's ladder of levels, by playing those nearest to it."""

import math
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate

from clifftop.arena.match import Match
from clifftop.arena.players import Player
from clifftop.arena.playing import Outcome, Plan, derive_seed, play_labelled
from clifftop.arena.ratings import elo_of, score_of
from clifftop.arena.workers import Workers
from clifftop.core.bots import RANDOM, Budget
from clifftop.core.game import Game
from clifftop.core.state import Json

_TIGHT = 200  # the widest interval that tells a step from its neighbours, in Elo
_REACH = 400  # how far beyond either end of the ladder a bot is looked for
_GRAIN = 5
_ROUND = 2  # games, one in each seat


def level_elos(game: Game) -> dict[str, float]:
    """The weakest first. Random is 0, and each step adds what it scored against the one below."""
    scores = game.measured["ladder"]["scores"]
    elos = accumulate(map(elo_of, scores.values()), initial=0.0)
    return dict(zip([RANDOM.name, *scores], elos, strict=True))


@dataclass(frozen=True, slots=True)
class Estimate:
    """The median and the middle 95% of the Elo that the games make likely."""

    elo: int
    elo_low: int
    elo_high: int


def estimate(elos: Mapping[str, float], results: Mapping[str, tuple[float, int]]) -> Estimate:
    """`results` are the points and the games against each level."""
    grid = range(-_REACH, round(max(elos.values())) + _REACH, _GRAIN)
    fits = [
        sum(
            points * math.log(score_of(elo - elos[level]))
            + (games - points) * math.log(score_of(elos[level] - elo))
            for level, (points, games) in results.items()
        )
        for elo in grid
    ]
    best = max(fits)
    below = list(accumulate(math.exp(fit - best) for fit in fits))

    def quantile(share: float) -> int:
        return next(elo for elo, mass in zip(grid, below, strict=True) if mass >= share * below[-1])

    return Estimate(quantile(0.5), quantile(0.025), quantile(0.975))


class Gauntlet:
    """One bot’s matches against the levels that it meets. `plan` has it as its one player."""

    def __init__(self, game: Game, plan: Plan, games: int) -> None:
        self.plan, self.games, self.elos = plan, games, level_elos(game)
        self._matches: dict[str, Match] = {}
        self.estimate = estimate(self.elos, {})
        self._is_out_of_time = False

    @property
    def played(self) -> int:
        return sum(match.played for match in self._matches.values())

    @property
    def nearest(self) -> str:
        """The level that is likeliest to be an even match, and so has the most to tell."""
        return min(self.elos, key=lambda level: abs(self.elos[level] - self.estimate.elo))

    @property
    def off_ladder(self) -> str | None:
        """The end, "above" or "below", that the whole interval is beyond, or its middle far so."""
        found, top = self.estimate, max(self.elos.values())
        if found.elo_low > top or found.elo > top + _REACH / 2:
            return "above"
        return "below" if found.elo_high < 0 or found.elo < -_REACH / 2 else None

    def play(self, workers: Workers, seconds: float) -> Iterator[Outcome]:
        """Games that are unfinished after `seconds` are dropped, unless none has ended."""
        deadline = time.monotonic() + seconds

        def is_over() -> bool:
            self._is_out_of_time = time.monotonic() > deadline and 0 < self.played < self.games
            return self._is_out_of_time

        for level, outcome in workers.run(play_labelled, self._tasks(), is_over):
            self._matches[level].add(outcome)
            # A game that is played again is no new evidence.
            different = {name: match.distinct for name, match in self._matches.items()}
            self.estimate = estimate(
                self.elos,
                {
                    name: (sum(each.points(0) for each in outcomes), len(outcomes))
                    for name, outcomes in different.items()
                },
            )
            yield outcome

    def summary(self) -> Json:
        met = {
            level: self._matches[level].summary() for level in self.elos if level in self._matches
        }
        found, forfeits = self.estimate, Counter[str]()
        for each in met.values():
            forfeits.update(each["forfeits_by_player"][0])
        return {
            "player": self.plan.names[0],
            "elo": found.elo,
            "elo_low": found.elo_low,
            "elo_high": found.elo_high,
            "level": self.nearest,
            "off_ladder": self.off_ladder,
            "too_slow": self._is_out_of_time and found.elo_high - found.elo_low > _TIGHT,
            "games": self.played,
            "distinct": sum(each["distinct"] for each in met.values()),
            "seed": self.plan.seed,
            "forfeits": dict(forfeits),
            "opponents": [
                {"level": level, "games": m["games"], "wins": m["wins"][0], "draws": m["draws"]}
                for level, m in met.items()
                if m["games"]
            ],
            "ladder": {level: round(elo) for level, elo in self.elos.items()},
        }

    def _tasks(self) -> Iterator[tuple[str, Plan, int]]:
        """The rival is chosen anew for each round, as late as can be."""
        given = Counter[str]()
        while given.total() < self.games:
            level = self.nearest
            if level not in self._matches:
                players = (*self.plan.players, Player(level, Budget(), level=level))
                seed = derive_seed(self.plan.seed, level) % 10**9
                plan = replace(self.plan, players=players, seed=seed)
                self._matches[level] = Match(plan, self.games)
            for _ in range(min(_ROUND, self.games - given.total())):
                yield level, self._matches[level].plan, given[level]
                given[level] += 1
