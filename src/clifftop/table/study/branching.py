"""New games that go on from a record, a point of another game, or a position."""

import random
from collections.abc import Container
from dataclasses import replace

from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg
from clifftop.core.options import Options
from clifftop.core.records import Record
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.table import names, tokens
from clifftop.table.access import NOT_YOUR_SEAT, Caller, check_help_allowed
from clifftop.table.errors import Forbidden
from clifftop.table.models import Branch, Point
from clifftop.table.seating import Moment, new_table
from clifftop.table.setup import HUMAN, Seat, Setup
from clifftop.table.table import Table


def opened(record: Record, token: str, game_id: str) -> Table:
    """A record as a game whose every seat is played with `token`."""
    colours = _first_colours(GAMES[record.game], len(record.names))
    seats = tuple(
        Seat(HUMAN, tokens.hashed(token), names.read_name(name[: names.MAX_LENGTH]), colours[n])
        for n, name in enumerate(record.names)
    )
    setup = Setup(record.game, record.options, seats, str(record.seed or 0), record.position)
    setup = replace(setup, date=record.date, event=record.event)
    table = Table.replayed(game_id, 0, setup, record.events)
    return table.decided(record.verdict.winner, record.verdict.reason) if record.verdict else table


def branched(
    table: Table,
    caller: Caller,
    request: Branch,
    token: str,
    moment: Moment,
    guests: Container[str] = (),
) -> Table:
    """A new game against the computer from a point of `table`, with the hidden dealt afresh."""
    state, number = imagined(table, caller, request, moment.rng), request["seat"]
    old = table.setup.seats[number]
    seats = [Seat(request["level"], colour=seat.colour) for seat in table.setup.seats]
    seats[number] = Seat(
        HUMAN, tokens.hashed(token), None if old.is_computer else old.name, old.colour
    )
    return new_table(_played_on(state, table.setup.options, seats, guests), moment)


def from_position(
    state: State,
    number: int,
    level: str,
    token: str,
    moment: Moment,
    guests: Container[str],
    game_id: str,
) -> Table:
    """The same from a position that belongs to no game."""
    game, seen = GAMES[state.game], state.sample(number, moment.rng)
    seats = [Seat(level, colour=colour) for colour in _first_colours(game, state.players)]
    seats[number] = replace(seats[number], kind=HUMAN, token=tokens.hashed(token))
    return new_table(_played_on(seen, game.options_at(seen, {}), seats, guests), moment, game_id)


def imagined(table: Table, caller: Caller, point: Point, rng: random.Random) -> State:
    """A position of `table`, with what a seat could not see dealt afresh."""
    check_help_allowed(table)
    if table.status != "over":
        _check_hand_is_known(table, caller.seats(table), point["seat"])
    return table.state_after(point["moves"]).sample(point["seat"], rng)


def _played_on(state: State, options: Options, seats: list[Seat], guests: Container[str]) -> Setup:
    if state.result is not None:
        raise InvalidInput(msg("The game was already over there."))
    for seat in seats:
        if seat.is_computer and seat.kind not in guests:
            GAMES[state.game].level(seat.kind)
    return Setup(state.game, options, tuple(seats), position=str(state))


def _first_colours(game: Game, players: int) -> list[str | None]:
    return [*game.colours, *[None] * players][:players]


def _check_hand_is_known(table: Table, held: list[int], wanted: int) -> None:
    """An imagined position has the wanted seat's true hand."""
    if wanted not in held:
        raise Forbidden(NOT_YOUR_SEAT)
    if table.game.has_secrets and len(held) > 1 and not table.setup.open_hands:
        raise Forbidden(msg("That shows a hand, so it waits until the game is over."))
