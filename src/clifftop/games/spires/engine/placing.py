"""Where to place builders in a game with talents.

A *line-up* is a way to place all that is left of one side's builders. The network values the
mover's line-ups against the rival's replies, and rounds of ever longer searches sift the best.
"""

import functools
import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from clifftop.core.bots import Budget
from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import compile_for, entry
from clifftop.engine.native.memory import Record
from clifftop.engine.native.timer import stop_after
from clifftop.engine.native.transposition import WIN
from clifftop.games.spires.engine import accumulator
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.layout import SEARCH
from clifftop.games.spires.engine.movegen.bitboards import BOARD
from clifftop.games.spires.engine.movegen.position import MARK_SHIFT, Position, with_sides
from clifftop.games.spires.engine.movegen.wins import can_win
from clifftop.games.spires.engine.search import alphabeta
from clifftop.games.spires.engine.search.tuning import MAX_DEPTH
from clifftop.games.spires.engine.searcher import Searcher
from clifftop.games.spires.rules.memory import BLANK
from clifftop.games.spires.rules.squares import NAMES, SQUARES, SYMMETRIES, Square, ring
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.talents import NO_TALENT
from clifftop.games.spires.rules.turn import Turn

Integers = NDArray[np.int64]

_LEAST_NODES = 1000  # with fewer, the book places
_NODES_PER_MS = 6000  # cautious, so that the clock seldom has to cut a round short
_TIME_SHARE = 0.9
_STATIC_SHARE, _MOST_STATIC = 0.3, 120_000
# Each round's share of the budget, its line-ups, and the replies that it tries to each.
_ROUNDS = ((0.15, 16, 5), (0.2, 8, 3), (0.3, 4, 2))
_LEAST_SEARCH = 300  # the nodes without which a round is left out
_VARIETY = 8  # a line-up that is worth this much less is chosen e times less often
_UNKNOWN = 2 * WIN  # the value of a reply that cannot be played, or is no longer tried

_MARK_AT = len(SQUARES)


class _LineUps(NamedTuple):
    squares: list[tuple[Square, ...]]  # in the order of placing
    words: Integers  # the bitboard of all the side's builders, and above it that of a new mark
    shapes: Integers  # the same for those that differ only by a symmetry of the board
    outwards: Integers  # how far from the middle they stand


@entry
def _lined_up(p: Position, ember: int, tide: int) -> Position:
    talent = p.talent | ember >> _MARK_AT << MARK_SHIFT
    rival_talent = p.rival_talent | tide >> _MARK_AT << MARK_SHIFT
    return with_sides(p, ember & BOARD, tide & BOARD, p.no_climb, talent, rival_talent)


@entry
def _evaluate(s: Record, p: Position, embers: Any, tides: Any, values: Any) -> None:
    """Fills `values` with Ember's, for each line-up of Ember's and each of Tide's."""
    for row in range(len(embers)):
        for column in range(len(tides)):
            if not embers[row] & tides[column] & BOARD:
                start = _lined_up(p, embers[row], tides[column])
                value = plain(WIN) if can_win(s, start) else accumulator.evaluate(s, start)
                values[row, column] = value


@functools.cache
def compile_all() -> None:
    s, p, words = np.zeros(1, SEARCH)[0], Position(*[0] * len(Position._fields)), np.zeros(1, "i8")
    compile_for(_lined_up, p, 0, 0)
    compile_for(_evaluate, s, p, words, words, np.zeros((1, 1), "i8"))


def best(state: SpiresState, searcher: Searcher, budget: Budget, rng: random.Random) -> list[str]:
    """The mover's best line-up, and then the rival's best reply if that is still to come.

    It is empty if the budget is too small to tell, or the board has no room for a whole line-up.
    """
    return next(plans(state, searcher, budget, rng), [])


def plans(
    state: SpiresState, searcher: Searcher, budget: Budget, rng: random.Random
) -> Iterator[list[str]]:
    """`best`, and then the same for each of the other line-ups, from the better to the worse."""
    nodes = min(budget.nodes or math.inf, (budget.ms or math.inf) * _NODES_PER_MS)
    if nodes < _LEAST_NODES:
        return iter(())
    searcher.record["stop"] = 0
    with stop_after(budget.ms and budget.ms * _TIME_SHARE, [searcher.record]):
        return _Sieve(state, searcher, rng).plans(int(nodes))


