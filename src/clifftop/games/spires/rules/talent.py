"""The rules of a turn, in its order. A talent is a subclass that overrides the ones it bends.

Each `refuse_…` hook returns the rule that forbids an action, or None. Listing moves and checking
one both go through them, so a rule is stated once. They ask the rival's talent too (see
`Binding`), so an override ends by calling `super()`.
"""

from collections.abc import Collection, Hashable, Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from clifftop.core.messages import Words, msg, plural
from clifftop.games.spires.rules.board import TOP_LEVEL, Board
from clifftop.games.spires.rules.memory import BLANK, Kept, Memory, Token, read_memory, write_memory
from clifftop.games.spires.rules.squares import NAMES, NEIGHBOURS, Square
from clifftop.games.spires.rules.turn import KINDS, NOWHERE, Action, Binding, Kind, Turn

CLIMBED = "climbed"

ONE_BUILD = msg("A builder builds once in a turn.")
_ONE_MOVE = msg("A builder moves once in a turn.")
_MOVE_FIRST = msg("The move comes before the build.")
_BUILD_LAST = msg("A builder moves before it builds.")
_RUN_OUT = (
    msg("The box has no level-1 tiers left."),
    msg("The box has no level-2 tiers left."),
    msg("The box has no level-3 tiers left."),
    msg("The box has no caps left."),
)


class Example(NamedTuple):
    """A move of Ember's that shows a talent off."""

    heights: str
    ember: str
    tide: str
    move: str
    memory: str = ""  # as in the brackets of a position
    centre: str = "c3"  # of the nine squares in its picture
    crossed: tuple[str, ...] = ()  # squares that it denies the rival, which the picture crosses out


class Win(NamedTuple):
    """A way to win other than by climbing."""

    reason: str  # the result's
    sentence: Words  # how it was won


