"""Turning a record into a game. That can take seconds, so it runs in a process of its own."""

from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.server import bodies, limits, tokens
from clifftop.server.setup import HUMAN, Seat, Setup
from clifftop.server.table import Table


def table_of(data: bytes, hashed_token: str) -> Table:
    """With every seat played by one token."""
    record = read_record(data, find).record
    colours = [*GAMES[record.game].colours, *[None] * len(record.names)]
    names = (bodies.clean_name(name[: limits.NAME_LENGTH]) for name in record.names)
    seats = tuple(Seat(HUMAN, hashed_token, name, colours[n]) for n, name in enumerate(names))
    setup = Setup(record.game, record.options, seats, str(record.seed or 0), record.position)
    return Table.replayed(tokens.new_id(), 0, setup, record.events)
