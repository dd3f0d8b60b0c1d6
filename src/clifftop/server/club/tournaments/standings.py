"""Points, tie-breaks and places."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from clifftop.server.club.tournaments.tournament import PLAYED, SWISS, Tournament

TIE_BREAKS = {
    SWISS: ["buchholz", "sonneborn_berger", "wins"],
    "round robin": ["sonneborn_berger", "wins"],
}


@dataclass(frozen=True, slots=True)
class Place:
    entrant: int
    place: int  # shared by those who are level on everything
    points: float
    tie_breaks: list[float]


def walkovers(tournament: Tournament) -> list[tuple[int, int]]:
    """In a round robin, one who withdraws loses their unplayed games to those who stay longer.

    Otherwise some would have had more games in which to score. For the same reason, in one that is
    cut short, a walkover counts only in place of a round that its winner sat out.
    """
    if tournament.system == SWISS:
        return []
    met, active = tournament.meetings(), tournament.active
    stayed = {
        entrant: number
        for number, boards in enumerate(tournament.rounds)
        for board in boards
        for entrant in (board.first, board.second)
        if entrant is not None
    } | dict.fromkeys(active, len(tournament.rounds))
    gone = sorted({number for number, _ in met} - set(active))
    is_cut_short = tournament.planned_rounds and not met.issuperset(combinations(active, 2))
    byes = Counter(each.first for each in tournament.pairings() if each.second is None)

    def won_by(a: int) -> list[tuple[int, int]]:
        won = [(a, b) for b in gone if stayed[a] > stayed[b] and (a, b) not in met]
        return won[: byes[a]] if is_cut_short else won

    return [pair for entrant in sorted(stayed) for pair in won_by(entrant)]


def scores(tournament: Tournament) -> list[list[tuple[int | None, float]]]:
    """Each entrant's rivals, with the points won against each. A bye has no rival."""
    scored: list[list[tuple[int | None, float]]] = [[] for _ in tournament.entrants]
    for each in tournament.pairings():
        if each.points is not None:
            scored[each.first].append((each.second, each.points[0]))
            if each.second is not None:
                scored[each.second].append((each.first, each.points[1]))
    for winner, absent in walkovers(tournament):
        scored[winner].append((absent, 1))
    return scored


def standings(tournament: Tournament) -> list[Place]:
    """Without those who withdrew before they were ever paired."""
    scored = scores(tournament)
    totals = [sum(points for _, points in own) for own in scored]
    wins, paired = [0] * len(scored), set(tournament.active)
    for each in tournament.pairings():
        paired |= {each.first, each.first if each.second is None else each.second}
        if each.how == PLAYED and each.second is not None and each.points in ((1, 0), (0, 1)):
            wins[each.first if each.points == (1, 0) else each.second] += 1

    def marks(number: int) -> list[float]:
        rivals = [(totals[rival], won) for rival, won in scored[number] if rival is not None]
        known = {
            "buchholz": sum(total for total, _ in rivals),
            "sonneborn_berger": sum(total * won for total, won in rivals),
            "wins": wins[number],
        }
        return [totals[number], *(known[name] for name in TIE_BREAKS[tournament.system])]

    marked = {number: marks(number) for number in sorted(paired)}
    order = sorted(marked, key=lambda n: (marked[n], tournament.entrants[n].rating), reverse=True)
    listed = [marked[number] for number in order]
    return [Place(n, listed.index(marked[n]) + 1, marked[n][0], marked[n][1:]) for n in order]
