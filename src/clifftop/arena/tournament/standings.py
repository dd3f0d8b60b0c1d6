"""A tournament's results so far, as facts, as JSON and as a spreadsheet."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

from clifftop.arena.forfeits import forfeited
from clifftop.arena.playing import Outcome
from clifftop.arena.tournament.elo import rate_all
from clifftop.arena.tournament.pairings import Pairing, Tournament
from clifftop.core.messages import Reader, Text, Words, msg, plural, sentences, term
from clifftop.core.state import Json
from clifftop.core.system.spreadsheets import as_text, plain, write_csv

PLACE, NAME, POINTS = term("in the standings", "Place"), msg("Name"), msg("Points")
ELO, INTERVAL = term("a rating", "Elo"), msg("95% interval")
GAMES, FORFEITS = term("in the standings", "Games"), term("in the standings", "Forfeits")
FAILURES = term("of bots", "Failures")


@dataclass(slots=True)
class Row:
    name: str
    score: float = 0.0
    elo: float = 0.0
    elo_low: float = 0.0
    elo_high: float = 0.0
    place: int = 0  # shared by those with equal scores
    games: int = 0
    wins: int = 0
    draws: int = 0
    forfeits: int = 0

    @property
    def interval(self) -> Words:
        return term(
            "Elo", "{low:+d} to {high:+d}", low=round(self.elo_low), high=round(self.elo_high)
        )


@dataclass(frozen=True, slots=True)
class Failure:
    """The games that one player forfeited for one cause."""

    player: int
    cause: str
    absent: bool  # it was not asked to play them
    games: int
    detail: Text  # of the first


def failures_in(pairing: Pairing, outcome: Outcome) -> Iterator[Failure]:
    for (player, cause), detail in zip(outcome.causes, outcome.explanations, strict=True):
        yield Failure(pairing.players[player], cause, player in outcome.absent, 1, detail)


class Standings:
    """Everything is in the order in which the players were given, but for `ranked`."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self.rows = tournament, [Row(name) for name in tournament.names]
        size = len(self.rows)
        self.table = [[0.0] * size for _ in self.rows]
        self.met: set[tuple[int, int]] = set()
        self.distinct = 0
        evidence = [[0.0] * size for _ in self.rows]
        self._failures: dict[tuple[int, bool, str], Failure] = {}
        for pairing in tournament.pairings:
            for outcome in pairing.match.outcomes:
                self._count(pairing, outcome)
                _add_points(self.table, pairing, outcome)
            # A game that is played again is no new evidence.
            for outcome in pairing.match.distinct:
                self.distinct += 1
                _add_points(evidence, pairing, outcome)
        scores = list(map(sum, self.table))
        for row, score, (elo, margin) in zip(self.rows, scores, rate_all(evidence), strict=True):
            row.score, row.place = score, 1 + sum(other > score for other in scores)
            row.elo, row.elo_low, row.elo_high = (
                round(value, 1) + 0.0 for value in (elo, elo - margin, elo + margin)
            )
        self.ranked = sorted(range(size), key=lambda at: (-scores[at], -self.rows[at].elo))
        self.failures = [self._failures[key] for key in sorted(self._failures)]

    @property
    def caption(self) -> Words:
        tournament = self.tournament
        return plural(
            "{players} players, {played} of {count} game, seed {seed}",
            "{players} players, {played} of {count} games, seed {seed}",
            tournament.total,
            players=len(self.rows),
            played=tournament.played,
            seed=tournament.plan.seed,
        )

    def cell(self, player: int, rival: int) -> str:
        """Empty until they have met."""
        return write_points(self.table[player][rival]) if (player, rival) in self.met else ""

    def describe(self, failure: Failure) -> Words:
        row, cause = self.rows[failure.player], "absent" if failure.absent else failure.cause
        return sentences(forfeited(row.name, cause, failure.games, row.games), failure.detail)

    def as_json(self) -> Json:
        tournament = self.tournament
        return {
            "players": [
                {**asdict(row), "source": entrant.source}
                for row, entrant in zip(self.rows, tournament.entrants, strict=True)
            ],
            "table": self.table,
            "games": tournament.played,
            "distinct": self.distinct,
            "seed": tournament.plan.seed,
            "failures": [asdict(replace(each, detail=str(each.detail))) for each in self.failures],
        }

    def as_csv(self, reader: Reader) -> bytes:
        heads = NAME, PLACE, POINTS, GAMES, ELO, msg("Elo, low"), msg("Elo, high"), FORFEITS
        names = [as_text(self.rows[at].name) for at in self.ranked]
        lines: list[list[str | float]] = [[*map(reader.read, heads), *names, reader.read(FAILURES)]]
        for name, at in zip(names, self.ranked, strict=True):
            row = self.rows[at]
            elo = map(round, (row.elo, row.elo_low, row.elo_high))
            points = [plain(self.table[at][to]) if self.cell(at, to) else "" for to in self.ranked]
            told = sentences(*(each.detail for each in self.failures if each.player == at))
            facts = row.place, plain(row.score), row.games, *elo, row.forfeits
            lines.append([name, *facts, *points, as_text(reader.read(told))])
        return write_csv(lines)

    def _count(self, pairing: Pairing, outcome: Outcome) -> None:
        first, second = pairing.players
        self.met |= {(first, second), (second, first)}
        for player, place in enumerate(pairing.players):
            self.rows[place].games += 1
            self.rows[place].wins += outcome.winner == player
            self.rows[place].draws += outcome.winner is None
        for failure in failures_in(pairing, outcome):
            self.rows[failure.player].forfeits += 1
            key = failure.player, failure.absent, failure.cause
            known = self._failures.get(key)
            self._failures[key] = replace(known, games=known.games + 1) if known else failure


def write_points(points: float) -> str:
    return f"{int(points) or ''}½" if points % 1 else f"{points:.0f}"


def _add_points(table: list[list[float]], pairing: Pairing, outcome: Outcome) -> None:
    first, second = pairing.players
    table[first][second] += outcome.points(0)
    table[second][first] += outcome.points(1)
