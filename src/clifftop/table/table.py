"""One game at one revision. Like a state, it never changes."""

import functools
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, islice
from typing import Final

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.events import Event, Forfeit, apply
from clifftop.core.game import Game
from clifftop.core.messages import plural
from clifftop.core.models import Result
from clifftop.core.records.record import VERDICTS
from clifftop.core.state import GAME_OVER, State
from clifftop.games import GAMES
from clifftop.table.errors import Conflict
from clifftop.table.log import Line
from clifftop.table.models import Progress, Status
from clifftop.table.setup import Setup
from clifftop.table.undo import events_kept

RECENT = 20
# The reasons for a result that are the table's, not the rules'.
CANCELLED, AGREED, ABSENT, RULED = "cancelled", *VERDICTS
# A state is kept after every so many events, so that looking back never replays a whole game.
_CHECKPOINT_EVERY = 32
# Earlier positions come up in so many games that studying them is no help with one.
_OPENING_EVENTS = 6


def position_digest(state: State) -> str:
    return hashlib.blake2b(f"{state.game} {state}".encode(), digest_size=16).hexdigest()


# Not frozen, which would make it several times slower to create. `Final` does that job.
@dataclass(slots=True)
class Table:
    id: Final[str]
    revision: Final[int]
    setup: Final[Setup]
    state: Final[State | None]  # None while seats are open
    events: Final[tuple[Event, ...]] = ()
    recent: Final[tuple[Line, ...]] = ()
    checkpoints: Final[tuple[State, ...]] = ()  # the first is the start
    movers: Final[frozenset[int]] = frozenset()  # the seats that have chosen a move, or forfeited
    # These follow from the rest. One move asks for them some thirty times.
    status: Status = field(init=False)
    to_move: int | None = field(init=False)
    result: Result | None = field(init=False)

    def __post_init__(self) -> None:
        state, self.result = self.state, self.setup.verdict
        if self.setup.cancelled:
            self.result = {"winner": None, "reason": CANCELLED}
        elif state and (ending := state.result):
            self.result = {"winner": ending.winner, "reason": ending.reason}
        self.status = "over" if self.result else "playing" if state else "waiting"
        self.to_move = state.to_move if state and not self.result else None

    @classmethod
    def replayed(
        cls, game_id: str, revision: int, setup: Setup, events: Sequence[Event]
    ) -> "Table":
        start = setup.start()
        checkpoints = () if start is None else (start,)
        return cls(game_id, revision, setup, start, checkpoints=checkpoints).extended(events)

    @property
    def game(self) -> Game:
        return GAMES[self.setup.game]

    @property
    def seats_out(self) -> list[int]:
        return self.game.presenter.seats_out(self.state) if self.state else []

    @property
    def only_computers_left(self) -> bool:
        return set(self.setup.people) <= set(self.seats_out)

    @property
    def can_be_cancelled(self) -> bool:
        """An online game can, until everybody has moved. A tournament's never can."""
        unmoved = not self.movers.issuperset(self.setup.people)
        is_friendly = self.setup.is_online and self.setup.tournament is None
        return unmoved and is_friendly and self.status != "over"

    @property
    def everybody_moved(self) -> bool:
        """Unlike `movers`, this counts no forfeit."""
        unmoved = set(range(len(self.setup.seats)))
        for state, event in zip(self.states(), self.events, strict=False):
            if isinstance(event, str) and event != self.forced_move(state):
                unmoved -= {state.to_move}
            if not unmoved:
                return True
        return False

    @property
    def awaits_computer(self) -> bool:
        return self.to_move is not None and self.setup.seats[self.to_move].is_computer

    @property
    def needs_engine(self) -> bool:
        compiled = {level.name for level in self.game.levels if level.compiled}
        return self.status == "playing" and any(seat.kind in compiled for seat in self.setup.seats)

    @property
    def deadline(self) -> float | None:
        """When the mover's time is up, or the invite's. A computer's never is."""
        clock = self.setup.clock
        if clock is None or self.status == "over" or self.awaits_computer:
            return None
        return clock.deadline(self.to_move)

    @property
    def clock_runs(self) -> bool:
        clock = self.setup.clock
        return clock is not None and clock.runs_for(self.to_move) and not self.awaits_computer

    @property
    def live_position(self) -> str | None:
        """A digest of the position, while the computer may not help with it."""
        is_live = self.setup.is_online and self.status == "playing"
        if self.state is None or not is_live or len(self.events) <= _OPENING_EVENTS:
            return None
        return position_digest(self.state)

    @property
    def progress(self) -> Progress:
        return {
            "to_move": self.to_move,
            "result": self.result,
            "moves": len(self.events),
            "out": self.seats_out,
        }

    def at_revision(self, revision: int, setup: Setup | None = None) -> "Table":
        return Table(
            self.id,
            revision,
            setup or self.setup,
            self.state,
            self.events,
            self.recent,
            self.checkpoints,
            self.movers,
        )

    def states(self, first: int = 0) -> Iterator[State]:
        """After `first` events, and after each later one."""
        number, skipped = divmod(first, _CHECKPOINT_EVERY)
        if number >= len(self.checkpoints):
            return iter(())
        events = self.events[first - skipped :]
        return islice(accumulate(events, apply, initial=self.checkpoints[number]), skipped, None)

    def state_after(self, count: int) -> State:
        state = next(self.states(count), None) if count >= 0 else None
        if state is None:
            raise InvalidInput(
                plural(
                    "The game has only {count} move.",
                    "The game has only {count} moves.",
                    len(self.events),
                )
            )
        return state

    def extended(self, events: Sequence[Event]) -> "Table":
        """With `events` played, the latest of them logged, and nothing else changed."""
        if self.state is None:
            return self
        state, played, lines = self.state, list(self.events), list(self.recent)
        checkpoints, movers = self.checkpoints, self.movers
        for number, event in enumerate(events):
            before, state = state, apply(state, event)
            seat = event.seat if isinstance(event, Forfeit) else before.to_move
            if seat is not None and seat not in movers and event != self.forced_move(before):
                movers |= {seat}
            if number >= len(events) - RECENT:
                lines.append(Line.of(self.game, len(played) + 1, before, event, state))
                event = event if isinstance(event, Forfeit) else lines[-1].public.move
            played.append(event)
            if len(played) % _CHECKPOINT_EVERY == 0:
                checkpoints += (state,)
        recent = tuple(lines[-RECENT:])
        return Table(
            self.id, self.revision, self.setup, state, tuple(played), recent, checkpoints, movers
        )

    def forced_move(self, state: State) -> str | None:
        if state.to_move is None:
            return None
        is_open = self.setup.open_hands and not self.setup.seats[state.to_move].is_computer
        return self.game.presenter.forced_move(state, is_open)

    def settled(self) -> "Table":
        """With the moves made that nobody needs to be asked for."""
        table = self
        while table.state is not None and (move := table.forced_move(table.state)):
            table = table.extended([move])
        return table

    def undone(self) -> "Table":
        setup = replace(self.setup, rematch=None, rematch_by=None, verdict=None)
        try:
            kept = events_kept(
                self.game.presenter,
                functools.cache(self.state_after),
                self.events,
                setup.people,
                setup.open_hands,
            )
        except IllegalMove as barrier:
            raise Conflict(barrier.words) from None
        return replace(self._cut(kept), setup=setup)

    def _cut(self, kept: int) -> "Table":
        """Replayed from the last checkpoint that lets the whole of `recent` be logged."""
        number = max(kept - RECENT, 0) // _CHECKPOINT_EVERY
        earlier = replace(
            self,
            state=self.checkpoints[number],
            events=self.events[: number * _CHECKPOINT_EVERY],
            recent=(),
            checkpoints=self.checkpoints[: number + 1],
            movers=self.movers if number else frozenset(),
        )
        return earlier.extended(self.events[len(earlier.events) : kept])

    def cancelled(self) -> "Table":
        seats = tuple(replace(seat, birthday=None) for seat in self.setup.seats)
        return replace(self, setup=replace(self.setup, seats=seats, cancelled=True))

    def decided(self, winner: int | None, reason: str) -> "Table":
        return replace(
            self, setup=replace(self.setup, verdict={"winner": winner, "reason": reason})
        )

    def aside(self, setup: Setup) -> "Table":
        return replace(self, setup=setup.aside(self.revision))

    def timed_out(self, now: float) -> "Table":
        """What follows if the deadline has passed; otherwise this very table."""
        deadline, mover = self.deadline, self.to_move
        if deadline is None or now < deadline:
            return self
        if mover is not None and self.clock_runs:
            return self.after(Forfeit(mover, "time"), now)
        if mover is not None and self.setup.tournament:
            return self.decided(1 - mover, ABSENT)
        return self.cancelled()

    def after(self, event: Event, now: float) -> "Table":
        if self.setup.is_called_off:
            raise IllegalMove(GAME_OVER)
        events = self.state.own_moves(event) if self.state and isinstance(event, str) else (event,)
        table, mover, clock = self.extended(events).settled(), self.to_move, self.setup.clock
        if mover is None:
            return table
        setup = self.setup
        if setup.has_draw_offer and not setup.seats[mover].offers_draw:
            # To play on is to decline.
            setup = setup.with_seats(setup.people, offers_draw=False)
        if clock is not None:
            passed = table.to_move != mover and isinstance(event, str)
            setup = setup.with_clock(clock.pressed(mover, passed, now))
        return table if setup is self.setup else table.at_revision(table.revision, setup)
