from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache

from clifftop.core.messages import Words, msg, term
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square, beside_any
from clifftop.games.spires.rules.talent import ONE_BUILD, Example, Talent
from clifftop.games.spires.rules.turn import Kind, Turn


class Runner(Talent):
    name = "runner"
    classic = "hermes"
    title = term("talent", "Runner")
    power = msg(
        "Instead of an ordinary move, both builders may run any distance, or stay put,"
        " each keeping to its level. Then either one builds."
    )
    ruling = msg("The two block each other, but may run in any order.")
    glyph = "M3 8h7M2 12h6M4 16h6M12 5l8 7-8 7"
    example = Example("00000/00000/00200/00000/00000", "b2,b4", "a1,e5", "b2-d2,b4-d4+d3")

    def selectable(self, turn: Turn) -> Iterable[Square]:
        if turn.last == "move" and (len(turn.moves) == 1 or _must_pass(turn)):
            return turn.idle
        return super().selectable(turn)

    def destinations(self, turn: Turn) -> Collection[Square]:
        return () if turn.last == "move" else sorted({*NEIGHBOURS[turn.builder], *_reach(turn)})

    def refuse_second_builder(self, turn: Turn) -> Words | None:
        return self.refuse_moving(turn)

    def refuse_moving(self, turn: Turn) -> Words | None:
        return None if _is_running(turn) and not turn.builds else super().refuse_moving(turn)

    def refuse_move(self, turn: Turn, target: Square) -> Words | None:
        if target in _reach(turn):
            return None
        if turn.moves or target not in NEIGHBOURS[turn.builder]:
            return msg(
                "A run keeps to free squares on one level, and none leads to {at}.",
                at=NAMES[target],
            )
        return super().refuse_move(turn, target)

    def sites(self, turn: Turn) -> Collection[Square]:
        return beside_any(turn.own) if _is_running(turn) else super().sites(turn)

    def refuse_building(self, turn: Turn) -> Words | None:
        return ONE_BUILD if turn.builds else None

    def is_complete(self, turn: Turn) -> bool:
        return bool(turn.builds)

    def prompt(self, turn: Turn) -> Words | None:
        if turn.last != "select" or turn.moves or not _reach(turn):
            return None
        return msg("Tap a gold square to move or run there, or build without moving.")

    def ways_to_win(self, turn: Turn) -> Collection[Kind]:
        return () if turn.moves else ("select", "move")

    def progress(self, turn: Turn) -> Hashable:
        # Once both have run, it no longer matters which ran where.
        if len(turn.moves) < 2:
            return super().progress(turn)
        return (turn.builder, turn.last) if not turn.builds and _must_pass(turn) else None


def _is_running(turn: Turn) -> bool:
    return not turn.moves or turn.moves[0].rise == 0


def _must_pass(turn: Turn) -> bool:
    """Whether it can take more than one run each to reach some position.

    That needs a rival's talent that minds which builder ends where, and a narrow way.
    """
    return bool(turn.rival.rival_progress(turn)) and _has_narrow_way(turn.opening)


@lru_cache(maxsize=16)
def _has_narrow_way(turn: Turn) -> bool:
    """Whether the two builders share a stretch of one level that one square can cut in two."""
    stretch = _run(turn, turn.own[0], ())
    return len(stretch.intersection(turn.own)) > 1 and any(
        len(_run(turn, min(stretch - {cut}), (cut,))) < len(stretch) - 1 for cut in stretch
    )


@lru_cache(maxsize=16)
def _reach(turn: Turn) -> frozenset[Square]:
    """Where the chosen builder can run."""
    return frozenset(_run(turn, turn.builder, turn.own) - {turn.builder})


def _run(turn: Turn, source: Square, blocked: tuple[Square, ...]) -> set[Square]:
    """The squares joined to `source` on its level. The rival's talent binds each step."""
    heights, found = turn.board.heights, [source]
    seen = {source, *blocked, *turn.rivals, *turn.board.caps, *turn.closed}
    for square in found:
        for other in NEIGHBOURS[square]:
            is_open = other not in seen and heights[other] == heights[square]
            if is_open and turn.rival.refuse_rival_move(turn, square, other) is None:
                seen.add(other)
                found.append(other)
    return set(found)
