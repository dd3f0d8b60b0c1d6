"""A short cut past the referee, for the ordinary turns of a game without talents.

They are most of what a server plays. A win, a refusal and any doubt are left to the referee.
"""

from clifftop.games.spires.rules.board import TOP_LEVEL, Board
from clifftop.games.spires.rules.position import Builders, Position
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, SQUARES, Square

# By their text: the square that a builder leaves, where it moves to, and where it builds.
ORDINARY_TURNS = {
    f"{NAMES[source]}-{NAMES[target]}+{NAMES[site]}": (source, target, site)
    for source in SQUARES
    for target in NEIGHBOURS[source]
    for site in NEIGHBOURS[target]
}


def is_plain(position: Position) -> bool:
    """Whether a turn comes next, and nothing bends it."""
    ember, tide = position.builders
    is_bent = position.talents != (None, None) or position.no_climb or position.offer
    return len(ember) == len(tide) == 2 and not (is_bent or position.verdict)


def has_plain_turn(position: Position) -> bool:
    """Whether a builder can step aside, and build where it stood."""
    if is_plain(position):
        for source in position.builders[position.side]:
            for target in NEIGHBOURS[source]:
                if _is_open(position, source, target) and _has_piece(position, source):
                    return True
    return False


def after_plain_turn(position: Position, move: str) -> tuple[Board, Builders] | None:
    """None unless `move` is an ordinary turn, and a legal one."""
    if move not in ORDINARY_TURNS or not is_plain(position):
        return None
    source, target, site = ORDINARY_TURNS[move]
    (first, second), rivals = position.by_side(position.builders)
    other = first if source == second else second
    can_move = source in (first, second) and _is_open(position, source, target)
    is_taken = site == other or site in rivals or site in position.caps
    if not can_move or is_taken or not _has_piece(position, site):
        return None
    board, own = position.board, (other, target) if other < target else (target, other)
    return board.built(site, board.takes_cap(site)), position.by_side((own, rivals))


def _is_open(position: Position, source: Square, target: Square) -> bool:
    """To a move that cannot win."""
    (ember, tide), height = position.builders, position.heights[target]
    is_taken = target in ember or target in tide or target in position.caps
    return not is_taken and height < TOP_LEVEL and height <= position.heights[source] + 1


def _has_piece(position: Position, site: Square) -> bool:
    box = position.box
    return box is None or box[position.heights[site]] > 0
