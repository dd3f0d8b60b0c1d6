"""Finds every win by elimination within the mover's turn, in place of a quiescence search."""

from clifftop.engine.native.bits import count_bits, lowest_bit, plain
from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import WIN
from clifftop.games.rise.engine import board, movegen
from clifftop.games.rise.engine.layout import ACTIONS_PER_PLY, MAX_PLY
from clifftop.games.rise.engine.position import JUMP, STRIKE, Position, kind_of, vacant_tiles

SCRATCH = MAX_PLY * ACTIONS_PER_PLY  # a move list that no ply uses
_DRAW = 0

UNDECIDED = WIN + 1


@inner
def _wins_in_one(s: Record, p: Position) -> bool:
    if count_bits(p.rivals) != 1:
        return False
    if count_bits(p.own) >= s.fewest_to_sacrifice:
        return True
    workers = p.own
    while workers:
        if movegen.landings(s, lowest_bit(workers), p.rivals) & vacant_tiles(p):
            return True
        workers &= workers - 1
    return False


@inner
def actions_to_win(s: Record, p: Position) -> int:
    """How many of this turn's actions remove the rival's last worker; 0 if they cannot."""
    rivals = count_bits(p.rivals)
    if rivals == 0 or rivals > p.actions_left:
        return 0
    if _wins_in_one(s, p):
        return 1
    if p.actions_left == 1:
        return 0
    if count_bits(p.own) >= s.fewest_to_sacrifice + 2:
        return 2  # by two strikes
    if rivals == 2 and not board.around(s, p.rivals) & p.own:
        return 0  # one of the two would have to be jumped
    end = movegen.generate(s, plain(SCRATCH), p, p.own)
    for index in range(SCRATCH, end):
        action = s.actions[index]
        if rivals == 1 or kind_of(action) == JUMP or kind_of(action) == STRIKE:
            wins = _wins_in_one(s, board.make(s, p, action))
            board.unmake(s, p, action)
            if wins:
                return 2
    return 0


@inline
def known_value(s: Record, p: Position, ply: int) -> int:
    """The value of a game that is over, or that the mover wins in this turn. Else UNDECIDED."""
    if board.has_won(s, p):
        return WIN - ply
    if p.actions_left == 0:
        return _DRAW
    needed = actions_to_win(s, p)
    return WIN - ply - needed if needed else UNDECIDED
