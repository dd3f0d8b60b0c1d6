"""Setting a table, and taking or leaving a seat at it."""

import random
from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import date

from clifftop.core.chance import SEED_BITS
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg, one_of
from clifftop.core.options import Options
from clifftop.core.parts import Birthday
from clifftop.core.text import quote
from clifftop.games import GAMES, find
from clifftop.table import membership, names, tokens
from clifftop.table.access import Caller, Member
from clifftop.table.clock import Clock
from clifftop.table.errors import Conflict, Forbidden
from clifftop.table.models import Join, NewGame, Person, TimeControl
from clifftop.table.setup import FRIEND, HUMAN, Seat, Setup
from clifftop.table.table import Table

_LEAP_YEAR = 2000


@dataclass(frozen=True, slots=True)
class Moment:
    """All that setting a table needs from the world outside."""

    now: float  # seconds, on the time that the players' clocks run on
    today: date
    rng: random.Random  # ids and seeds come from it, so it must not be guessable


def new_table(setup: Setup, moment: Moment, game_id: str | None = None) -> Table:
    game_id = game_id or tokens.new_id(moment.rng)
    return Table.replayed(game_id, 0, _started_if_full(setup, moment), ()).settled()


def created(
    request: NewGame,
    token: str,
    moment: Moment,
    guests: Container[str] = (),
    *,
    game_id: str | None = None,
    host: Member | None = None,
) -> Table:
    """`token` gets the `human` seats. `guests` are the bots on offer besides the game's levels."""
    game, kinds, position = find(request["game"]), request["seats"], request.get("position")
    options = options_of(game, request)
    setup = Setup(
        game.name,
        options,
        _seats(game, request, token, guests),
        position=position,
        invite=tokens.hashed(tokens.invite_of(token)) if FRIEND in kinds else None,
        draws_lots=game.setup is not None and request.get("options", {}).get("first") is None,
        open_hands=request.get("open_hands", False),
        clock=clock_of(request.get("clock"), len(kinds)),
        listed=request.get("listed", False),
        rated=request.get("rated", False),
        host=host.id if host else None,
    )
    _check(setup)
    setup = membership.reserved(setup, request.get("challenge"))
    membership.check_rated(setup)
    return new_table(replace(setup, position=position and str(setup.start())), moment, game_id)


def clock_of(time: TimeControl | None, players: int) -> Clock | None:
    if time is None:
        return None
    if (days := time.get("days")) is not None:
        if "minutes" in time or time.get("increment"):
            raise InvalidInput(msg("A clock with “days” has no “minutes” and no “increment”."))
        return Clock.slow(days, players)
    if "minutes" not in time:
        raise InvalidInput(msg("The request needs “{field}”.", field="clock.minutes"))
    return Clock.of(time["minutes"], time.get("increment", 0), players)


def options_of(game: Game, request: NewGame) -> Options:
    given, position = request.get("options", {}), request.get("position")
    if "seed" in given or request.get("seed") is not None:
        raise InvalidInput(msg("A game’s seed cannot be chosen: the server deals."))
    options = game.read_options(given, len(request["seats"]))
    game.new(options, 0)  # Some options clash, which only the rules can tell.
    if position is None:
        return options
    if game.has_secrets:
        raise InvalidInput(
            msg("{game} cannot start from a position: the server deals.", game=game.title)
        )
    return game.options_at(game.rules.parse(position), given)


def _seats(game: Game, request: NewGame, token: str, guests: Container[str]) -> tuple[Seat, ...]:
    kinds, people = request["seats"], request.get("players", [])
    if len(people) > len(kinds):
        raise InvalidInput(msg("There are more players than seats."))
    for kind in kinds:
        if kind not in (HUMAN, FRIEND) and kind not in guests:
            game.level(kind)
    seats = [Seat(kind, tokens.hashed(token) if kind == HUMAN else None) for kind in kinds]
    chosen = {number: person for number, person in enumerate(people) if person}
    # Those who chose a colour get theirs first.
    for number in sorted(range(len(seats)), key=lambda n: not chosen.get(n, {}).get("colour")):
        if not seats[number].is_open:
            seats[number] = _with_person(game, seats, number, chosen.get(number, {}))
    return tuple(seats)


