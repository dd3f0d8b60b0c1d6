"""What a position holds. `SpiresState` adds what can be done in it."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from clifftop.core.caching import cached_property
from clifftop.core.state import Result
from clifftop.games.spires.rules.board import Board, Box, pieces_left
from clifftop.games.spires.rules.memory import BLANK, Memory
from clifftop.games.spires.rules.rulesets import FIRST_RULESET, SpiresRuleset
from clifftop.games.spires.rules.squares import SQUARES, Square
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.talents import Pair, talent_named
from clifftop.games.spires.rules.turn import Turn

T = TypeVar("T")

Builders = tuple[tuple[Square, ...], tuple[Square, ...]]
Stage = Literal["draft", "place", "play"]


@dataclass(frozen=True, repr=False)
class Position:
    """Squares are numbered rank * 5 + file, from a1 = 0. Seat 0 is Ember and seat 1 is Tide."""

    heights: tuple[int, ...] = (0,) * len(SQUARES)  # tiers on each square, caps aside
    caps: frozenset[Square] = frozenset()
    builders: Builders = ((), ())  # by seat, each sorted
    side: int = 0  # whose turn it is, or would be
    talents: Pair = (None, None)
    no_climb: bool = False  # the rival's talent keeps `side` from moving up
    unlimited: bool = False
    offer: tuple[str, ...] = ()  # the talents left to pick from, during a draft
    verdict: Result | None = None  # how a turn or a forfeit ended it; being blocked needs none
    memories: tuple[Memory, Memory] = (BLANK, BLANK)  # what each seat's talent keeps
    ruleset: SpiresRuleset = FIRST_RULESET

    @property
    def board(self) -> Board:
        return Board(self.heights, self.caps, None if self.unlimited else self.ruleset.box)

    @cached_property
    def box(self) -> Box | None:
        """The pieces left; None when they cannot run out."""
        return None if self.unlimited else pieces_left(self.ruleset.box, self.heights, self.caps)

    def talent_of(self, seat: int) -> Talent:
        return talent_named(self.talents[seat])

    def by_side(self, pair: tuple[T, T]) -> tuple[T, T]:
        """Turns a pair by seat into one with the side to move first, and back."""
        return (pair[1], pair[0]) if self.side else pair

    def turn(self) -> Turn:
        """The turn of the side to move, before its first action."""
        own, rivals = self.by_side(self.builders)
        memory, rival_memory = self.by_side(self.memories)
        talent, rival = self._sides
        closed = talent.closes(memory, to_rival=False) | rival.closes(rival_memory, to_rival=True)
        return Turn(self.board, own, rivals, memory, rival_memory, rival, self.no_climb, closed)

    @cached_property
    def _sides(self) -> tuple[Talent, Talent]:
        """The talent of the side to move, and its rival's."""
        return self.talent_of(self.side), self.talent_of(1 - self.side)

    @property
    def stage(self) -> Stage:
        """How far the game has come, whether or not it is over."""
        if self.offer:
            return "draft"
        has_begun = len(self.builders[0]) == len(self.builders[1]) == 2 and not any(self.talents)
        return "play" if has_begun or self.placer is None else "place"

    @property
    def placing_order(self) -> tuple[int, int]:
        return (1, 0) if self.talent_of(1).places_first else (0, 1)

    @property
    def placer(self) -> int | None:
        """The seat that has the next builder to place."""
        for seat in self.placing_order:
            if len(self.builders[seat]) < self.talent_of(seat).builders:
                # Where builders can be lost, only an empty board shows that one is still to come.
                loses = any(self.talent_of(either).removes_builders for either in (0, 1))
                return None if loses and (self.caps or any(self.heights)) else seat
        return None