class _Sieve:
    """A row of its values is one of the mover's line-ups, and a column is one of the rival's."""

    def __init__(self, state: SpiresState, searcher: Searcher, rng: random.Random) -> None:
        self._state, self._record = state, searcher.record
        self._start = position_of(replace(state, side=0))
        self._chance = np.random.default_rng(rng.getrandbits(62))
        searcher.pairing.fit(self._start)
        self._own, self._rival = (_line_ups(state, seat) for seat in state.by_side((0, 1)))

    def plans(self, nodes: int) -> Iterator[list[str]]:
        rows, columns = self._choices(min(int(nodes * _STATIC_SHARE), _MOST_STATIC))
        own, rival = self._own.words[rows], self._rival.words[columns]
        values = self._static_values(own, rival)
        playable = values.min(axis=1, initial=_UNKNOWN) < _UNKNOWN
        if not playable.any():
            return iter(())
        rows, own, values = rows[playable], own[playable], values[playable]
        liking = self._chance.gumbel(0, _VARIETY, len(rows))
        dropped: list[Iterable[tuple[int, Integers]]] = []
        for share, line_ups, replies in _ROUNDS:
            # With no reply to come, the same searches go to more line-ups.
            line_ups, replies = (line_ups, replies) if len(rival) > 1 else (line_ups * replies, 1)
            each = int(nodes * share) // (line_ups * replies)
            if each < _LEAST_SEARCH:
                continue
            kept, rest = np.split(_best_first(values, liking), [line_ups])
            dropped.insert(0, zip(rows[rest], values[rest], strict=True))
            rows, own, values, liking = rows[kept], own[kept], values[kept], liking[kept]
            searched = self._searched_values(own, rival, values, replies, each)
            if self._record["stop"]:
                break
            values = searched
        order = _best_first(values, liking)
        ranking = chain(zip(rows[order], values[order], strict=True), *dropped)
        return (self._plan(row, columns[replies.argmin()]) for row, replies in ranking)

    def _plan(self, row: int, column: int) -> list[str]:
        return [NAMES[at] for at in (*self._own.squares[row], *self._rival.squares[column])]

    def _choices(self, room: int) -> tuple[Integers, Integers]:
        """As many line-ups and replies as there is room to evaluate, the most central first."""
        state = self._state
        rows, columns = (self._chance.permutation(len(it.words)) for it in (self._own, self._rival))
        if not (any(state.builders) or any(state.heights) or state.caps or state.turn().closed):
            rows = rows[np.unique(self._own.shapes[rows], return_index=True)[1]]
        rows = rows[self._own.words[rows] & sum(1 << at for at in state.turn().rivals) == 0]
        rows = rows[np.argsort(self._own.outwards[rows], kind="stable")]
        columns = columns[np.argsort(self._rival.outwards[columns], kind="stable")]
        share = math.sqrt(room / max(len(rows) * len(columns), 1))
        columns = columns[: math.ceil(share * len(columns))]
        return rows[: room // max(len(columns), 1)], columns

    def _static_values(self, own: Integers, rival: Integers) -> Integers:
        embers, tides = self._state.by_side((own, rival))
        unknown = -_UNKNOWN if self._state.side else _UNKNOWN
        values = np.full((len(embers), len(tides)), unknown, np.int64)
        _evaluate(self._record, self._start, embers, tides, values)
        return -values.T if self._state.side else values

    def _searched_values(
        self, own: Integers, rival: Integers, values: Integers, replies: int, nodes: int
    ) -> Integers:
        searched = np.full_like(values, _UNKNOWN)
        for row, known in enumerate(values):
            for column in np.argsort(known, kind="stable")[:replies]:
                if abs(known[column]) >= WIN:
                    searched[row, column] = known[column]
                elif not self._record["stop"]:
                    searched[row, column] = self._search(int(own[row]), int(rival[column]), nodes)
        return searched

    def _search(self, own: int, rival: int, nodes: int) -> int:
        record = self._record
        record["nodes"] = record["noise_seed"] = 0
        record["node_limit"] = nodes
        start = _lined_up(self._start, *self._state.by_side((own, rival)))
        alphabeta.deepen(record, start, 1, MAX_DEPTH)
        return -int(record["best_value"]) if self._state.side else int(record["best_value"])


def _best_first(values: Integers, liking: NDArray[np.float64]) -> NDArray[np.intp]:
    return np.argsort(-values.min(axis=1) - liking, kind="stable")


def _line_ups(state: SpiresState, seat: int) -> _LineUps:
    """They overlook the rival's builders, so that one list serves against all of its line-ups."""
    turn = replace(state, side=seat).turn()
    alone = turn._replace(rivals=(), rival=NO_TALENT, rival_memory=BLANK)
    return _listed(state.talent_of(seat), alone)


@functools.lru_cache(maxsize=256)
def _listed(talent: Talent, turn: Turn) -> _LineUps:
    marks = talent.keeps == "mark" and not turn.own

    def word(squares: tuple[Square, ...]) -> int:
        mark = 1 << squares[0] if marks else 0
        return sum(1 << at for at in (*turn.own, *squares)) | mark << _MARK_AT

    found: dict[int, tuple[Square, ...]] = {sum(1 << at for at in turn.own): ()}
    for _ in range(talent.builders - len(turn.own)):
        longer = (
            (*squares, at)
            for squares in found.values()
            for placed in [turn._replace(own=tuple(sorted((*turn.own, *squares))))]
            for at in SQUARES
            if placed.is_free(at) and talent.refuse_placing(placed, at) is None
        )
        found = {word(squares): squares for squares in longer}
    words = np.array(list(found), np.int64)
    bits = words[:, None] >> np.arange(2 * _MARK_AT) & 1
    images = np.hstack([SYMMETRIES, np.add(SYMMETRIES, _MARK_AT)], dtype=np.int64)
    outwards = bits[:, :_MARK_AT] @ [ring(at) ** 2 for at in SQUARES]
    return _LineUps(list(found.values()), words, (bits @ (1 << images.T)).min(axis=1), outwards)
