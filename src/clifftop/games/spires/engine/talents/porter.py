from clifftop.engine.native.bits import lowest_bit
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import stances
from clifftop.games.spires.engine.position import (
    Position,
    around,
    free,
    in_reach,
    lowest,
    summits,
    supplied,
)


@inline
def _landing(p: Position, builder: int, rival: int) -> int:
    """Where `builder` would push `rival`; 0 if it cannot."""
    beyond = 2 * lowest_bit(rival) - lowest_bit(builder)
    if beyond < 0 or not rival & in_reach(p, builder):
        return 0
    return 1 << beyond & around(rival) & free(p)


@inner
def generate(s: Record, at: int, p: Position) -> int:
    """Its turns beyond the ordinary ones."""
    for builder in (lowest(p.own), p.own ^ lowest(p.own)):
        for rival in (lowest(p.rivals), p.rivals ^ lowest(p.rivals)):
            landing = _landing(p, builder, rival)
            if landing:
                own, rivals = p.own ^ builder | rival, p.rivals ^ rival | landing
                wins = rival & summits(p, builder)
                at = stances.put_move(s, at, own, rivals, rival, wins, supplied(p))
    return at


@inner
def _wins_by_pushing(p: Position) -> bool:
    for builder in (lowest(p.own), p.own ^ lowest(p.own)):
        for rival in (lowest(p.rivals), p.rivals ^ lowest(p.rivals)):
            if rival & summits(p, builder) and _landing(p, builder, rival):
                return True
    return False


@inline
def can_win(p: Position) -> bool:
    tops = stances.tops_in_reach(p)
    return tops != 0 and (tops & ~p.rivals != 0 or _wins_by_pushing(p))
