"""Who meets whom in the next round, and on which side. Each round is a minimum-cost matching."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, combinations

from clifftop.server.club.tournaments import standings
from clifftop.server.club.tournaments.tournament import BYE, SWISS, Pairing, Tournament

Pair = tuple[int, int]

# In a Swiss, each of these outweighs any amount of those after it.
_IDLE_AGAIN, _SAME_SIDE_AGAIN, _SCORE_GAP, _SIDE = 10**17, 10**14, 10**8, 10**5
_ABOVE_ANY_COST = 10**20
_NOBODY = -1  # in a Swiss with an odd field, whom the one with the bye meets


def is_last_round(tournament: Tournament) -> bool:
    """As far as is known: somebody may yet enter or withdraw.

    A Swiss ends early sooner than have a rematch, or give anybody a second bye.
    """
    active, met = tournament.active, _met(tournament)
    if len(active) < 2 or tournament.rounds_left <= 0:
        return True
    if tournament.system == SWISS:
        return not _lasts(_evened(active), met, 1)
    return met.issuperset(combinations(active, 2))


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
    rank, met = {number: place for place, number in enumerate(order)}, _met(tournament)
    group, field = Counter(points[number] for number in order), _evened(order)
    rounds_had = Counter(number for number, _ in met)

    def cost(a: int, b: int) -> int:
        if b == _NOBODY:
            # A latecomer has come to play, and has not earned a free point.
            missed = rounds_had[a] < len(tournament.rounds)
            gap = points[a] - points[order[-1]]
            return missed * _IDLE_AGAIN + (gap + 1) ** 2 * _SCORE_GAP + (len(order) - rank[a]) ** 2
        gap = points[a] - points[b]
        apart = 1 if gap else group[points[a]] // 2
        return sides.cost(a, b) + gap**2 * _SCORE_GAP + abs(rank[b] - rank[a] - apart)

    later = int(min(tournament.rounds_left, len(field) - 1 - _most_met(field, met))) - 1

    def leaves_room(pairs: list[Pair]) -> bool:
        return 2 * len(pairs) == len(field) and _lasts(field, met | _both_ways(pairs), later)

    # In a small field, the best round may leave the later ones with no pairing.
    best = _cheapest(field, met, cost)
    others = (_cheapest(field, met | {pair}, cost) for pair in reversed(best))
    pairs = next(filter(leaves_room, chain([best], others)), best)
    return [sides.seated(a, b, board) for board, (a, b) in enumerate(pairs) if b != _NOBODY]


def _lasts(field: Sequence[int], met: set[Pair], rounds: int) -> bool:
    """Whether so many more rounds can be found in which nobody meets again."""
    # By Dirac's theorem, there is a pairing while each has half the field yet to meet.
    if rounds <= 0 or 2 * (_most_met(field, met) + rounds) <= len(field):
        return True
    pairs = _cheapest(field, met, lambda a, b: 0)
    return 2 * len(pairs) == len(field) and _lasts(field, met | _both_ways(pairs), rounds - 1)


def _most_met(field: Sequence[int], met: set[Pair]) -> int:
    """How many of the field any one of them has met."""
    inside = set(field)
    return max(Counter(a for a, b in met if a in inside and b in inside).values(), default=0)


def _round_robin(tournament: Tournament, sides: _Sides) -> list[Pair]:
    """By the schedule. Those whom it leaves idle meet each other, if they have yet to.

    It has no place for a latecomer, who would wait for its end, so then it is given up.
    """
    active, met = set(tournament.active), tournament.meetings()
    starters = tournament.starters
    planned = _scheduled(starters, len(tournament.rounds)) if max(active) < starters else []
    pairs = [pair for pair in planned if active.issuperset(pair) and pair not in met]
    idle = sorted(active - {number for pair in pairs for number in pair})
    games = Counter(a for a, b in met if b in active)

    def cost(a: int, b: int) -> int:
        # Whoever has most games left must play, or the tournament lasts a round longer.
        return (games[a] + games[b]) * _IDLE_AGAIN + sides.cost(a, b)

    found = _cheapest(idle, met, cost)
    return pairs + [sides.seated(a, b, board) for board, (a, b) in enumerate(found)]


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


def _met(tournament: Tournament) -> set[Pair]:
    byes = ((each.first, _NOBODY) for each in tournament.pairings() if each.second is None)
    return tournament.meetings() | _both_ways(byes)


def _both_ways(pairs: Iterable[Pair]) -> set[Pair]:
    return {pair for a, b in pairs for pair in ((a, b), (b, a))}


def _evened(entrants: list[int]) -> list[int]:
    return entrants + [_NOBODY] * (len(entrants) % 2)


def _cheapest(
    entrants: Sequence[int], forbidden: set[Pair], cost: Callable[[int, int], int]
) -> list[Pair]:
    """As many pairs as can be, each in the order given."""
    import rustworkx

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(entrants)
    for i, j in combinations(range(len(entrants)), 2):
        if (pair := (entrants[i], entrants[j])) not in forbidden:
            graph.add_edge(i, j, _ABOVE_ANY_COST - cost(*pair))
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(entrants[i], entrants[j]) for i, j in sorted(map(sorted, found))]
