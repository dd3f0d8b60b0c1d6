"""Placing builders, one a turn."""

from dataclasses import replace
from typing import TypeVar

from clifftop.core.messages import Words, msg
from clifftop.games.spires.rules.position import Builders, Position
from clifftop.games.spires.rules.squares import NAMES, SQUARES, Square

P = TypeVar("P", bound=Position)


def placed(position: P, square: Square) -> P:
    """With a builder of the side to move on `square`."""
    turn = position.turn()
    is_marked = position.talent_of(position.side).keeps == "mark" and not turn.own
    memory = turn.memory._replace(mark=square) if is_marked else turn.memory
    after = replace(
        position,
        builders=position.by_side((tuple(sorted((*turn.own, square))), turn.rivals)),
        memories=position.by_side((memory, turn.rival_memory)),
    )
    return replace(after, side=after.placer or 0)


def refuse_placement(position: Position, square: Square) -> Words | None:
    if refusal := position.talent_of(position.side).refuse_placing(position.turn(), square):
        return refusal
    # A game's usual start has room for every talent, wherever the others stand.
    is_cramped = position.caps or any(memory.squares for memory in position.memories)
    if is_cramped and not has_room(placed(position, square)):
        return msg("A builder on {at} would leave no room for the rest.", at=NAMES[square])
    return None


def has_room(position: Position) -> bool:
    """Whether all the builders that are still to come can be placed."""
    seen = set[Builders]()

    def can_finish(now: Position) -> bool:
        if now.placer is None:
            return True
        if now.builders in seen:
            return False
        seen.add(now.builders)
        talent, turn = now.talent_of(now.side), now.turn()
        allowed = (at for at in SQUARES if talent.refuse_placing(turn, at) is None)
        return any(can_finish(placed(now, square)) for square in allowed)

    return can_finish(replace(position, side=position.placer or 0))
