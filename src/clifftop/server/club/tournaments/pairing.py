"""Who meets whom in the next round, and on which side. Each round is a minimum-cost matching."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations

from clifftop.server.club.tournaments import standings
from clifftop.server.club.tournaments.tournament import BYE, SWISS, Pairing, Tournament

Pair = tuple[int, int]

# In a Swiss, each of these outweighs any amount of those after it.
_REMATCH, _SECOND_BYE, _SAME_SIDE_AGAIN, _SCORE_GAP, _SIDE = 10**20, 10**17, 10**14, 10**8, 10**5
_NOBODY = -1


def next_round(tournament: Tournament) -> list[Pairing]:
    """The top board first, and the byes last."""
    sides = _Sides(tournament)
    is_swiss = tournament.system == SWISS
    pairs = _swiss(tournament, sides) if is_swiss else _round_robin(tournament, sides)
    idle = set(tournament.active) - {number for pair in pairs for number in pair}
    byes = (Pairing(number, None, points=(float(is_swiss), 0), how=BYE) for number in sorted(idle))
    return [*(Pairing(*pair) for pair in pairs), *byes]


class _Sides:
    """The sides that each entrant has had: 1 for the first seat, and -1 for the second."""

    def __init__(self, tournament: Tournament) -> None:
        self._had: list[list[int]] = [[] for _ in tournament.entrants]
        for each in tournament.pairings():
            if each.second is not None:
                self._had[each.first].append(1)
                self._had[each.second].append(-1)

    def claim(self, number: int) -> int:
        """To the first seat. At 3 or more either way, the other seat would be one too many."""
        had = self._had[number]
        if not had:
            return 0
        if abs(sum(had)) > 1:
            return -2 * sum(had)
        return -had[-1] * 3 if had[-2:] == [had[-1]] * 2 else -2 * sum(had) or -had[-1]

    def cost(self, a: int, b: int) -> int:
        one, other = self.claim(a), self.claim(b)
        if one * other <= 0:
            return 0
        weaker = min(abs(one), abs(other))
        return _SAME_SIDE_AGAIN if weaker >= 3 else _SIDE * weaker

    def seated(self, a: int, b: int, board: int) -> Pair:
        one, other = self.claim(a), self.claim(b)
        is_first = one > other if one != other else (one > 0 if one else board % 2 == 0)
        return (a, b) if is_first else (b, a)


def _swiss(tournament: Tournament, sides: _Sides) -> list[Pair]:
    """Equal scores meet, the upper half of each group against its lower half."""
    points = [round(2 * sum(won for _, won in own)) for own in standings.scores(tournament)]
    order = sorted(tournament.active, key=lambda n: (-points[n], -tournament.entrants[n].rating))
    rank, met = {number: place for place, number in enumerate(order)}, tournament.meetings()
    group = Counter(points[number] for number in order)
    byes = Counter(each.first for each in tournament.pairings() if each.second is None)

    def cost(a: int, b: int) -> int:
        if b == _NOBODY:
            gap = points[a] - points[order[-1]]
            return byes[a] * _SECOND_BYE + (gap + 1) ** 2 * _SCORE_GAP + (len(order) - rank[a]) ** 2
        gap = points[a] - points[b]
        apart = 1 if gap else group[points[a]] // 2
        fold = abs(rank[b] - rank[a] - apart)
        return ((a, b) in met) * _REMATCH + sides.cost(a, b) + gap**2 * _SCORE_GAP + fold

    pairs = _cheapest(order + [_NOBODY] * (len(order) % 2), cost)
    return [sides.seated(a, b, board) for board, (a, b) in enumerate(pairs) if b != _NOBODY]


def _round_robin(tournament: Tournament, sides: _Sides) -> list[Pair]:
    """By the schedule. Those whom it leaves idle meet each other, if they have yet to."""
    active, met = set(tournament.active), tournament.meetings()
    planned = _scheduled(tournament.starters, len(tournament.rounds))
    pairs = [pair for pair in planned if active.issuperset(pair) and pair not in met]
    idle = sorted(active - {number for pair in pairs for number in pair})
    games = Counter(number for number, _ in met)

    def cost(a: int, b: int) -> int | None:
        # Whoever has most games left must play, or the tournament lasts a round longer.
        return (
            None if (a, b) in met else (games[a] + games[b]) * _SAME_SIDE_AGAIN + sides.cost(a, b)
        )

    return pairs + [sides.seated(a, b, n) for n, (a, b) in enumerate(_cheapest(idle, cost))]


def _scheduled(count: int, number: int) -> list[Pair]:
    """Round `number` of the circle method, whose sides alternate as far as any schedule's can."""
    fixed = count + count % 2 - 1
    if number >= fixed:
        return []
    pairs = [(fixed, number) if number % 2 else (number, fixed)]
    for step in range(1, fixed // 2 + 1):
        a, b = (number + step) % fixed, (number - step) % fixed
        pairs.append((b, a) if step % 2 == 0 else (a, b))
    return pairs


def _cheapest(entrants: Sequence[int], cost: Callable[[int, int], int | None]) -> list[Pair]:
    """As many pairs as can be, each in the order given. None forbids a pair."""
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(entrants)
    for i, j in combinations(range(len(entrants)), 2):
        if (price := cost(entrants[i], entrants[j])) is not None:
            graph.add_edge(i, j, 2 * _REMATCH - price)
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(entrants[i], entrants[j]) for i, j in sorted(map(sorted, found))]
