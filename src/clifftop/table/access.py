"""Who is asking, and whether they may."""

from dataclasses import dataclass
from gettext import NullTranslations

from clifftop.core.messages import ENGLISH, msg
from clifftop.core.state import GAME_OVER, State
from clifftop.table import tokens
from clifftop.table.errors import Conflict, Forbidden, Stale
from clifftop.table.table import Table

PUBLIC = "public"
NOT_YOUR_SEAT = msg("That seat is not yours.")
NO_HELP = msg("The computer gives no help with an online game until it is over.")


@dataclass(frozen=True, slots=True)
class Member:
    """A player of the club, as known from the token of one of their devices."""

    id: str
    title: str  # their name, and its number if they have one, so that nobody passes for another
    device: str


@dataclass(frozen=True, slots=True)
class Caller:
    token: str | None
    wanted: str | None = None  # whose view: a seat's number, or PUBLIC
    translations: NullTranslations = ENGLISH.translations
    member: Member | None = None  # if the token is a player's

    @property
    def player(self) -> str | None:
        return self.member.id if self.member else None

    def seats(self, table: Table) -> list[int]:
        return table.setup.seats_of(self.token, self.player)

    def seat_token(self, game_id: str) -> str | None:
        """What a player is given for a seat in that game. Unlike their own, it opens no other."""
        if self.member is None or self.token is None:
            return None
        return tokens.seat_token(self.token, self.member.device, game_id)

    def is_host(self, table: Table) -> bool:
        return self.invite(table) is not None or (self.player or "") == table.setup.host

    def viewer(self, table: Table, seats: list[int]) -> int | None:
        if self.wanted is None:
            return table.to_move if table.to_move in seats else next(iter(seats), None)
        if self.wanted != PUBLIC and self.wanted not in map(str, seats):
            raise Forbidden(NOT_YOUR_SEAT)
        return None if self.wanted == PUBLIC else int(self.wanted)

    def invite(self, table: Table) -> str | None:
        """The game's invite, if this caller is its host, on the device that created it."""
        token = self.seat_token(table.id) or self.token
        invite = token and tokens.invite_of(token)
        return invite if invite and table.setup.invite == tokens.hashed(invite) else None


def seats_or_refuse(table: Table, caller: Caller) -> list[int]:
    seats = caller.seats(table)
    if not seats:
        raise Forbidden(msg("You are not playing in this game."))
    caller.viewer(table, seats)
    return seats


def state_or_refuse(table: Table, revision: int | None = None) -> State:
    if table.state is None and table.setup.cancelled:
        raise Conflict(msg("The game was cancelled."))
    if table.state is None:
        raise Conflict(msg("The game starts when every seat is taken."))
    earliest = table.setup.unchanged_since(table.revision)
    if revision is not None and not earliest <= revision <= table.revision:
        raise Stale
    return table.state


def mover_or_refuse(table: Table, seats: list[int]) -> int:
    mover = table.to_move
    if mover is None:
        raise Forbidden(GAME_OVER)
    if mover not in seats:
        raise Forbidden(msg("It is not your turn."))
    return mover


def check_help_allowed(table: Table) -> None:
    if table.setup.is_online and table.status != "over":
        raise Forbidden(NO_HELP)
