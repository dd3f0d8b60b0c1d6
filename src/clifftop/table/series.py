"""A series of rematches: the offer of the next game, who sits where in it, and the score.

An offer belongs to the finished game. The next one exists only once it begins.
"""

from dataclasses import replace
from typing import Literal, NamedTuple

from clifftop.core.messages import msg
from clifftop.games import GAMES
from clifftop.table import seating, tokens
from clifftop.table.access import Caller, seats_or_refuse, state_or_refuse
from clifftop.table.errors import Conflict
from clifftop.table.models import RematchAnswer
from clifftop.table.seating import Moment
from clifftop.table.setup import Setup
from clifftop.table.table import Table

# "now" asks nobody, and seats all who have not declined.
Answer = RematchAnswer | Literal["now"]


class Outcome(NamedTuple):
    """What follows from an answer."""

    finished: Table
    begun: Table | None = None  # the next game, to be stored together with `finished`
    cancelled: Table | None = None  # a next game that had begun, and that the answer declined


def scores(table: Table) -> list[float]:
    """The running score, this game included. A draw shares its point."""
    seats, result = table.setup.seats, None if table.setup.cancelled else table.result
    share = 1 / len(seats) if result and result["winner"] is None else 0
    winner = result["winner"] if result else None
    return [seat.score + (number == winner) + share for number, seat in enumerate(seats)]


def check_may_answer(table: Table, caller: Caller) -> None:
    seats_or_refuse(table, caller)
    state_or_refuse(table)
    if table.status != "over":
        raise Conflict(msg("You can ask for a rematch once the game is over."))


def answered(
    table: Table, running: Table | None, caller: Caller, answer: Answer, moment: Moment
) -> Outcome:
    """Any answer but "no" makes the offer if there is none.

    `running` is the game that follows `table`, if that has begun and is not over.
    """
    check_may_answer(table, caller)
    setup, seats, again = table.setup, caller.seats(table), answer != "no"
    if running is not None and not caller.seats(running):
        raise Conflict(msg("The others have begun the next game without you."))
    if running is None and not setup.rematch_waits:
        if not again:
            return Outcome(table)
        setup = _offered(setup, seats[0], answer, tokens.new_id(moment.rng))
    setup = _with_answer(setup, seats, again)
    if answer == "now" and setup.rematch is None:
        raise Conflict(msg("The rematch was declined."))
    if playing := _ready_to_play(setup, answer):
        finished = replace(table, setup=replace(setup, rematch_waits=False))
        return Outcome(finished, begun=_next_game(finished, playing, moment))
    cancelled = running.cancelled() if running and not again and running.can_be_cancelled else None
    return Outcome(replace(table, setup=setup), cancelled=cancelled)


def could_start(setup: Setup) -> bool:
    """Whether enough have accepted for the others to be left behind."""
    return _are_enough(setup, _accepted(setup))


def _offered(setup: Setup, by: int, answer: Answer, game_id: str) -> Setup:
    """Everybody is asked afresh. "now" asks nobody, so whoever has declined stays out."""
    seats = tuple(
        s if answer == "now" and s.again is False else replace(s, again=s.is_computer or None)
        for s in setup.seats
    )
    return replace(setup, seats=seats, rematch=game_id, rematch_by=by, rematch_waits=True)


def _with_answer(setup: Setup, numbers: list[int], again: bool) -> Setup:
    """An offer lapses when nobody wants it, or too few are left to play."""
    setup = setup.with_seats(numbers, again=again)
    wanted = any(setup.seats[number].again for number in setup.people)
    if setup.rematch_waits and not (wanted and _are_enough(setup, _not_declined(setup))):
        return replace(setup, rematch=None, rematch_by=None, rematch_waits=False)
    return setup


def _accepted(setup: Setup) -> list[int]:
    return [number for number, seat in enumerate(setup.seats) if seat.again]


def _not_declined(setup: Setup) -> list[int]:
    return [number for number, seat in enumerate(setup.seats) if seat.again is not False]


def _ready_to_play(setup: Setup, answer: Answer) -> list[int]:
    """The seats with which an offered game begins after `answer`; none while it waits."""
    playing = _not_declined(setup) if answer == "now" else _accepted(setup)
    begins = answer in ("start", "now") or playing == _not_declined(setup)
    return playing if setup.rematch_waits and begins else []


def _are_enough(setup: Setup, numbers: list[int]) -> bool:
    devices = {setup.seats[number].token for number in numbers} - {None}
    fewest = GAMES[setup.game].fewest_players
    return len(numbers) >= fewest and (len(devices) > 1 or not setup.is_online)


def _next_game(table: Table, numbers: list[int], moment: Moment) -> Table:
    """For those seats, under the same rules. Everybody keeps their token, and moves up one seat."""
    old, order, score = table.setup, [*numbers[1:], *numbers[:1]], scores(table)
    if not _are_enough(old, numbers):
        raise Conflict(msg("Not enough players have accepted the rematch yet."))
    seats = tuple(
        replace(
            old.seats[n], score=score[n], origin=old.origin_of(n), again=None, offers_draw=False
        )
        for n in order
    )
    clock = old.clock and old.clock.reset(len(seats))
    # Somebody who is seated unasked has not agreed to a rated game.
    rated = old.rated and all(old.seats[n].again and old.seats[n].player for n in numbers)
    options = table.game.reseat(old.options, order)
    setup = Setup(old.game, options, seats, open_hands=old.open_hands, clock=clock, rated=rated)
    return seating.new_table(setup, moment, old.rematch)
