"""A series of rematches: the offer of the next game, who sits where in it, and the score.

An offer belongs to the finished game. The next one exists only once it begins.
"""

from dataclasses import replace

from clifftop.server import seating, tokens
from clifftop.server.clock import Clock
from clifftop.server.errors import Refusal
from clifftop.server.setup import Setup
from clifftop.server.table import Table


def scores(table: Table) -> list[float]:
    """The running score, this game included. A draw shares its point."""
    seats, result = table.setup.seats, table.state.result if table.state else None
    share = 1 / len(seats) if result and result.winner is None else 0
    winner = result.winner if result else None
    return [seat.score + (number == winner) + share for number, seat in enumerate(seats)]


def offered(setup: Setup, by: int, answer: str) -> Setup:
    """Everybody is asked afresh. "now" asks nobody, so whoever has declined stays out."""
    seats = tuple(
        s if answer == "now" and s.again is False else replace(s, again=s.is_computer or None)
        for s in setup.seats
    )
    return replace(setup, seats=seats, rematch=tokens.new_id(), rematch_by=by, rematch_waits=True)


def answered(setup: Setup, numbers: list[int], again: bool) -> Setup:
    """An offer lapses when nobody wants it, or too few are left to play."""
    seats = (replace(s, again=again) if n in numbers else s for n, s in enumerate(setup.seats))
    setup = replace(setup, seats=tuple(seats))
    wanted = any(setup.seats[number].again for number in setup.people)
    if setup.rematch_waits and not (wanted and are_enough(setup, not_declined(setup))):
        return replace(setup, rematch=None, rematch_by=None, rematch_waits=False)
    return setup


def accepted(setup: Setup) -> list[int]:
    return [number for number, seat in enumerate(setup.seats) if seat.again]


def not_declined(setup: Setup) -> list[int]:
    return [number for number, seat in enumerate(setup.seats) if seat.again is not False]


def ready_to_play(setup: Setup, answer: str) -> list[int]:
    """The seats with which an offered game begins after `answer`; none while it waits.

    "start" goes on without those who have not answered, and "now" seats them.
    """
    playing = not_declined(setup) if answer == "now" else accepted(setup)
    begins = answer in ("start", "now") or playing == not_declined(setup)
    return playing if setup.rematch_waits and begins else []


def are_enough(setup: Setup, numbers: list[int]) -> bool:
    devices = {setup.seats[number].token for number in numbers} - {None}
    return len(numbers) >= setup.rules.fewest_players and (len(devices) > 1 or not setup.is_online)


def next_game(table: Table, numbers: list[int], now: float) -> Table:
    """For those seats. Everybody keeps their token, and moves up one seat."""
    old, order, score = table.setup, [*numbers[1:], *numbers[:1]], scores(table)
    if not are_enough(old, numbers):
        raise Refusal(409, "Too few have accepted the rematch so far.")
    seats = tuple(
        replace(old.seats[n], score=score[n], origin=old.origin_of(n), again=None) for n in order
    )
    clock = old.clock and Clock.of(old.clock.minutes, old.clock.increment, len(seats))
    options = old.rules.reseat(old.options, order)
    setup = Setup(old.game, options, seats, open_hands=old.open_hands, clock=clock)
    return seating.new_table(setup, now, old.rematch)
