"""All that follows in the club from a change that a server makes to a game."""

import sqlalchemy as sa

from clifftop.server.club import ledger
from clifftop.server.club.push import outbox
from clifftop.server.club.tournaments import running
from clifftop.server.store.statements import FollowUp
from clifftop.table.table import Table


def follow_up(old: Table | None, new: Table) -> FollowUp | None:
    change, notices = ledger.Change.of(old, new), outbox.called_for(old, new)
    if change is None and not notices:
        return None

    def run(connection: sa.Connection) -> None:
        if change is not None:
            ledger.enter(connection, change)
            running.note_result(connection, new)
        outbox.post(connection, notices)

    return FollowUp(run, locks_club=change is not None)
