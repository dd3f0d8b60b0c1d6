"""Wins in one turn, found by the rules alone."""

from collections.abc import Iterable, Iterator, Mapping

from clifftop.core.errors import IllegalMove
from clifftop.core.state import MANY_MOVES
from clifftop.games.spires.rules.moves import write_actions
from clifftop.games.spires.rules.referee import Referee
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.turn import Action, Turn

_MOST_TRIED = 1500


def winner_of(state: SpiresState) -> int | None:
    return state.result.winner if state.result else None


def turns_to_try(state: SpiresState) -> dict[str, SpiresState]:
    """The children, but only the shortest where a talent's further builds make thousands."""
    is_cut = next(_plain_turns(state.referee()), None) is not None
    return state.some_children(_MOST_TRIED if is_cut else MANY_MOVES)


def winning_move(
    state: SpiresState, children: Mapping[str, SpiresState] | None = None
) -> str | None:
    """A turn that wins, by leaving the rival with no move if in no other way.

    `children` are `turns_to_try(state)`, from a caller that already has them.
    """
    if state.phase != "play":
        return None
    if win := next(state.winning_turns(state.side), None):
        return write_actions(win.actions)
    children = children or turns_to_try(state)
    for move, child in children.items():
        if winner_of(child) == state.side:
            return move
    return _walling_move(state) if len(children) >= _MOST_TRIED else None


def first_safe(turns: Iterable[tuple[str, SpiresState]]) -> str | None:
    """The first of these moves after which the rival has no winning one."""
    threat: Turn | None = None
    for move, child in turns:
        # The win that answered one turn answers most, and is quicker to try than to find.
        if threat is None or not _wins(child, threat):
            threat = next(child.winning_turns(child.side), None)
        if threat is None:
            return move
    return None


def _wins(state: SpiresState, threat: Turn) -> bool:
    referee = state.referee()
    try:
        turn = referee.unfold(threat.actions)[-1]
    except IllegalMove:
        return False
    return referee.may_end(turn) and state.is_won_by(referee.concluded(turn))


def _plain_turns(referee: Referee) -> Iterator[Turn]:
    """For a talent with many builds that it need not make, the turns that make none of them."""
    if (talent := referee.talent).builds_commute:
        usual = talent.first_builds
        yield from referee.endings(lambda turn, next_: not next_.builds or len(turn.builds) < usual)


def _walling_move(state: SpiresState) -> str | None:
    """Where turns are too many to try: after each plain one, builds wherever the rival could go."""
    referee = state.referee()
    for plain in _plain_turns(referee):
        turn: Turn | None = plain
        while turn is not None and referee.may_end(turn):
            child = state.after_turn(referee.concluded(turn))
            if winner_of(child) == state.side:
                return state.move_to(child)
            turn = None if child.result else _wall(referee, turn, child)
    return None


def _wall(referee: Referee, turn: Turn, child: SpiresState) -> Turn | None:
    """`turn` with one more build, on a square that the rival could move to in `child`."""
    reply = next(child.referee().endings())
    square = reply.moves[0].target if reply.moves else reply.actions[-1].square
    for build in (Action("cap", square), Action("build", square)):
        if referee.refuse(turn, build) is None:
            return referee.after(turn, build)
    return None
