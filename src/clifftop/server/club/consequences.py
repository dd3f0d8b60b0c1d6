"""All that follows in the club from a change that a server makes to a game."""

import sqlalchemy as sa

from clifftop.server.club import accounts, ledger, players
from clifftop.server.club.push import outbox
from clifftop.server.club.tournaments import running
from clifftop.server.store.statements import FollowUp
from clifftop.table.table import Table


def follow_up(old: Table | None, new: Table) -> FollowUp | None:
    change, notices = ledger.Change.of(old, new), outbox.called_for(old, new)
    if change is None and not notices:
        return None
    return FollowUp(_carry_out, (new, change, notices), locks_club=change is not None)


def _carry_out(
    connection: sa.Connection, items: list[tuple[Table, ledger.Change | None, list[outbox.Notice]]]
) -> None:
    for table, change, _ in items:
        if change is not None:
            ledger.enter(connection, change)
            running.note_result(connection, table)
            _unseat_the_deleted(connection, change)
    outbox.post(connection, [notice for _, _, notices in items for notice in notices])


def _unseat_the_deleted(connection: sa.Connection, change: ledger.Change) -> None:
    """A player can be deleted while their request for a seat waits to be stored."""
    if newcomers := change.newcomers:
        for player in newcomers - players.find_all(connection, newcomers).keys():
            accounts.unseat(connection, change.id, player)
