from collections.abc import Hashable, Iterable
from functools import lru_cache

from clifftop.games.spires.rules.board import Board
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square
from clifftop.games.spires.rules.talent import Example, Talent
from clifftop.games.spires.rules.turn import Turn


class Runner(Talent):
    name = "runner"
    classic = "hermes"
    power = (
        "Instead of an ordinary move, both builders may run any distance, or stay put,"
        " each keeping to its level. Then either one builds."
    )
    ruling = "The two block each other, but may run in any order."
    example = Example("00000/00000/00200/00000/00000", "b2,b4", "a1,e5", "b2-d2,b4-d4+d3")

    # One run for each builder reaches every position that more runs could.

    def selectable(self, turn: Turn) -> Iterable[Square]:
        if turn.last == "move" and len(turn.moves) == 1:
            return (square for square in turn.own if square != turn.builder)
        return super().selectable(turn)

    def destinations(self, turn: Turn) -> Iterable[Square]:
        return () if turn.last == "move" else sorted({*NEIGHBOURS[turn.builder], *_reach(turn)})

    def refuse_second_builder(self, turn: Turn) -> str | None:
        return self.refuse_moving(turn)

    def refuse_moving(self, turn: Turn) -> str | None:
        return None if _is_running(turn) and not turn.builds else super().refuse_moving(turn)

    def refuse_move(self, turn: Turn, target: Square) -> str | None:
        if target in _reach(turn):
            return None
        if turn.moves or target not in NEIGHBOURS[turn.builder]:
            return f"A run keeps to free squares on one level, and none leads to {NAMES[target]}."
        return super().refuse_move(turn, target)

    def sites(self, turn: Turn) -> Iterable[Square]:
        return _around(turn.own) if _is_running(turn) else super().sites(turn)

    def refuse_building(self, turn: Turn) -> str | None:
        return "A builder builds once in a turn." if turn.builds else None

    def may_end(self, turn: Turn) -> bool:
        return turn.victory is not None or turn.has_just_built

    def essence(self, turn: Turn) -> Hashable:
        # Once both have run, it no longer matters which ran where.
        return (turn.board, turn.own) if len(turn.moves) > 1 else turn


def _is_running(turn: Turn) -> bool:
    return not turn.moves or turn.moves[0].rise == 0


def _reach(turn: Turn) -> frozenset[Square]:
    return _flood(turn.board, turn.own + turn.rivals, turn.builder)


@lru_cache(maxsize=16)
def _flood(board: Board, builders: tuple[Square, ...], start: Square) -> frozenset[Square]:
    level = board.heights[start]
    seen, found = {*builders, *board.caps}, [start]
    for square in found:
        for other in NEIGHBOURS[square]:
            if other not in seen and board.heights[other] == level:
                seen.add(other)
                found.append(other)
    return frozenset(found[1:])


@lru_cache(maxsize=300)
def _around(builders: tuple[Square, ...]) -> tuple[Square, ...]:
    return tuple(sorted({square for builder in builders for square in NEIGHBOURS[builder]}))
