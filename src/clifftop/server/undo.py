"""Takes back a person's last turn, with whatever the computer has done since."""

from dataclasses import replace

from clifftop.core.events import Forfeit
from clifftop.server.errors import Refusal
from clifftop.server.table import Table


def undone(table: Table) -> Table:
    states, events, presenter = list(table.states()), table.events, table.game.presenter

    def chooser(index: int) -> int | None:
        """The person who chose that event, if one did."""
        event, state = events[index], states[index]
        seat = event.seat if isinstance(event, Forfeit) else state.to_move
        unasked = isinstance(event, str) and table.forced_move(state) is not None
        return None if seat is None or unasked or table.setup.seats[seat].is_computer else seat

    kept = next((n for n in reversed(range(len(events))) if chooser(n) is not None), None)
    if kept is None:
        raise Refusal(409, "You have no move to take back.")
    seat, is_move = chooser(kept), isinstance(events[kept], str)
    while is_move and kept and chooser(kept - 1) == seat and presenter.undo_passes(states[kept], states[-1]):
        kept -= 1
    for index in range(kept, len(events)):
        if reason := presenter.undo_barrier(states[index], events[index], chooser(index) == seat):
            raise Refusal(409, reason)
    setup = replace(table.setup, rematch=None, rematch_by=None)
    return Table.replayed(table.id, table.revision, setup, events[:kept])
