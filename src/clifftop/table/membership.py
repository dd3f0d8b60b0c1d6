"""The seats that the club's players hold, or are challenged to take."""

from dataclasses import replace

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.table import tokens
from clifftop.table.access import Member
from clifftop.table.errors import Conflict, Forbidden
from clifftop.table.setup import HUMAN, Setup

_NEEDS_A_PLAYER = msg("A rated game is for players with a name. Choose one first.")


def held(setup: Setup, creator: Member | None) -> Setup:
    """With the creator's seats theirs."""
    if creator is None:
        return setup
    own = [number for number, seat in enumerate(setup.seats) if seat.kind == HUMAN]
    return _given_to(setup, own, creator)


def reserved(setup: Setup, challenged: str | None) -> Setup:
    if challenged is None:
        return setup
    if setup.host is None:
        raise Forbidden(msg("A challenge comes from a player with a name. Choose one first."))
    if challenged == setup.host:
        raise InvalidInput(msg("You cannot challenge yourself."))
    free = [number for number, seat in enumerate(setup.seats) if seat.is_open]
    if not free:
        raise InvalidInput(msg("A challenge needs a free seat for an online player."))
    return setup.with_seats(free[:1], reserved=challenged)


def check_rated(setup: Setup) -> None:
    if not setup.rated:
        return
    kinds = [seat.kind for seat in setup.seats]
    if len(setup.people) < len(kinds) or kinds.count(HUMAN) > 1:
        raise InvalidInput(
            msg("A rated game has a different player in each seat, and no computer.")
        )
    if setup.host is None:
        raise Forbidden(_NEEDS_A_PLAYER)


def seat_for(setup: Setup, player: str | None) -> int:
    """The one that is kept for them, or else the first that is free."""
    free = [(number, seat.reserved) for number, seat in enumerate(setup.seats) if seat.is_open]
    if not free:
        raise Conflict(msg("All the seats are taken, but you can watch."))
    if setup.rated and player is None:
        raise Forbidden(_NEEDS_A_PLAYER)
    for wanted in (player, None):
        for number, kept_for in free:
            if kept_for == wanted:
                return number
    raise Conflict(msg("The last seat is kept for somebody else, but you can watch."))


def has_a_place(setup: Setup, player: str | None) -> bool:
    """Whether they hold a seat, or one is kept for them."""
    return player is not None and any(player in (s.player, s.reserved) for s in setup.seats)


def claimed(setup: Setup, token: str, member: Member) -> Setup:
    """With the guest's seats that `token` opens made the player's, unless they have others."""
    seats = setup.seats_of(token)
    if not seats or setup.seats[seats[0]].player or has_a_place(setup, member.id):
        return setup
    if setup.invite == tokens.hashed(tokens.invite_of(token)):
        setup = replace(setup, host=member.id)
    return _given_to(setup, seats, member)


def _given_to(setup: Setup, seats: list[int], member: Member) -> Setup:
    """Online, a player always goes by their own name."""
    setup = setup.with_seats(seats, player=member.id)
    is_named = len(seats) == 1 and (setup.is_online or not setup.seats[seats[0]].name)
    return setup.with_seats(seats, name=member.title) if is_named else setup
