"""Iterative deepening over a principal variation search.

A ply is one action, and a value is the mover's. A turn has two actions, so a child's value is
negated only where the turn has passed.
"""

from clifftop.engine.native import transposition
from clifftop.engine.native.bits import count_bits, plain, scramble
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.limits import stopped
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import PROVEN, WIN
from clifftop.games.rise.engine import board, ranking, scoring, tuning
from clifftop.games.rise.engine.layout import ACTIONS_PER_PLY, MAX_PLY
from clifftop.games.rise.engine.nnue import shape
from clifftop.games.rise.engine.position import Position
from clifftop.games.rise.rules.ruleset import ACTIONS

MAX_DEPTH = MAX_PLY - 2

# The searches of one action, in order. It goes on to the next only if it beats alpha.
_REDUCED, _NULL_WINDOW, _FULL_WINDOW, _DONE = range(4)


@inline
def key_of(s: Record, p: Position) -> int:
    """The board's hash, with the counts that the board does not show."""
    quiet = max(p.turn - p.last_progress - s.quiet_turns + tuning.DRAW_HORIZON, 0)
    late = max(p.turn - s.last_turn + tuning.DRAW_HORIZON, 0)
    late |= shape.turns_to_decide(s.deciding_turn, p.turn) << 8
    counts = p.own_unjumped << 8 | p.rival_unjumped << 16 | quiet << 24 | late << 32
    return p.key ^ scramble(counts | p.actions_left << 1 | p.turn & 1)


@inline
def _move_count_limit(ply: int, depth: int) -> int:
    limit = tuning.MOVE_COUNT_BASE + tuning.MOVE_COUNT_PER_DEPTH * depth
    return limit + tuning.ROOT_MOVE_COUNT_BONUS * (ply == 0)


@inline
def _spare_count(s: Record, p: Position, ply: int, depth: int) -> int:
    if ply == 0 and s.tries_every_pair:
        return count_bits(p.own)
    if ply < tuning.NEAR_ROOT_PLIES and count_bits(p.own) <= tuning.ALL_PAIRS_NEAR_ROOT:
        return tuning.ALL_PAIRS_NEAR_ROOT
    return tuning.SPARE_WORKERS if depth >= tuning.MORE_PAIRS_DEPTH else 2


@inline
def _margin(depth: int) -> int:
    """How far a search of this depth may be expected to move a static value."""
    return tuning.MARGIN_BASE + tuning.MARGIN_PER_DEPTH * depth


@inline
def _reduction(move_count: int, depth: int, shortfall: int) -> int:
    if move_count < tuning.LMR_FULL_DEPTH_MOVES or depth < tuning.LMR_MIN_DEPTH:
        return 0
    late = move_count // tuning.LMR_MOVES_A_PLY + max(shortfall, 0) // tuning.LMR_VALUE_A_PLY
    return min(1 + late, depth - 2)


@inline
def _next_stage(stage: int, value: int, alpha: int, beta: int) -> int:
    is_settled = value <= alpha or (stage == _NULL_WINDOW and value >= beta)
    return _DONE if is_settled else stage + 1


@entry
def search(s: Record, p: Position, ply: int, depth: int, alpha: int, beta: int) -> int:
    # Step 1. Transposition table cutoff.
    key, first_alpha = key_of(s, p), alpha
    tt_action, tt_value, tt_depth, tt_bound = transposition.probe(s, key, ply)
    if ply > 0 and tt_depth >= depth and transposition.cuts_off(tt_bound, tt_value, alpha, beta):
        return tt_value

    # Step 2. Move ordering. At the frontier the static values are final, so the best is the answer.
    first, is_frontier = ply * ACTIONS_PER_PLY, depth == 1
    cutoff = beta if is_frontier else plain(WIN)
    end = scoring.score_actions(s, p, ply, _spare_count(s, p, ply, depth), cutoff)
    s.nodes += end - first
    is_partial_root = ply == 0 and s.exclusions > 0
    if is_partial_root:
        end, tt_action = ranking.drop_excluded(s, first, end), s.best_action
    best, best_action, top = -WIN, 0, -WIN
    for move_count in range(end - first):
        preferred = tt_action if move_count == 0 and not is_frontier else plain(0)
        action, value = ranking.pick_next(s, first + move_count, end, preferred)
        top = max(top, value)

        # Step 3. Move count pruning and futility pruning, unless every action so far loses.
        if best > -PROVEN and move_count >= _move_count_limit(ply, depth):
            break
        if best > -PROVEN and ply > 0 and value + _margin(depth) <= alpha:
            best = max(best, value)
            break

        # Step 4. Reverse futility pruning: a static value far above beta is believed.
        child = board.make(s, p, action)
        is_leaf = is_frontier or abs(value) >= PROVEN or board.is_over(s, child)
        is_leaf |= beta == alpha + 1 and beta > -PROVEN and value - _margin(depth) >= beta

        # Step 5. Principal variation search, with late move reduction.
        reduction = _reduction(move_count, depth, top - value)
        stage = _REDUCED if reduction else _NULL_WINDOW if move_count else _FULL_WINDOW
        bonus = scramble(action + s.noise_seed) & s.noise_mask if ply == 0 else 0
        floor = alpha - bonus if abs(alpha) < PROVEN else alpha
        while stage != _DONE and not is_leaf:
            child_depth = depth - 1 - (reduction if stage == _REDUCED else 0)
            child_beta = beta if stage == _FULL_WINDOW else floor + 1
            if child.turn == p.turn:
                value = search(s, child, ply + 1, child_depth, floor, child_beta)
            else:
                value = -search(s, child, ply + 1, child_depth, -child_beta, -floor)
            stage = _next_stage(stage, value, floor, beta)
        board.unmake(s, p, action)
        if stopped(s):
            return best

        # Step 6. Beta cutoff. A win within this turn needs no better one either.
        liked = value + bonus if abs(value) < PROVEN else value
        if liked > best:
            best, best_action, alpha = liked, action, max(alpha, liked)
            if ply == 0:
                s.best_action, s.best_value = action, value
            if value >= beta or (is_frontier and ply > 0) or value >= WIN - ply - ACTIONS:
                break

    # Step 7. Transposition table store.
    if not is_partial_root:
        bound = transposition.bound_of(best, first_alpha, beta)
        transposition.store(s, key, ply, best_action, best, depth, bound)
    return best


@entry
def iterative_deepening(s: Record, p: Position, last_depth: int) -> None:
    """Searches ever deeper until it is stopped, but always to the end of the mover's turn."""
    if not s.resumes:
        s.may_stop = s.depth = 0
    for depth in range(max(s.depth + 1, p.actions_left), last_depth + 1):
        value = search(s, p, plain(0), depth, plain(-WIN), plain(WIN))
        if stopped(s):
            return
        s.depth, s.may_stop = depth, 1
        if stopped(s) or (abs(value) > PROVEN and depth >= WIN - abs(value)):
            return


@entry
def follow(s: Record, p: Position, action: int) -> tuple[Position, int]:
    """A step along the principal variation: the position after `action`, and its stored action."""
    child = board.make(s, p, action)
    return child, transposition.probe(s, key_of(s, child), plain(0))[0]
