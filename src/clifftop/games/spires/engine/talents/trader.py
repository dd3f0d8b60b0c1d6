from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import stances
from clifftop.games.spires.engine.position import Position, in_reach, lowest, summits, supplied


@inner
def generate(s: Record, at: int, p: Position) -> int:
    """Its turns beyond the ordinary ones."""
    for builder in (lowest(p.own), p.own ^ lowest(p.own)):
        for rival in (lowest(p.rivals), p.rivals ^ lowest(p.rivals)):
            if rival & in_reach(p, builder):
                swap, wins = builder | rival, rival & summits(p, builder)
                at = stances.put_move(
                    s, at, p.own ^ swap, p.rivals ^ swap, rival, wins, supplied(p)
                )
    return at


@inline
def can_win(p: Position) -> bool:
    return stances.tops_in_reach(p) != 0
