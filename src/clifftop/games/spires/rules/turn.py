"""A turn in progress, the actions that it is made of, and the rival's say in it."""

from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple, get_args

from clifftop.core.messages import Words, msg
from clifftop.games.spires.rules.board import Board
from clifftop.games.spires.rules.memory import Memory
from clifftop.games.spires.rules.squares import NAMES, Square

Kind = Literal["select", "move", "build", "cap", "use"]

KINDS: tuple[Kind, ...] = get_args(Kind)

Landings = Mapping[Square, Square | None]

NOWHERE = -1


class Action(NamedTuple):
    """Choose the builder on a square, move it to one, or build a next piece or a cap on one.

    To "use" is anything else that a talent does, to a square or by one of its buttons.
    """

    kind: Kind
    square: Square = NOWHERE
    button: str = ""

    @property
    def builds(self) -> bool:
        return self.kind in ("build", "cap")


class Move(NamedTuple):
    source: Square
    target: Square
    rise: int  # the levels that it went up, before any later build
    displaced: Square | None = None  # where the rival that stood on `target` went


class Binding:
    """The hooks by which a talent binds its rival. Each is given the rival's turn.

    So `turn.own` are the rival's builders, and the talent's own are `turn.rivals`.
    """

    # Why the rival may not move up, for a talent whose `bans_climbing` can be true.
    climbing_ban: Words | None = None

    shifts_rival = False  # its `after_rival_move` can take a builder off the square it moved to

    def refuse_rival_move(self, turn: "Turn", source: Square, target: Square) -> Words | None:
        return None

    def allows_rival_win(self, turn: "Turn", target: Square) -> bool:
        """If not, a move to `target` that would win is an ordinary move."""
        return True

    def after_rival_move(self, turn: "Turn") -> "Turn":
        return turn

    def refuse_rival_stop(self, turn: "Turn") -> Words | None:
        """Why the rival's builders may not finish moving where they are."""
        return None

    def shirked_duty(self, turn: "Turn") -> Words | None:
        """What the rival's moves have failed to do. It binds only if some turn could do it."""
        return None

    def refuse_rival_build(self, turn: "Turn", target: Square, cap: bool) -> Words | None:
        return None

    def why_closed(self, square: Square) -> Words:
        """What a side is told of a square that this talent `closes`."""
        return msg("The square {at} is closed to you.", at=NAMES[square])

    def rival_progress(self, turn: "Turn") -> Hashable:
        """Whatever these hooks read from the turn's earlier actions. See `Talent.progress`."""
        return None


class Turn(NamedTuple):
    """The position after the actions taken so far, as the side to move sees it."""

    board: Board
    own: tuple[Square, ...]
    rivals: tuple[Square, ...]
    memory: Memory
    rival_memory: Memory
    rival: Binding
    no_climb: bool
    closed: frozenset[Square]  # this side treats them as capped
    start: "Turn | None" = None  # the turn before its first action
    builder: Square = NOWHERE  # where the chosen builder stands
    actions: tuple[Action, ...] = ()
    moves: tuple[Move, ...] = ()
    builds: tuple[Square, ...] = ()
    victory: str | None = None  # the result's reason, once a move has won

    @property
    def pieces(self) -> Hashable:
        return self.board, self.own, self.rivals, self.memory, self.rival_memory

    @property
    def last(self) -> Kind | None:
        return self.actions[-1].kind if self.actions else None

    @property
    def has_just_built(self) -> bool:
        return bool(self.actions) and self.actions[-1].builds

    @property
    def is_afterwards(self) -> bool:
        """Whether it has moved and built, and done nothing since."""
        return bool(self.moves) and self.has_just_built

    @property
    def opening(self) -> "Turn":
        """The turn as it began."""
        return self.start or self

    @property
    def uses(self) -> tuple[Action, ...]:
        return tuple(action for action in self.actions if action.kind == "use")

    @property
    def idle(self) -> tuple[Square, ...]:
        """Its builders other than the chosen one."""
        return tuple(square for square in self.own if square != self.builder)

    @property
    def exposed(self) -> tuple[Square, ...]:
        """The rivals that a power can touch: all but those on closed squares."""
        return tuple(square for square in self.rivals if square not in self.closed)

    def rise(self, source: Square, target: Square) -> int:
        """The levels that a move from `source` to `target` goes up."""
        return self.board.heights[target] - self.board.heights[source]

    def is_free(self, square: Square) -> bool:
        """Whether `square` has no builder and no cap, and is not closed."""
        taken = square in self.own or square in self.rivals
        return not (taken or square in self.board.caps or square in self.closed)

    def joined(self, square: Square) -> "Turn":
        """With one more builder of its own."""
        return self._replace(own=tuple(sorted((*self.own, square))))

    def forced(self, landings: Landings) -> "Turn":
        """With builders of either side put elsewhere, all at once. None takes one off the board."""
        builder = landings.get(self.builder, self.builder)
        return self._replace(
            own=_landed(self.own, landings),
            rivals=_landed(self.rivals, landings),
            memory=_followed(self.memory, landings),
            rival_memory=_followed(self.rival_memory, landings),
            builder=NOWHERE if builder is None else builder,
        )


def _landed(builders: tuple[Square, ...], landings: Landings) -> tuple[Square, ...]:
    if landings.keys().isdisjoint(builders):
        return builders
    return tuple(sorted([at for old in builders if (at := landings.get(old, old)) is not None]))


def _followed(memory: Memory, landings: Landings) -> Memory:
    if memory.mark is None or memory.mark not in landings:
        return memory
    return memory._replace(mark=landings[memory.mark])
