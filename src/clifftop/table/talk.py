"""What players say to each other: set phrases, and offers of a draw."""

from dataclasses import replace

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg, one_of
from clifftop.core.state import GAME_OVER
from clifftop.table import models
from clifftop.table.access import Caller, seats_or_refuse, state_or_refuse
from clifftop.table.errors import Conflict, Forbidden
from clifftop.table.setup import Remark, Setup
from clifftop.table.table import AGREED, Table

PHRASES = {
    "hello": msg("Hello!"),
    "luck": msg("Good luck!"),
    "nice": msg("Nice move."),
    "oops": msg("Oops."),
    "later": msg("I will be back later."),
    "game": msg("Good game."),
    "thanks": msg("Thank you."),
}
REMARKS_BETWEEN_MOVES = 3  # by one seat, offers of a draw included

_OFFER, _DECLINE = "draw", "no draw"
_SAID = PHRASES | {_OFFER: msg("I offer a draw."), _DECLINE: msg("No draw, thank you.")}
_EARLIER_KEPT = 4


def said(table: Table, caller: Caller, request: models.Say) -> Table:
    seat = _speaker(table, caller)
    if request["phrase"] not in PHRASES:
        raise InvalidInput(msg("A phrase is one of {phrases}.", phrases=one_of(tuple(PHRASES))))
    return table.aside(_remarked(table, seat, request["phrase"]))


def answered_on_draw(table: Table, caller: Caller, request: models.Draw) -> Table:
    """The game is drawn once every seat that is still in it has said yes."""
    seat, agrees = _speaker(table, caller), request.get("agree", True)
    if table.status == "over":
        raise Conflict(GAME_OVER)
    if seat in table.seats_out:
        raise Forbidden(msg("You are out of this game."))
    if not may_be_drawn(table):
        raise Conflict(msg("The computer never agrees to a draw."))
    own, offers = caller.seats(table), draw_offers(table)
    if not agrees and not offers:
        return table
    if not agrees:
        return table.aside(_offered_by(_remarked(table, seat, _DECLINE, always=True), []))
    if set(_still_in(table)) <= {*offers, *own}:
        return table.decided(None, AGREED)
    if seat in offers:
        return table
    return table.aside(_offered_by(_remarked(table, seat, _OFFER), [*offers, *own]))


def may_be_drawn(table: Table) -> bool:
    is_on = table.setup.is_online and table.status == "playing"
    return is_on and set(_still_in(table)) <= set(table.setup.people)


def draw_offers(table: Table) -> list[int]:
    """They lapse if the last who had yet to answer has left the game."""
    if not table.setup.has_draw_offer or table.status != "playing":
        return []
    offers = [number for number, seat in enumerate(table.setup.seats) if seat.offers_draw]
    still_in = _still_in(table)
    standing = [seat for seat in offers if seat in still_in]
    return [] if standing == still_in else standing


def remarks(setup: Setup) -> list[models.Said]:
    return [
        {"seat": each.seat, "phrase": each.phrase, "text": _SAID[each.phrase], "moves": each.moves}
        for each in setup.remarks
    ]


def _still_in(table: Table) -> list[int]:
    return [seat for seat in range(len(table.setup.seats)) if seat not in table.seats_out]


def _offered_by(setup: Setup, seats: list[int]) -> Setup:
    return setup.with_seats(setup.people, offers_draw=False).with_seats(seats, offers_draw=True)


def _speaker(table: Table, caller: Caller) -> int:
    seats = seats_or_refuse(table, caller)
    if not table.setup.is_online:
        raise Forbidden(msg("You can do that only in an online game."))
    state_or_refuse(table)
    return next((seat for seat in seats if seat not in table.seats_out), seats[0])


def _remarked(table: Table, seat: int, phrase: str, always: bool = False) -> Setup:
    moves, known = len(table.events), table.setup.remarks
    fresh = [each for each in known if each.moves == moves]
    if not always and sum(each.seat == seat for each in fresh) >= REMARKS_BETWEEN_MOVES:
        raise Conflict(msg("You can say more after the next move."))
    kept = known[-len(fresh) - _EARLIER_KEPT :]
    return replace(table.setup, remarks=(*kept, Remark(seat, phrase, moves)))
