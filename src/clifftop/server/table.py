"""One game at one revision. Like a state, it never changes."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import accumulate, islice

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.events import Event, Forfeit, apply
from clifftop.core.game import Game
from clifftop.core.state import Json, State
from clifftop.core.text import with_names
from clifftop.core.undo import events_kept
from clifftop.server.errors import Refusal
from clifftop.server.setup import Setup

RECENT = 20
# A state is kept after every so many events, so that looking back never replays a whole game.
_CHECKPOINT_EVERY = 32
# A computer move that has not come after this many seconds is asked for again.
_COMPUTER_PATIENCE = 2.0

# A log entry as each viewer may read it. Where all read the same, only the public's is kept.
Line = dict[int | None, Json]


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    revision: int
    setup: Setup
    state: State | None  # None while seats are open
    events: tuple[Event, ...] = ()
    recent: tuple[Line, ...] = ()
    checkpoints: tuple[State, ...] = ()  # the first is the start

    @classmethod
    def replayed(
        cls, game_id: str, revision: int, setup: Setup, events: Sequence[Event]
    ) -> "Table":
        start, unlogged = setup.start(), max(len(events) - RECENT, 0)
        if start is None:
            return cls(game_id, revision, setup, None)
        played, state, checkpoints = tuple(events[:unlogged]), start, [start]
        for count, event in enumerate(played, 1):
            state = apply(state, event)
            if count % _CHECKPOINT_EVERY == 0:
                checkpoints.append(state)
        table = cls(game_id, revision, setup, state, played, (), tuple(checkpoints))
        return table.extended(events[unlogged:])

    @property
    def game(self) -> Game:
        return self.setup.rules

    @property
    def status(self) -> str:
        return "waiting" if self.state is None else "over" if self.state.result else "playing"

    @property
    def to_move(self) -> int | None:
        return None if self.state is None else self.state.to_move

    @property
    def result(self) -> Json | None:
        return asdict(self.state.result) if self.state and self.state.result else None

    @property
    def awaits_computer(self) -> bool:
        return self.to_move is not None and self.setup.seats[self.to_move].is_computer

    @property
    def deadline(self) -> float | None:
        """When the mover's flag falls. A computer's never does."""
        clock = self.setup.clock
        return clock.deadline(self.to_move) if clock and not self.awaits_computer else None

    def due(self, now: float) -> float | None:
        return now + _COMPUTER_PATIENCE if self.awaits_computer else self.deadline

    def summary(self) -> Json:
        return {"to_move": self.to_move, "result": self.result, "moves": len(self.events)}

    def states(self, first: int = 0) -> Iterator[State]:
        """After `first` events, and after each later one."""
        number, skipped = divmod(first, _CHECKPOINT_EVERY)
        if number >= len(self.checkpoints):
            return iter(())
        events = self.events[first - skipped :]
        return islice(accumulate(events, apply, initial=self.checkpoints[number]), skipped, None)

    def state_after(self, count: int) -> State:
        state = next(self.states(count), None)
        if state is None:
            raise InvalidInput(f"The game has only {len(self.events)} moves.")
        return state

    def extended(self, events: Sequence[Event]) -> "Table":
        """With `events` played and logged, and nothing else changed."""
        if self.state is None:
            return self
        state, played, lines = self.state, list(self.events), list(self.recent)
        checkpoints = self.checkpoints
        viewers = [None, *range(state.players)] if self.game.has_secrets else [None]
        for event in events:
            before, state = state, apply(state, event)
            line = {seat: self.entry(len(played), before, event, state, seat) for seat in viewers}
            played.append(event if isinstance(event, Forfeit) else line[None]["move"])
            lines.append(
                {seat: entry for seat, entry in line.items() if seat is None or entry != line[None]}
            )
            if len(played) % _CHECKPOINT_EVERY == 0:
                checkpoints += (state,)
        recent = tuple(lines[-RECENT:])
        return Table(self.id, self.revision, self.setup, state, tuple(played), recent, checkpoints)

    def entry(
        self, index: int, before: State, event: Event, after: State, viewer: int | None
    ) -> Json:
        entry = self.game.presenter.describe(before, event, after, viewer)
        text = with_names(entry.text, self.setup.names)
        return {
            "number": index + 1,
            "seat": entry.seat,
            "move": entry.move,
            "text": text,
            "ui": entry.ui,
        }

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
        setup = replace(self.setup, rematch=None, rematch_by=None)
        people = [number for number, seat in enumerate(setup.seats) if not seat.is_computer]
        try:
            kept = events_kept(
                self.game.presenter, list(self.states()), self.events, people, setup.open_hands
            )
        except IllegalMove as barrier:
            raise Refusal(409, str(barrier)) from None
        return Table.replayed(self.id, self.revision, setup, self.events[:kept])

    def after(self, event: Event, now: float) -> "Table":
        table, mover, clock = self.extended([event]).settled(), self.to_move, self.setup.clock
        if clock is None or mover is None:
            return table
        clock = clock.pressed(mover, table.to_move != mover and isinstance(event, str), now)
        return replace(table, setup=replace(self.setup, clock=clock))
