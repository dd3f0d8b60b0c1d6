"""Alpha-beta search. A depth is in actions, and a value is the mover's.

Every action is evaluated, and only the best few are searched, unless all of those lose.
"""

from clifftop.engine.native import transposition
from clifftop.engine.native.bits import plain, scramble
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.limits import stopped
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import PROVEN, WIN
from clifftop.games.rise.engine import actions, board, evaluation
from clifftop.games.rise.engine.layout import ACTIONS_PER_PLY, MAX_PLY, Position

MAX_DEPTH = MAX_PLY - 2

# With more workers than this, two sacrifices still leave more than a turn can remove, so which
# pair is given up cannot decide the game at once.
_ALL_PAIRS_AT_ROOT = 6
_ALL_PAIRS = 4
_ACTION_BITS = 40
_DRAW_HORIZON = 20  # turns: a draw that is further off makes no difference to a position


@inline
def key_of(s: Record, p: Position) -> int:
    quiet = max(p.turn - p.last_progress - s.quiet_turns + _DRAW_HORIZON, 0)
    late = max(p.turn - s.last_turn + _DRAW_HORIZON, 0)
    counts = p.own_force << 8 | p.rival_force << 16 | quiet << 24 | late << 32
    return p.key ^ scramble(counts | p.actions_left << 1 | p.turn & 1)


@inner
def _static(s: Record, p: Position, ply: int) -> int:
    s.nodes += 1
    if board.has_won(s, p):
        return WIN - ply
    if p.actions_left == 0:
        return 0
    needed = evaluation.actions_to_win(s, p)
    return WIN - ply - needed if needed else evaluation.evaluate(s, p)


@inner
def _rank_actions(s: Record, p: Position, ply: int, enough: int) -> int:
    """Writes each action, its value above it, into `ranks`. Stops at one worth `enough`."""
    first = ply * ACTIONS_PER_PLY
    end = actions.generate(s, first, p, _ALL_PAIRS_AT_ROOT if ply < 2 else plain(_ALL_PAIRS))
    for index in range(first, end):
        action = s.actions[index]
        child = board.play(s, p, action)
        value = _static(s, child, ply + 1) * (1 if child.turn == p.turn else -1)
        board.take_back(s, p, action)
        s.ranks[index] = value << _ACTION_BITS | action
        if value >= enough:
            return index + 1
    return end


@inner
def _take_best(s: Record, first: int, end: int, preferred: int) -> tuple[int, int]:
    best = first
    for index in range(first, end):
        if s.ranks[index] & (1 << _ACTION_BITS) - 1 == preferred:
            best = index
            break
        if s.ranks[index] > s.ranks[best]:
            best = index
    rank = s.ranks[best]
    s.ranks[best] = s.ranks[first]
    return rank & (1 << _ACTION_BITS) - 1, rank >> _ACTION_BITS


@entry
def search(s: Record, p: Position, ply: int, depth: int, alpha: int, beta: int) -> int:
    key, first_alpha = key_of(s, p), alpha
    known, known_value, known_depth, bound = transposition.probe(s, key, ply)
    if ply > 0 and known_depth >= depth and transposition.cuts_off(bound, known_value, alpha, beta):
        return known_value

    first = ply * ACTIONS_PER_PLY
    end = _rank_actions(s, p, ply, beta if depth == 1 else plain(WIN))
    width = 1 if depth == 1 else (24 if ply == 0 else 3 + 2 * depth)
    best, best_action = -WIN, 0
    for index in range(first, end):
        number = index - first
        if number >= width and best > -PROVEN:
            break
        action, value = _take_best(s, index, end, known if number == 0 and depth > 1 else plain(0))
        child = board.play(s, p, action)
        if depth > 1 and abs(value) < PROVEN and not board.is_over(s, child):
            # A late action gets a search that is a turn shorter, and then more only if it is good.
            stages = 0 if number >= 3 and depth > 3 else 1 if number else 2
            for stage in range(stages, 3):
                rest, top = depth - (3 if stage == 0 else 1), beta if stage == 2 else alpha + 1
                if child.turn == p.turn:
                    value = search(s, child, ply + 1, rest, alpha, top)
                else:
                    value = -search(s, child, ply + 1, rest, -top, -alpha)
                if value <= alpha or (stage == 1 and value >= beta):
                    break
        board.take_back(s, p, action)
        if stopped(s):
            return best
        if value > best:
            best, best_action, alpha = value, action, max(alpha, value)
            if ply == 0:
                s.best_action, s.best_value = action, value
            if value >= beta or (depth == 1 or value >= WIN - ply - 2):
                break
    transposition.store(
        s, key, ply, best_action, best, depth, transposition.bound_of(best, first_alpha, beta)
    )
    return best


@entry
def deepen(s: Record, p: Position, last_depth: int) -> None:
    """Searches ever deeper until it is stopped, but always to the end of the mover's turn."""
    s.may_stop = 0
    for depth in range(p.actions_left, last_depth + 1):
        value = search(s, p, plain(0), depth, plain(-WIN), plain(WIN))
        if stopped(s):
            return
        s.depth, s.may_stop = depth, 1
        if abs(value) > PROVEN and depth >= WIN - abs(value):
            return


@entry
def follow(s: Record, p: Position, action: int) -> tuple[Position, int]:
    """Plays `action` for good, and gives the table's action for the position after it."""
    child = board.play(s, p, action)
    return child, transposition.probe(s, key_of(s, child), plain(0))[0]


@entry
def lay_tiles(s: Record, count: int) -> None:
    """Joins up the first `count` cells of `cell_of`."""
    for tile in range(count):
        board.lay(s, tile, s.cell_of[tile] + plain(0))
