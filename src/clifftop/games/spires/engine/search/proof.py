"""Proves whether the mover wins within so many turns. It prunes nothing that could matter."""

from clifftop.engine.native import transposition
from clifftop.engine.native.bits import plain
from clifftop.engine.native.jit import entry
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import EXACT, WIN
from clifftop.games.spires.engine.movegen.generator import generate
from clifftop.games.spires.engine.movegen.position import Position, key_of
from clifftop.games.spires.engine.movegen.turns import after
from clifftop.games.spires.engine.search.picker import list_turns, start, take_best


@entry
def succeeds(s: Record, p: Position, ply: int, plies: int) -> int:
    """1 if the mover gets their way, else 0. The mover has no win at once.

    With `plies` odd the mover attacks, and must win by the last of them. With `plies` even the
    mover defends, and must outlast them. The answer means nothing past the node limit, or once
    `s.truncated` is set.
    """
    none, attacks = plain(0), plies & 1
    if plies == 0:
        first, end = generate(s, p, ply)
        return 1 if end > first else 0
    # What holds for more plies holds for fewer when the defender wins, and the reverse.
    key = key_of(p) ^ attacks << 40
    _, verdict, known_plies, bound = transposition.probe(s, key, none)
    if bound and (known_plies <= plies if verdict == attacks else known_plies >= plies):
        return verdict
    picker, result = start(s, ply, none, none), 0
    picker.next_prefix, picker.prefixes_end = generate(s, p, ply)
    list_turns(s, p, ply, plain(-WIN), plain(WIN))
    while picker.next_turn < picker.turns_end and not result:
        turn, _ = take_best(s, picker)
        if s.nodes >= s.node_limit or not succeeds(s, after(s, p, turn), ply + 1, plies - 1):
            result, s.killers[ply] = 1, turn
    if s.nodes < s.node_limit and not s.truncated:
        transposition.store(s, key, none, none, result, plies, plain(EXACT))
    return result
