"""The rules of a turn. A talent is a subclass that overrides the ones it bends.

Each `refuse_…` method returns the rule that forbids an action, or None. Listing moves and checking
one both go through them, so a rule is stated once.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from clifftop.games.spires.rules.board import PIECE_NAMES, TOP_LEVEL
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square
from clifftop.games.spires.rules.turn import Action, Move, Turn


class Example(NamedTuple):
    """A move of Ember's that shows a talent off, for its picture."""

    heights: str
    ember: str
    tide: str
    move: str


class Talent:
    """A guild with no talent: move one builder, then build with it."""

    name = ""
    classic = ""  # its name in the classic game, which input also accepts
    power = ""
    ruling = ""
    example: Example

    # Choosing a builder

    def selectable(self, turn: Turn) -> Iterable[Square]:
        """The builders worth trying."""
        return turn.own if turn.last is None else ()

    def refuse_select(self, turn: Turn, square: Square) -> str | None:
        if square not in turn.own:
            return f"You have no builder on {NAMES[square]}."
        return self.refuse_second_builder(turn) if turn.last else None

    def refuse_second_builder(self, turn: Turn) -> str | None:
        return "Only one builder acts in a turn."

    # Moving

    def destinations(self, turn: Turn) -> Iterable[Square]:
        """The squares worth trying to move to."""
        return NEIGHBOURS[turn.builder]

    def refuse_moving(self, turn: Turn) -> str | None:
        """Why no move at all may come next."""
        if turn.builds:
            return "The move comes before the build."
        return "A builder moves once in a turn." if turn.moves else None

    def refuse_move(self, turn: Turn, target: Square) -> str | None:
        if target not in NEIGHBOURS[turn.builder]:
            return f"A builder moves to a square beside it, and {NAMES[target]} is not."
        if target in turn.board.caps:
            return f"Nobody stands on a cap, and {NAMES[target]} has one."
        if target in turn.own or (target in turn.rivals and self.displace(turn, target) is None):
            return self.occupied(turn, target)
        rise = turn.rise(turn.builder, target)
        if rise > 1:
            return f"A builder goes up one level at most, and {NAMES[target]} is {rise} up."
        if rise > 0 and turn.no_climb:
            return "The Warden moved up last turn, so you cannot move up on this one."
        return None

    def displace(self, turn: Turn, target: Square) -> Square | None:
        """Where the rival on `target` goes when the builder moves there; None if it stays."""
        return None

    def occupied(self, turn: Turn, target: Square) -> str:
        return f"There is a builder on {NAMES[target]}."

    def victory(self, turn: Turn, target: Square) -> str | None:
        """The result's reason, if moving to `target` wins."""
        climbs = turn.board.heights[target] == TOP_LEVEL and turn.rise(turn.builder, target) > 0
        return "climbed" if climbs else None

    # Building

    builds_caps_anywhere = False

    def sites(self, turn: Turn) -> Iterable[Square]:
        """The squares in reach of a build."""
        return NEIGHBOURS[turn.builder]

    def refuse_building(self, turn: Turn) -> str | None:
        """Why no build at all may come next."""
        if not turn.moves:
            return "A builder moves before it builds."
        return "A builder builds once in a turn." if turn.builds else None

    def refuse_build(self, turn: Turn, target: Square, cap: bool) -> str | None:
        """Why a cap, or else a tier, may not go on `target`, which is in reach."""
        board = turn.board
        if target in board.caps:
            return f"Nobody builds on a cap, and {NAMES[target]} has one."
        if target in turn.own or target in turn.rivals:
            return f"Nobody builds under a builder, and {NAMES[target]} has one."
        if cap and not (self.builds_caps_anywhere or board.takes_cap(target)):
            return f"A cap goes on level 3, and {NAMES[target]} is lower."
        piece, box = TOP_LEVEL if cap else board.heights[target], board.box
        if box is not None and box[piece] <= 0:
            return f"The box has no {PIECE_NAMES[piece]} left."
        return None

    # Ending

    def may_end(self, turn: Turn) -> bool:
        return turn.victory is not None or (bool(turn.moves) and turn.has_just_built)

    def bans_climbing(self, turn: Turn) -> bool:
        """Whether this finished turn keeps the rival from moving up on the next."""
        return False

    def essence(self, turn: Turn) -> Hashable:
        """Turns with one essence go on alike, so only one of them needs exploring."""
        return turn

    # What follows from the rules above. No talent overrides these.

    def refuse(self, turn: Turn, action: Action) -> str | None:
        kind, square = action
        if turn.victory:
            return "A winning move ends the turn: nothing follows it."
        if kind == "select":
            return self.refuse_select(turn, square)
        if kind == "move":
            return self.refuse_moving(turn) or self.refuse_move(turn, square)
        if (reason := self.refuse_building(turn)) is not None:
            return reason
        if square not in self.sites(turn):
            return f"A builder builds on a square beside it, and {NAMES[square]} is not."
        return self.refuse_build(turn, square, kind == "cap" or turn.board.takes_cap(square))

    def options(self, turn: Turn) -> Iterator[Action]:
        """The actions that may come next. One may still lead to a turn that cannot end."""
        if turn.victory:
            return
        if turn.last is not None:
            yield from self.move_options(turn)
            if self.refuse_building(turn) is None:
                yield from self._build_options(turn)
        for square in self.selectable(turn):
            if self.refuse_select(turn, square) is None:
                yield Action("select", square)

    def move_options(self, turn: Turn) -> Iterator[Action]:
        if turn.victory is None and self.refuse_moving(turn) is None:
            for square in self.destinations(turn):
                if self.refuse_move(turn, square) is None:
                    yield Action("move", square)

    def _build_options(self, turn: Turn) -> Iterator[Action]:
        for square in self.sites(turn):
            on_top = turn.board.takes_cap(square)
            if self.refuse_build(turn, square, on_top) is None:
                yield Action("build", square)
            if (
                self.builds_caps_anywhere
                and not on_top
                and self.refuse_build(turn, square, True) is None
            ):
                yield Action("cap", square)

    def after(self, turn: Turn, action: Action) -> Turn:
        """`turn` once the allowed `action` is taken."""
        kind, square = action
        board, own, rivals, no_climb, builder, moves, builds, _, victory = turn
        if kind == "select":
            builder = square
        elif kind == "move":
            victory = self.victory(turn, square)
            if square in rivals and (displaced := self.displace(turn, square)) is not None:
                rivals = _moved(rivals, square, displaced)
            moves = (*moves, Move(builder, turn.rise(builder, square)))
            own, builder = _moved(own, builder, square), square
        else:
            board = board.built(square, kind == "cap" or board.takes_cap(square))
            builds = (*builds, square)
        return Turn(board, own, rivals, no_climb, builder, moves, builds, kind, victory)

    def can_end(self, turn: Turn) -> bool:
        """Whether any actions finish `turn`."""
        return self.may_end(turn) or any(
            self.can_end(self.after(turn, action)) for action in self.options(turn)
        )


def _moved(builders: tuple[Square, ...], source: Square, target: Square) -> tuple[Square, ...]:
    return tuple(sorted(target if square == source else square for square in builders))
