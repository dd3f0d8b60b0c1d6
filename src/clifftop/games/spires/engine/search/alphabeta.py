"""Principal variation search with iterative deepening. A depth is in turns; a value is the mover's.

`search` is never given a position whose mover can win at once, because the picker does not list the
turn before it. Each turn comes with the network's value of its result, so a leaf needs no call.
"""

from clifftop.engine.native import root, transposition
from clifftop.engine.native.bits import plain, scramble
from clifftop.engine.native.jit import entry, inline, macro
from clifftop.engine.native.limits import stopped
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import LOWER_BOUND, PROVEN, UPPER_BOUND, WIN
from clifftop.games.spires.engine import accumulator
from clifftop.games.spires.engine.movegen.buffers import MAX_PLY, turns_start
from clifftop.games.spires.engine.movegen.position import Position, key_of
from clifftop.games.spires.engine.movegen.turns import after
from clifftop.games.spires.engine.movegen.wins import is_threatened
from clifftop.games.spires.engine.search import history, selectivity, tuning
from clifftop.games.spires.engine.search.picker import BLOCKED, next_turn, start, widen
from clifftop.games.spires.engine.search.selectivity import Entry, Node


@inline
def _admit_at_root(s: Record, turn: int, value: int) -> bool:
    """Whether the root searches `turn`. The first is an answer, however soon the search stops."""
    if root.is_excluded(s, turn):
        return False
    if not s.best_turn:
        s.best_turn, s.best_value, s.may_stop = turn, value, 1
    return True


@inline
def _root_noise(s: Record, ply: int, turn: int, alpha: int) -> int:
    """A slight liking for some turns, so that games differ."""
    if ply > 0 or not s.noise_seed or abs(alpha) >= PROVEN:
        return 0
    return scramble(s.noise_seed + turn) & tuning.ROOT_NOISE


@inline
def _record_cutoff(s: Record, picker: Record, p: Position, node: Node, turn: int) -> None:
    """Makes `turn` the killer, and raises its history above that of those tried before it."""
    bonus = min(tuning.HISTORY_BONUS_PER_DEPTH * node.depth, tuning.HISTORY_MAX_BONUS)
    s.killers[node.ply] = turn
    history.reward(s, p, node.ply, turn, bonus)
    for index in range(turns_start(node.ply), picker.next_turn - 1):
        history.reward(s, p, node.ply, s.turns[index], -bonus)


@inline
def _record_error(s: Record, p: Position, node: Node, static: int, best: int, bound: int) -> None:
    """Tells the correction history, if the search shows which way the static value was wrong."""
    shown = bound & (LOWER_BOUND if best > static else UPPER_BOUND)
    if shown and node.ply > 0 and node.depth > 0 and abs(best) < PROVEN:
        history.update_correction(s, p, node.ply, best - static, node.depth)


@inline
def _is_cutoff(node: Node, stored: Entry, alpha: int) -> bool:
    """Whether the transposition table answers this search."""
    trusted = not node.is_pv and (stored.depth >= node.depth or abs(stored.value) > PROVEN)
    return trusted and transposition.cuts_off(stored.bound, stored.value, alpha, node.beta)


# These two call `search`. As macros they are part of it, and Numba needs no mutual recursion.


@macro
def _is_singular(s: Record, p: Position, node: Node, stored: Entry, static: int) -> bool:
    """Whether a short search without the stored turn finds none that is nearly as good."""
    if not selectivity.may_be_singular(s, node, stored):
        return False
    bar = stored.value - tuning.SINGULAR_MARGIN * node.depth
    return search(s, p, node.ply, node.depth - 1 >> 1, bar - 1, bar, static, stored.turn) < bar


@macro
def _principal_variation_search(
    s: Record,
    child: Position,
    ply: int,
    depths: tuple[int, int],
    window: tuple[int, int],
    static: int,
    is_first: bool,
) -> int:
    """The value of the turn to `child`, for the side that plays it.

    After the first turn, a null window at the reduced depth shows cheaply that a turn is no better.
    One that does better is searched again: at the full depth, and then with the full window.
    """
    (reduced, full), (alpha, beta), none = depths, window, plain(0)
    if not is_first:
        value = -search(s, child, ply + 1, reduced, -alpha - 1, -alpha, -static, none)
        if value > alpha and reduced < full:
            value = -search(s, child, ply + 1, full, -alpha - 1, -alpha, -static, none)
        if not alpha < value < beta:
            return value
    return -search(s, child, ply + 1, full, -beta, -alpha, -static, none)