def _check(setup: Setup) -> None:
    if setup.is_online and len(setup.people) < 2:
        raise InvalidInput(
            msg(
                "An online game needs at least two people. The computer can play only the seats"
                " that are left over."
            )
        )
    if setup.is_online and (setup.open_hands or setup.position is not None):
        raise InvalidInput(msg("An online game starts from the beginning, with hidden hands."))
    if setup.clock is not None and not setup.is_online:
        raise InvalidInput(msg("Clocks are for online games."))
    if (setup.listed or setup.rated) and not setup.is_online:
        raise InvalidInput(msg("A listed or rated game needs a free seat for an online player."))


def _with_person(game: Game, seats: list[Seat], number: int, person: Person) -> Seat:
    name, birthday = names.read_name(person.get("name") or ""), _birthday(person.get("birthday"))
    colour = _colour(game, seats, person.get("colour"))
    kept = birthday if game.setup else None
    return replace(seats[number], name=name, colour=colour, birthday=kept)


def _birthday(text: str | None) -> Birthday | None:
    if not text:
        return None
    try:
        day = date.fromisoformat(f"{_LEAP_YEAR}-{text}")
    except ValueError:
        raise InvalidInput(msg("A birthday is a month and a day, such as 02-29.")) from None
    return day.month, day.day


def _colour(game: Game, seats: list[Seat], wanted: str | None) -> str | None:
    """The one that is wanted, or the first free one if somebody has it."""
    if wanted is not None and not game.colours:
        raise InvalidInput(
            msg(
                "{game} has no colour {colour}; its sides are fixed.",
                game=game.title,
                colour=quote(wanted),
            )
        )
    if wanted is not None and wanted not in game.colours:
        raise InvalidInput(
            msg(
                "{game} has no colour {colour}; choose {colours}.",
                game=game.title,
                colour=quote(wanted),
                colours=one_of(game.colours),
            )
        )
    free = [colour for colour in game.colours if all(seat.colour != colour for seat in seats)]
    return wanted if wanted in free else next(iter(free), None)


def _started_if_full(setup: Setup, moment: Moment) -> Setup:
    if any(seat.is_open for seat in setup.seats):
        return replace(setup, clock=setup.clock and setup.clock.waiting(moment.now))
    options, birthdays = setup.options, [seat.birthday for seat in setup.seats]
    if setup.draws_lots and (lots := GAMES[setup.game].setup) is not None:
        options = lots.settle(options, birthdays, moment.today, moment.rng)
    return replace(
        setup,
        options=options,
        seats=tuple(replace(seat, birthday=None) for seat in setup.seats),
        seed=str(moment.rng.getrandbits(SEED_BITS)),
        draws_lots=False,
        date=moment.today.isoformat(),
        clock=setup.clock and setup.clock.started(moment.now),
    )


def check_invite(table: Table, caller: Caller, invite: str | None) -> None:
    """A listed game needs none, and nor does a player who was challenged, or has a seat."""
    setup = table.setup
    is_invited = setup.invite == tokens.hashed(tokens.checked(invite or ""))
    if not (is_invited or setup.listed or membership.has_a_place(setup, caller.player)):
        raise Forbidden(
            msg("This invite link is incomplete, or is for another game. Ask for it again.")
        )
    if setup.cancelled:
        raise Conflict(msg("That game was cancelled."))


def joined(table: Table, caller: Caller, request: Join, moment: Moment) -> tuple[Table, str]:
    """The table, and the token of the caller's seat. One who has a seat takes no other."""
    invite, token = request.get("invite"), caller.seat_token(table.id)
    check_invite(table, caller, invite)
    if caller.token and caller.seats(table):
        return table, token if token and table.setup.seats_of(token) else caller.token
    key = request.get("key")
    by_key = key and tokens.derived(table.id, invite or "", tokens.checked(key))
    # Even a player may have taken their seat with it, while they were still a guest.
    if by_key and table.setup.seats_of(by_key):
        return table, by_key
    token = token or by_key or tokens.new_token(moment.rng)
    seats, number = list(table.setup.seats), membership.seat_for(table.setup, caller.player)
    seat = _with_person(table.game, seats, number, request)
    seat = replace(seat, token=tokens.hashed(token), reserved=None)
    member = caller.member
    seats[number] = replace(seat, player=member.id, name=member.title) if member else seat
    return new_table(replace(table.setup, seats=tuple(seats)), moment, table.id), token


def left(table: Table, numbers: list[int]) -> Table:
    """With those seats open to the invite again."""
    seats = (Seat(FRIEND) if n in numbers else seat for n, seat in enumerate(table.setup.seats))
    return replace(table, setup=replace(table.setup, seats=tuple(seats)))
