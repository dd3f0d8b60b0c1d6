"""The search for a forced win. It leaves out no action, so its answers are exact."""

from clifftop.engine.native import transposition
from clifftop.engine.native.bits import plain, scramble
from clifftop.engine.native.jit import entry
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import EXACT, WIN
from clifftop.games.rise.engine import board, ranking, scoring, search, wins
from clifftop.games.rise.engine.layout import ACTIONS_PER_PLY
from clifftop.games.rise.engine.position import Position
from clifftop.games.rise.rules.ruleset import MOST_WORKERS


@entry
def is_won(s: Record, p: Position, ply: int, deadline: int) -> int:
    """1 if the side that has the turn `deadline` can force a win by the end of it, and else 0.

    The answer means nothing once the nodes have reached their limit.
    """
    attacks = (p.turn ^ deadline) & 1 == 0
    if board.has_won(s, p) or (p.actions_left != 0 and wins.actions_to_win(s, p) != 0):
        return int(attacks and p.turn <= deadline)
    if p.actions_left == 0 or p.turn >= deadline or s.nodes >= s.node_limit:
        return 0
    key = search.key_of(s, p) ^ scramble(deadline - p.turn << 48)
    _, known, _, bound = transposition.probe(s, key, ply)
    if bound:
        return known

    first, won = ply * ACTIONS_PER_PLY, int(not attacks)
    end = scoring.score_actions(s, p, ply, plain(MOST_WORKERS), plain(WIN))
    s.nodes += end - first
    for index in range(first, end):
        action = ranking.pick_next(s, index, end, plain(0))[0]
        won = is_won(s, board.make(s, p, action), ply + 1, deadline)
        board.unmake(s, p, action)
        if won == attacks:
            break
    transposition.store(s, key, ply, plain(0), won, plain(0), plain(EXACT))
    return won
