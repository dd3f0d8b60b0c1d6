"""Proves whether the mover wins within so many turns. It prunes nothing that could matter."""

from clifftop.engine.native import transposition
from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import entry
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import WIN
from clifftop.games.spires.engine import ordering, talents
from clifftop.games.spires.engine.layout import STANCES_PER_PLY, TURNS_PER_PLY
from clifftop.games.spires.engine.position import Position, after
from clifftop.games.spires.engine.search import key_of


@entry
def succeeds(s: Record, p: Position, ply: int, plies: int) -> int:
    """1 if the mover gets their way, else 0. The mover has no win at once.

    With `plies` odd the mover attacks, and must win by the last of them. With `plies` even the
    mover defends, and must outlast them. Past the node limit the answer means nothing.
    """
    first = ply * STANCES_PER_PLY
    key, attacks = key_of(p), plies & 1
    if plies == 0:
        return 1 if talents.generate(s, first, p) > first else 0
    # What holds for more plies holds for fewer when the defender wins, and the reverse.
    known, verdict, known_plies, bound = transposition.probe(s, key ^ attacks << 40, plain(0))
    if bound and (known_plies <= plies if verdict == attacks else known_plies >= plies):
        return verdict
    stances, start = (first, talents.generate(s, first, p)), ply * TURNS_PER_PLY
    _, end, _ = ordering.list_turns(s, p, ply, stances, start, (plain(-WIN), plain(WIN)), plain(0))
    result = 0
    for index in range(start, end):
        turn, _ = ordering.take_best(s, index, end)
        if s.nodes >= s.node_limit or not succeeds(s, after(p, turn), ply + 1, plies - 1):
            result, s.killers[ply] = 1, turn
            break
    if s.nodes < s.node_limit:
        transposition.store(
            s, key ^ attacks << 40, plain(0), known, result, plies, plain(transposition.EXACT)
        )
    return result