@entry
def search(
    s: Record, p: Position, ply: int, depth: int, alpha: int, beta: int, static: int, excluded: int
) -> int:
    """`static` is the value of `p` before any search. The turn `excluded` is left out, if not 0."""
    # Quiescence: past the horizon, only the answers to a threat are searched.
    threatened = is_threatened(s, p)
    if (depth <= 0 and not threatened) or ply >= MAX_PLY - 1 or stopped(s):
        return static
    if ply > 0 and alpha >= WIN - ply - 1:  # mate distance pruning
        return alpha

    node, key, first_alpha = Node(ply, depth, beta, beta - alpha > 1), key_of(p), alpha
    stored = Entry(*((0, 0, 0, 0) if excluded else transposition.probe(s, key, ply)))
    if _is_cutoff(node, stored, alpha):
        return stored.value
    s.searched += 1
    singular = _is_singular(s, p, node, stored, static)

    tt_turn = stored.turn if ply > 0 else s.best_turn
    picker, s.killers[ply + 2] = start(s, ply, tt_turn, excluded), 0
    best, best_turn, best_static, searched = ply + 2 - WIN, 0, -WIN, 0
    while alpha < beta:
        turn, value = next_turn(s, picker, p, node, alpha)
        best = max(best, picker.futile_value)
        if not turn:
            if best > -PROVEN or not widen(s, picker, ply, p.talent):
                break
            continue
        if p.talent is not None and searched >= tuning.MOST_TURNS_SEARCHED and best > -PROVEN:
            break
        if ply == 0 and not _admit_at_root(s, turn, value):
            continue
        child = after(s, p, turn)
        transposition.prefetch_entry(s, key_of(child))
        threat, best_static = is_threatened(s, child), max(best_static, value)
        prunable = not threat and selectivity.may_prune(node, alpha)
        extension = selectivity.extension(node, singular and not searched, threat, value, alpha)
        full = reduced = depth - 1 + extension

        if searched and depth >= tuning.LMR_DEPTH:
            score, deficit = plain(s.history[history.slot_of(p, ply, turn)]), best_static - value
            reduced -= selectivity.late_move_reduction(node, searched, deficit, score, threat)
            if prunable and best > -PROVEN:
                if searched >= selectivity.late_move_count(depth):  # late move pruning
                    break
                hope = value + selectivity.futility_margin(max(reduced, 0))
                if hope <= alpha:  # futility pruning
                    best = max(best, hope)
                    continue
            reduced = max(reduced, 1)

        # At the horizon, a quiet turn's static value stands if it is outside the window.
        if depth > 1 or not prunable or alpha < value < beta:
            noise = _root_noise(s, ply, turn, alpha)
            depths, window = (reduced, full), (alpha - noise, beta - noise)
            value = _principal_variation_search(s, child, ply, depths, window, value, not searched)
            if stopped(s):
                return best
            value += noise if abs(value) < PROVEN else 0
        best, searched = max(best, value), searched + 1
        if value > alpha:
            alpha, best_turn = value, turn
            if ply == 0:
                s.best_turn, s.best_value = turn, value

    if picker.stage == BLOCKED:
        return ply - WIN
    if best >= beta and best_turn and depth > 0:
        _record_cutoff(s, picker, p, node, best_turn)
    if not excluded and (ply > 0 or not s.exclusions):
        bound = transposition.bound_of(best, first_alpha, beta)
        if not threatened:
            _record_error(s, p, node, static, best, bound)
        transposition.store(s, key, ply, best_turn or tt_turn, best, depth, bound)
    return best


@macro
def _aspiration_search(s: Record, p: Position, depth: int, expected: int, static: int) -> int:
    """Searches in a narrow window round `expected`, and widens it on whichever side fails."""
    is_narrow = depth >= tuning.ASPIRATION_DEPTH and abs(expected) < PROVEN
    width = tuning.ASPIRATION_WIDTH if is_narrow else 2 * WIN
    alpha, beta = max(expected - width, -WIN), min(expected + width, WIN)
    while True:
        value = search(s, p, plain(0), depth, alpha, beta, static, plain(0))
        if stopped(s) or alpha < value < beta or value == -WIN:
            return value
        width *= 2
        if value <= alpha:
            alpha = max(value - width, -WIN)
        else:
            beta = min(value + width, WIN)


@entry
def deepen(s: Record, p: Position, first_depth: int, last_depth: int) -> None:
    """Iterative deepening, until it is stopped. `best_turn` stays 0 if every turn loses at once."""
    if not s.resumes:
        s.best_turn = s.best_value = s.depth = s.may_stop = 0
    static = accumulator.evaluate(s, p)
    value = s.best_value if s.best_turn else static
    for depth in range(first_depth, last_depth + 1):
        value = _aspiration_search(s, p, depth, value, static)
        if stopped(s):
            return
        s.best_value, s.depth = value, depth
        if abs(value) > PROVEN and depth >= WIN - abs(value):
            return


@entry
def stored_turn(s: Record, p: Position) -> int:
    """The transposition table's turn for `p`, or 0."""
    return transposition.probe(s, key_of(p), plain(0))[0]