class Talent(Binding):
    """A guild with no talent: move one builder, then build with it."""

    name = ""
    classic = ""  # its name in the classic game, which input also accepts
    title: Words
    power: Words
    ruling: Words
    glyph: str  # its badge: an SVG path, stroked, in a box of 24 by 24
    example: Example

    # The talents that it may not meet, and why. Only one of a pair needs to say so.
    banned_with: tuple[str, ...] = ()
    ban_reason: Words

    # Setting up

    builders = 2
    places_first = False
    adds_builders = False
    removes_builders = False  # of either side

    def refuse_placing(self, turn: Turn, square: Square) -> Words | None:
        if turn.is_free(square):
            return None
        return msg(
            "A builder must start on an empty square, and {at} is not empty.", at=NAMES[square]
        )

    # What it keeps between turns

    keeps: Kept | None = None  # a "mark" starts on the first builder placed
    memory_title: Words  # what the position editor calls it

    def read_memory(self, text: str) -> Memory:
        return read_memory(self.keeps, text) if self.keeps else BLANK

    def write_memory(self, memory: Memory) -> str:
        return write_memory(memory)

    def refuse_position(self, turn: Turn) -> Words | None:
        """Why its memory, or its number of builders, cannot be as at the start of `turn`."""
        return None

    def status(self, memory: Memory, board: Board) -> Words | None:
        """A few words that stand beside its badge."""
        return None

    def tokens(self, memory: Memory, builders: tuple[Square, ...]) -> Iterable[Token]:
        return ()

    def closes(self, memory: Memory, *, to_rival: bool) -> frozenset[Square]:
        """The squares that the rival, or else its own side, treats as capped."""
        return frozenset()

    def _closer(self, turn: Turn, square: Square) -> Binding:
        return self if square in self.closes(turn.memory, to_rival=False) else turn.rival

    # Its reach

    def around(self, square: Square) -> tuple[Square, ...]:
        """The squares that a builder there moves and builds to, in rising order."""
        return NEIGHBOURS[square]

    # Choosing a builder

    def selectable(self, turn: Turn) -> Iterable[Square]:
        """The builders worth trying."""
        return () if _has_chosen(turn) else turn.own

    def refuse_select(self, turn: Turn, square: Square) -> Words | None:
        if square not in turn.own:
            return msg("You have no builder on {at}.", at=NAMES[square])
        return self.refuse_second_builder(turn) if _has_chosen(turn) else None

    def refuse_second_builder(self, turn: Turn) -> Words | None:
        return msg("Only one builder acts in a turn.")

    # Moving

    def refuse_moving(self, turn: Turn) -> Words | None:
        """Why no move at all may come next."""
        if turn.builds:
            return _MOVE_FIRST
        return _ONE_MOVE if turn.moves else None

    def destinations(self, turn: Turn) -> Collection[Square]:
        """The squares in reach of a move."""
        return self.around(turn.builder)

    def refuse_move(self, turn: Turn, target: Square) -> Words | None:
        at = NAMES[target]
        if target not in self.destinations(turn):
            return msg("A builder can move only to a square beside it, not to {at}.", at=at)
        if target in turn.board.caps:
            return msg("There is a cap on {at}, so nobody can stand there.", at=at)
        if target in turn.closed:
            return self._closer(turn, target).why_closed(target)
        if target in turn.own or (target in turn.rivals and self.displace(turn, target) is None):
            return self.occupied(turn, target)
        rise = turn.rise(turn.builder, target)
        if rise > self.highest_rise(turn, target):
            return plural(
                "A builder can climb only one level, and {at} is {count} level higher.",
                "A builder can climb only one level, and {at} is {count} levels higher.",
                rise,
                at=at,
            )
        if rise > 0 and turn.no_climb:
            return turn.rival.climbing_ban
        return turn.rival.refuse_rival_move(turn, turn.builder, target)

    def highest_rise(self, turn: Turn, target: Square) -> int:
        return 1

    def displace(self, turn: Turn, target: Square) -> Square | None:
        """Where the rival on `target` goes when the builder moves there; None if it stays."""
        return None

    def occupied(self, turn: Turn, target: Square) -> Words:
        return msg("There is a builder on {at}.", at=NAMES[target])

    def after_move(self, turn: Turn) -> Turn:
        """What a move that has not won brings about by itself."""
        return turn

    def step_waits(self, turn: Turn) -> bool:
        """Whether a use must finish this move, before the rival's talent has its say."""
        return False

    def refuse_stop(self, turn: Turn) -> Words | None:
        """Why its builders may not finish moving where they are."""
        return turn.rival.refuse_rival_stop(turn)

    # Building

    builds_caps_anywhere = False
    builds_commute = False  # it has many, and their order never matters
    first_builds = 0  # how many come before those

    def refuse_building(self, turn: Turn) -> Words | None:
        """Why no build at all may come next."""
        if not turn.moves:
            return _BUILD_LAST
        return ONE_BUILD if turn.builds else None

    def sites(self, turn: Turn) -> Collection[Square]:
        """The squares in reach of a build, in rising order."""
        return self.around(turn.builder)

    def out_of_reach(self, turn: Turn, target: Square) -> Words:
        return msg("A builder can build only on a square beside it, not on {at}.", at=NAMES[target])

    def refuse_build(self, turn: Turn, target: Square, cap: bool) -> Words | None:
        """Why a cap, or else a tier, may not go on `target`, which is in reach."""
        board, at = turn.board, NAMES[target]
        if target in board.caps:
            return msg("There is a cap on {at}, so nobody can build there.", at=at)
        if target in turn.closed:
            return self._closer(turn, target).why_closed(target)
        if target in turn.own or target in turn.rivals:
            return msg("A builder stands on {at}, so you cannot build there.", at=at)
        if cap and not (self.builds_caps_anywhere or board.takes_cap(target)):
            return msg("A cap goes on level 3, and {at} is lower.", at=at)
        piece, box = TOP_LEVEL if cap else board.heights[target], board.box
        if box is not None and box[piece] <= 0:
            return _RUN_OUT[piece]
        return turn.rival.refuse_rival_build(turn, target, cap)

    # Anything else that it may choose to do, before moving or afterwards

    buttons: Mapping[str, Words] = MappingProxyType({})  # uses that have no square, with labels
    use_label: Words  # for a use on a square: "Take a tier off"

    def uses(self, turn: Turn) -> Iterable[Square | str]:
        """The squares that it may use its power on now, and the buttons that it may press."""
        return ()

    def after_use(self, turn: Turn, action: Action) -> Turn:
        return turn

    # Ending the turn

    stalls = False  # its turn can add nothing to the board, so its games can be drawn

    def is_complete(self, turn: Turn) -> bool:
        """Whether a turn that has not won has done all that it must."""
        return bool(turn.moves and turn.builds)

    def afterwards(self, turn: Turn) -> Turn:
        """What a complete turn that has not won brings about by itself."""
        return turn

    def spends(self, turn: Turn) -> bool:
        """Whether the turn so far spends a once-a-game power."""
        return False

    def bans_climbing(self, turn: Turn) -> bool:
        """Whether this finished turn keeps the rival from moving up on the next."""
        return False

    # Winning

    win: Win | None = None

    def victory(self, turn: Turn, target: Square) -> str | None:
        """The result's reason, if moving to `target` wins."""
        climbs = turn.board.heights[target] == TOP_LEVEL and turn.rise(turn.builder, target) > 0
        return CLIMBED if climbs else None

    def wins_on(self, board: Board) -> bool:
        """Whether it has its `win` once either side's turn leaves this board."""
        return False

    # Keeping the walk through a turn short

    def progress(self, turn: Turn) -> Hashable:
        """What its hooks still read from the actions so far.

        Turns with the same pieces and the same progress go on alike, so only one is explored. A
        talent that can come back to where it was must leave out how it got there.
        """
        return turn.actions

    def may_win(self, turn: Turn) -> bool:
        """False only if no win is to be had in `turn`, which has not begun. It saves the search."""
        board = turn.board
        return self.win is not None or board.heights.count(TOP_LEVEL) > board.complete_spires

    def ways_to_win(self, turn: Turn) -> Collection[Kind]:
        """The kinds of action to try next, in a search of this turn for a win or a step up."""
        return ("move",) if turn.moves else KINDS

    # Words

    def prompt(self, turn: Turn) -> Words | None:
        """What to tap next, where the usual words will not do."""
        return None

    def tell(self, turn: Turn, player: Words) -> Words | None:
        """What the log adds to the moves and builds of this finished turn."""
        return None


def _has_chosen(turn: Turn) -> bool:
    # The builder that moved may have left the board since.
    return turn.builder != NOWHERE or bool(turn.moves)
