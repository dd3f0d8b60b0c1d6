"""Setting a table, and taking or leaving a seat at it."""

import random
from dataclasses import replace
from datetime import date

from clifftop.core.chance import fresh_seed
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.text import listing, quote
from clifftop.games import find
from clifftop.server import tokens
from clifftop.server.bodies import Join, NewGame, Person
from clifftop.server.clock import Clock
from clifftop.server.errors import Refusal
from clifftop.server.setup import FRIEND, HUMAN, Seat, Setup
from clifftop.server.table import Table


def new_table(setup: Setup, now: float, game_id: str | None = None) -> Table:
    return Table.replayed(game_id or tokens.new_id(), 0, _started_if_full(setup, now), ()).settled()


def requested(request: NewGame, token: str, guest_bots: list[str]) -> Setup:
    game = find(request.game)
    if "seed" in request.options or request.seed is not None:
        raise InvalidInput("A game’s seed cannot be chosen: the server deals.")
    options = game.read_options(request.options, len(request.seats))
    game.new(options)
    if request.position is not None:
        if game.has_secrets:
            raise InvalidInput(f"{game.title} cannot start from a position: the server deals.")
        options = game.options_at(game.rules.parse(request.position), request.options)
    if len(request.players) > len(request.seats):
        raise InvalidInput("There are more players than seats.")
    people = [*request.players, *[None] * (len(request.seats) - len(request.players))]
    seats: list[Seat] = []
    for kind in request.seats:
        if kind not in (HUMAN, FRIEND, *guest_bots):
            game.level(kind)
        seats.append(Seat(kind, tokens.hashed(token) if kind == HUMAN else None))
    # Those who chose a colour get theirs first.
    for number in sorted(range(len(seats)), key=lambda n: not getattr(people[n], "colour", None)):
        if not seats[number].is_open:
            seats[number] = _with_person(game, seats, number, people[number] or Person())
    time = request.clock
    clock = Clock.of(time.minutes, time.increment, len(seats)) if time else None
    setup = Setup(
        game.name,
        options,
        tuple(seats),
        position=request.position,
        invite=tokens.hashed(tokens.invite_of(token)) if FRIEND in request.seats else None,
        draws_lots=game.setup is not None and request.options.get("first") is None,
        open_hands=request.open_hands,
        clock=clock,
    )
    _check(setup)
    return replace(setup, position=setup.position and str(setup.start()))


def _check(setup: Setup) -> None:
    people = sum(not seat.is_computer for seat in setup.seats)
    if setup.is_online and people < 2:
        raise InvalidInput(
            "An online game needs two people. The computer is off in it, except in spare seats."
        )
    if setup.is_online and (setup.open_hands or setup.position is not None):
        raise InvalidInput("An online game starts from the beginning, with hidden hands.")
    if setup.clock is not None and not setup.is_online:
        raise InvalidInput("Clocks are for online games.")


def _with_person(game: Game, seats: list[Seat], number: int, person: Person) -> Seat:
    if person.colour is not None and person.colour not in game.colours:
        choices = f"choose {listing(game.colours)}" if game.colours else "its sides are fixed"
        raise InvalidInput(f"{game.title} has no colour {quote(person.colour)}; {choices}.")
    free = [colour for colour in game.colours if all(seat.colour != colour for seat in seats)]
    colour = person.colour if person.colour in free else next(iter(free), None)
    birthday = person.month_and_day if game.setup else None
    return replace(seats[number], name=person.name, colour=colour, birthday=birthday)


def _started_if_full(setup: Setup, now: float) -> Setup:
    if any(seat.is_open for seat in setup.seats):
        return replace(setup, clock=setup.clock and setup.clock.waiting(now))
    options, birthdays = setup.options, [seat.birthday for seat in setup.seats]
    if setup.draws_lots and setup.rules.setup is not None:
        options = setup.rules.setup.settle(options, birthdays, date.today(), random.SystemRandom())
    seats = tuple(replace(seat, birthday=None) for seat in setup.seats)
    seed, clock = str(fresh_seed()), setup.clock and setup.clock.started(now)
    return replace(setup, options=options, seats=seats, seed=seed, draws_lots=False, clock=clock)


def check_invite(table: Table, invite: str) -> None:
    if table.setup.invite != tokens.hashed(invite):
        raise Refusal(403, "That invite is cut short, or not for this game. Ask for it again.")
    if table.setup.cancelled:
        raise Refusal(409, "That game was cancelled.")


def joined(table: Table, request: Join, token: str, now: float) -> Table:
    seats = list(table.setup.seats)
    number = next((number for number, seat in enumerate(seats) if seat.is_open), None)
    if number is None:
        raise Refusal(409, "All the seats are taken, but you can watch.")
    seats[number] = replace(
        _with_person(table.game, seats, number, request), token=tokens.hashed(token)
    )
    return new_table(replace(table.setup, seats=tuple(seats)), now, table.id)


def is_host(table: Table, token: str | None) -> bool:
    return token is not None and table.setup.invite == tokens.hashed(tokens.invite_of(token))


def left(table: Table, numbers: list[int]) -> Table:
    """With those seats open to the invite again."""
    seats = (Seat(FRIEND) if n in numbers else seat for n, seat in enumerate(table.setup.seats))
    return replace(table, setup=replace(table.setup, seats=tuple(seats)))
