"""What a caller can do to a game once seated. Each gives the table after it, or refuses."""

from clifftop.core.events import Forfeit
from clifftop.core.messages import msg
from clifftop.table import seating
from clifftop.table.access import (
    NOT_YOUR_SEAT,
    Caller,
    mover_or_refuse,
    seats_or_refuse,
    state_or_refuse,
)
from clifftop.table.errors import Conflict, Forbidden
from clifftop.table.models import Move, Resign, Undo
from clifftop.table.table import Table


def move(table: Table, caller: Caller, request: Move, now: float) -> Table:
    """A deadline that has passed is a change of its own, `Table.timed_out`, which comes first."""
    seats = seats_or_refuse(table, caller)
    state_or_refuse(table, request["revision"])
    mover_or_refuse(table, seats)
    return table.after(request["move"], now)


def undo(table: Table, caller: Caller, request: Undo) -> Table:
    seats_or_refuse(table, caller)
    if table.setup.is_online:
        raise Forbidden(msg("Moves cannot be undone in online games."))
    state_or_refuse(table, request["revision"])
    return table.undone()


def resign(table: Table, caller: Caller, request: Resign, now: float) -> Table:
    seats = seats_or_refuse(table, caller)
    state_or_refuse(table)
    seat = request.get("seat")
    if seat is None:
        still_in = [seat for seat in seats if seat not in table.seats_out] or seats
        seat = Caller(None).viewer(table, still_in)
    if seat is None or seat not in seats:
        raise Forbidden(NOT_YOUR_SEAT)
    return table.after(Forfeit(seat, "resigned"), now)


def cancel(table: Table, caller: Caller) -> Table:
    """A guest at a table that still waits only gives up their seat. A challenge is declined so."""
    is_challenged = caller.player and any(s.reserved == caller.player for s in table.setup.seats)
    if not caller.is_host(table) and not is_challenged:
        seats = seats_or_refuse(table, caller)
        if table.status == "waiting":
            return seating.left(table, seats)
    if table.setup.cancelled:
        return table
    if table.setup.tournament:
        raise Conflict(msg("A tournament’s game cannot be cancelled. Ask its organiser."))
    if not table.can_be_cancelled:
        raise Conflict(
            msg("Only an online game can be cancelled, and only until everybody has made a move.")
        )
    return table.cancelled()
