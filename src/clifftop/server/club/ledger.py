"""Keeps the club's lists, scores and ratings in step with a game, in the game's own transaction.

A game's revision lets only one change end it, so its result counts exactly once.
"""

import time
from dataclasses import dataclass, field
from itertools import chain, permutations

import sqlalchemy as sa

from clifftop.server.club import ratings, topics
from clifftop.server.store import statements
from clifftop.server.store.rows import Data
from clifftop.server.store.schema import listings, rivalries, sittings
from clifftop.table.setup import Setup
from clifftop.table.table import ABSENT, RULED, Table

CHALLENGED = "challenged"

_NOT_PLAYED_OUT = (ABSENT, RULED)
# By whether the player came first, and whether the rival did.
_OUTCOMES = {(True, False): "wins", (True, True): "draws", (False, True): "losses"}


@dataclass(frozen=True, slots=True)
class Change:
    id: str
    before: Data | None
    after: Data
    is_rated: bool = False  # it ends the game, and that counts
    when: float = field(default_factory=time.time)

    @classmethod
    def of(cls, old: Table | None, new: Table) -> "Change | None":
        """None if it makes no difference to the club, as an ordinary move does not."""
        if old and old.status == new.status != "waiting":
            return None
        if not (new.setup.listed or _people(new.setup) or (old and _people(old.setup))):
            return None
        before = Data(old.setup, old.progress) if old else None
        after = Data(new.setup, new.progress)
        is_rated = new.setup.rated and _is_played_out(after) and new.everybody_moved
        return cls(new.id, before, after, is_rated and not (before and before.status == "over"))

    @property
    def newcomers(self) -> set[str]:
        """The players who had no part in the game before."""
        earlier = _people(self.before.setup) if self.before else []
        return set(filter(None, chain(*_people(self.after.setup)))).difference(*earlier)


def enter(connection: sa.Connection, change: Change) -> None:
    setup = change.after.setup
    _seat(connection, change)
    if setup.listed:
        _list(connection, change)
    earlier = _meetings(change.before)
    for player, rival, outcome in sorted(_meetings(change.after) - earlier):
        _score(connection, player, rival, outcome)
    # One who has been deleted in mid-game is left out, and so cannot spoil it for the rest.
    seated = [seat.player for seat in setup.seats if seat.player]
    if change.is_rated and len(seated) > 1:
        first = _first_placed(change.after)
        ranks = [int(player not in first) for player in seated]
        ratings.rate(connection, change.id, setup.game, seated, ranks)


def _people(setup: Setup) -> list[tuple[str | None, str | None]]:
    """Empty for a game that only guests have anything to do with."""
    people = [(seat.player, seat.reserved) for seat in setup.seats]
    return [(setup.host, None), *people] if setup.host or any(map(any, people)) else []


def _is_played_out(data: Data) -> bool:
    result = data.summary["result"]
    return data.status == "over" and result is not None and result["reason"] not in _NOT_PLAYED_OUT


def _seat(connection: sa.Connection, change: Change) -> None:
    setup, status = change.after.setup, change.after.status
    wanted = {seat.player: status for seat in setup.seats if seat.player}
    if setup.host:
        wanted[setup.host] = status
    if status == "waiting":
        wanted |= {seat.reserved: CHALLENGED for seat in setup.seats if seat.reserved}
    is_public = status == "over" and bool(setup.listed or setup.rated or setup.tournament)
    in_game = sittings.c.game == change.id
    held = set(connection.execute(sa.select(sittings.c.player).where(in_game)).scalars())
    if gone := held - wanted.keys():
        connection.execute(sittings.delete().where(in_game, sittings.c.player.in_(gone)))
    for player, own in wanted.items():
        values = {"status": own, "public": int(is_public and bool(setup.seats_of(None, player)))}
        if player in held:
            connection.execute(
                sittings.update().where(in_game, sittings.c.player == player), values
            )
        else:
            new = {"game": change.id, "player": player, "kind": setup.game, "created": change.when}
            connection.execute(sittings.insert(), new | values)


def _list(connection: sa.Connection, change: Change) -> None:
    connection.execute(listings.delete().where(listings.c.game == change.id))
    has_room = any(seat.is_open and not seat.reserved for seat in change.after.setup.seats)
    status = change.after.status
    if status == "playing" or (status == "waiting" and has_room):
        connection.execute(
            listings.insert().values(game=change.id, status=status, since=time.time())
        )
    statements.publish(connection, [topics.LOBBY])


def _meetings(data: Data | None) -> set[tuple[str, str, str]]:
    """Each player, a rival, and how they fared. Two who both lost to a third have no result."""
    if data is None or not _is_played_out(data):
        return set()
    seated, first = {seat.player for seat in data.setup.seats if seat.player}, _first_placed(data)
    return {
        (player, rival, outcome)
        for player, rival in permutations(seated, 2)
        if (outcome := _OUTCOMES.get((player in first, rival in first)))
    }


def _first_placed(data: Data) -> set[str | None]:
    """The player who won, or those who were still in when the game was drawn."""
    seats, result = data.setup.seats, data.summary["result"]
    if result and result["winner"] is not None:
        return {seats[result["winner"]].player}
    return {seat.player for n, seat in enumerate(seats) if n not in data.summary.get("out", [])}


def _score(connection: sa.Connection, player: str, rival: str, outcome: str) -> None:
    update = rivalries.update().where(rivalries.c.player == player, rivalries.c.rival == rival)
    if not connection.execute(update.values({outcome: rivalries.c[outcome] + 1})).rowcount:
        new = {"player": player, "rival": rival, "wins": 0, "draws": 0, "losses": 0}
        connection.execute(rivalries.insert(), new | {outcome: 1})
