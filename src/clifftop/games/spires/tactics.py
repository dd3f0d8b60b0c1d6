"""Wins in one turn, found by the rules alone."""

from collections.abc import Mapping

from clifftop.core.state import MANY_MOVES
from clifftop.games.spires.rules.referee import Referee
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.turn import Action, Turn


def winner_of(state: SpiresState) -> int | None:
    return state.result.winner if state.result else None


def winning_move(
    state: SpiresState, children: Mapping[str, SpiresState] | None = None
) -> str | None:
    """A turn that wins, by leaving the rival with no move if in no other way.

    `children` are `state.some_children()`, from a caller that already has them.
    """
    if state.phase != "play":
        return None
    if wins := state.winning_moves():
        return wins[0]
    children = children or state.some_children()
    for move, child in children.items():
        if winner_of(child) == state.side:
            return move
    return _walling_move(state) if len(children) >= MANY_MOVES else None


def _walling_move(state: SpiresState) -> str | None:
    """Where turns are too many to try: after each move, builds wherever the rival could go."""
    referee = state.referee()
    for moved in referee.endings(lambda _, action: not action.builds):
        turn: Turn | None = moved
        while turn is not None and referee.may_end(turn):
            child = state.after_turn(referee.concluded(turn))
            if winner_of(child) == state.side:
                return state.move_to(child)
            turn = None if child.result else _wall(referee, turn, child)
    return None


def _wall(referee: Referee, turn: Turn, child: SpiresState) -> Turn | None:
    """`turn` with one more build, on a square that the rival could move to in `child`."""
    reply = next(child.referee().endings())
    build = Action("build", reply.moves[0].target if reply.moves else reply.actions[-1].square)
    return None if referee.refuse(turn, build) else referee.after(turn, build)
