"""Undo: a person's last turn, with whatever the computer has done since."""

from collections.abc import Callable, Container, Sequence
from typing import Any

from clifftop.core.errors import IllegalMove
from clifftop.core.events import Event, Forfeit
from clifftop.core.messages import msg
from clifftop.core.presenter import Presenter
from clifftop.core.state import State


def events_kept(
    presenter: Presenter[Any],
    state_after: Callable[[int], State],
    events: Sequence[Event],
    people: Container[int],
    open_hands: bool = False,
) -> int:
    """How many events stand after an Undo. `IllegalMove` says why there can be none."""

    def chooser(index: int) -> int | None:
        """The person who chose that event, if one did."""
        event, state = events[index], state_after(index)
        seat = event.seat if isinstance(event, Forfeit) else state.to_move
        unasked = isinstance(event, str) and presenter.forced_move(state, open_hands) is not None
        return seat if seat in people and not unasked else None

    kept = next((n for n in reversed(range(len(events))) if chooser(n) is not None), None)
    if kept is None:
        raise IllegalMove(msg("You have no move to take back."))
    seat, is_move = chooser(kept), isinstance(events[kept], str)
    while (
        is_move
        and kept
        and chooser(kept - 1) == seat
        and presenter.undo_passes(state_after(kept), state_after(len(events)))
    ):
        kept -= 1
    for index in range(kept, len(events)):
        if reason := presenter.undo_barrier(
            state_after(index), events[index], chooser(index) == seat
        ):
            raise IllegalMove(reason)
    return kept
