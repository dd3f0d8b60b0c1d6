"""What touches all of a player's games: claiming them, a new name, an export, and deletion."""

import math
import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import sqlalchemy as sa

from clifftop.core.events import Forfeit, read_event
from clifftop.core.state import Json
from clifftop.games import GAMES
from clifftop.server.club import amending, devices, history, models, players, ratings
from clifftop.server.club.tournaments import running, shelf
from clifftop.server.store import schema, statements
from clifftop.server.store.rows import read_data
from clifftop.server.store.schema import rivalries, sittings
from clifftop.table import membership, seating, tokens, views
from clifftop.table.access import Member
from clifftop.table.setup import Setup
from clifftop.table.table import Table

_EXPORT_FORMAT = 1


def claim(connection: sa.Connection, member: Member, held: Mapping[str, str]) -> list[str]:
    """Makes a guest's seats the player's. Returns the games in which that is so."""
    players.find(connection, member.id)  # They may have been deleted since they asked.
    claimed = []
    for game_id in filter(tokens.is_id, sorted(held)):
        token = tokens.checked(held[game_id])
        edit = partial(membership.claimed, token=token, member=member)
        setup = amending.reseat(connection, game_id, edit)
        if setup and any(setup.seats[seat].player == member.id for seat in setup.seats_of(token)):
            claimed.append(game_id)
    return claimed


def rename(connection: sa.Connection, player: str, name: str) -> models.Named:
    players.set_name(connection, player, name)
    named = players.named(players.find(connection, player))

    def renamed(setup: Setup) -> Setup:
        seats = setup.seats_of(None, player)
        # Several seats on one device are several people.
        return setup.with_seats(seats, name=named["title"]) if len(seats) == 1 else setup

    for game_id in _games_of(connection, player):
        amending.reseat(connection, game_id, renamed)
    shelf.tell_of(connection, player)
    return named


def remove(connection: sa.Connection, player: str) -> None:
    """Games that others played in stay, with no name in the seat. Running ones are given up."""
    players.find(connection, player)
    running.leave_all(connection, player)
    for game_id in _games_of(connection, player):
        unseat(connection, game_id, player)
    for device in devices.of_player(connection, player):
        devices.revoke(connection, player, device)
    met = sa.select(rivalries.c.rival).where(rivalries.c.player == player)
    connection.execute(
        rivalries.delete().where(rivalries.c.player.in_(met), rivalries.c.rival == player)
    )
    for each in (rivalries, schema.ratings, schema.entries):
        connection.execute(each.delete().where(each.c.player == player))
    connection.execute(schema.players.delete().where(schema.players.c.id == player))


def unseat(connection: sa.Connection, game_id: str, player: str) -> None:
    """Takes a deleted player out of one game."""
    (row,) = statements.rows_of(connection, [game_id])
    data = read_data(row.data)
    if not data.setup.is_online:
        statements.delete_games(connection, [game_id], math.inf)
        return
    if not data.summary["result"] and (table := amending.load(connection, game_id)):
        now = amending.moment_of(connection).now
        amending.store(connection, table, left := _left_by(table, player, now), now)
        running.note_result(connection, left)
    amending.reseat(connection, game_id, partial(_without, player=player))


def export(connection: sa.Connection, member: Member) -> Json:
    """All that is kept about them, but for the hashes of their secrets."""
    query = sittings.select().where(sittings.c.player == member.id).order_by(sittings.c.created)
    games = [
        {"id": row.game, "game": row.kind, "status": row.status, "created": row.created}
        | {"rating": row.rating and round(row.rating)}
        | _game(connection, row.game, member.id)
        for row in connection.execute(query).all()
    ]
    return {
        "clifftop_player": _EXPORT_FORMAT,
        **ratings.rated_player(connection, member.id),
        "created": players.find(connection, member.id).created,
        "devices": devices.listed(connection, member),
        "rivals": history.rivals(connection, member.id, None),
        "tournaments": [
            {"id": each.id, "name": each.name, "organised": each.organiser == member.id}
            for each in shelf.of_player(connection, member.id)
        ],
        "games": games,
    }


def _game(connection: sa.Connection, game_id: str, player: str) -> Json:
    stored = statements.fetch(connection, game_id, 0)
    if stored is None:
        return {}
    data = read_data(stored.row.data)
    setup, result = data.setup, data.summary["result"]
    has_begun = setup.seed is not None or setup.position is not None
    is_shown = has_begun and (result is not None or not GAMES[setup.game].has_secrets)
    events = tuple(map(read_event, stored.events or ()))
    record = views.record_of(setup, events, result) if is_shown else None
    return {"you": setup.seats_of(None, player), "result": result, "record": record}


def _games_of(connection: sa.Connection, player: str) -> list[str]:
    query = sa.select(sittings.c.game).where(sittings.c.player == player)
    return list(connection.scalars(query.order_by(sittings.c.game)))


def _left_by(table: Table, player: str, now: float) -> Table:
    seats = table.setup.seats_of(None, player)
    if table.status == "waiting" and seats and table.setup.host != player:
        return seating.left(table, seats)
    if table.can_be_cancelled and (seats or table.status == "waiting"):
        return table.cancelled()
    for seat in seats:
        if table.status == "playing" and seat not in table.seats_out:
            table = table.after(Forfeit(seat, "resigned"), now)
    return table


def _without(setup: Setup, player: str) -> Setup:
    """A token that nobody has keeps the seat from being free."""
    token, seats = tokens.hashed(secrets.token_hex()), setup.seats_of(None, player)
    setup = setup.with_seats(seats, player=None, name=None, token=token, again=False)
    kept = [number for number, seat in enumerate(setup.seats) if seat.reserved == player]
    setup = setup.with_seats(kept, reserved=None)
    return replace(setup, host=None) if setup.host == player else setup
