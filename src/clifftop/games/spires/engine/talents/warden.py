from clifftop.engine.native.jit import inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine.position import BANS, WINS, Position, higher


@inner
def amend(s: Record, start: int, end: int, p: Position) -> int:
    for index in range(start, end):
        stance = s.stances[index]
        if not stance & WINS and stance & ~p.own & higher(p, p.own & ~stance):
            s.stances[index] = stance | BANS
    return end
