"""The versions of the rules: what is in the box, the starts, and the limits that end a game."""

from dataclasses import dataclass, replace
from typing import Self

from clifftop.core.board.hexes import Cell
from clifftop.core.messages import Words, msg
from clifftop.core.ruleset import Ruleset

# A turn has two actions in every ruleset: the tactics, the marks and Undo are built on that.
ACTIONS = 2
# What the engine and the encoding have room for.
MOST_TILES = 60
MOST_WORKERS = 30
NEVER = 1000  # as the number of a turn

# The values of option `variant`, each with its deciding turn. Like a ruleset, none is ever edited.
CLASSIC, TOWERS = "classic", "towers"
VARIANTS = {CLASSIC: NEVER, TOWERS: 58}


@dataclass(frozen=True)
class Start:
    """A first position."""

    name: str  # the value of option `start`
    title: Words
    blurb: Words  # one line for the new-game screen
    tiles: frozenset[Cell]
    workers: tuple[frozenset[Cell], frozenset[Cell]] = (frozenset(), frozenset())  # by seat
    actions: int = ACTIONS  # in the first turn


@dataclass(frozen=True)
class RiseRuleset(Ruleset):
    tiles: int  # the starting ones included
    workers: int  # each player's
    towers: int  # each player's, all of which must be finished to win
    layers: int  # in a finished tower
    workers_kept: int  # that must stay on the board when two are given up
    last_turn: int
    quiet_turns: int  # in a row without progress, which draw the game
    starts: tuple[Start, ...]  # one for each value of option `start`
    variant: str = CLASSIC
    deciding_turn: int = NEVER  # from which a player wins by starting a turn with more layers

    def __post_init__(self) -> None:
        # Beyond these, the engine, the notation or the page's art would have to grow too.
        assert self.tiles <= MOST_TILES and self.workers <= MOST_WORKERS and self.layers in (2, 3)
        assert self.workers_kept >= 1 and self.last_turn < NEVER

    def __hash__(self) -> int:
        """Every state holds its ruleset, and hashing all of that would be slow."""
        return self.number

    @property
    def fewest_to_sacrifice(self) -> int:
        return 2 + self.workers_kept

    def varied(self, variant: str) -> Self:
        if variant == self.variant:
            return self
        return replace(self, variant=variant, deciding_turn=VARIANTS[variant])


RULESETS = {
    1: RiseRuleset(
        number=1,
        tiles=60,
        workers=30,
        towers=3,
        layers=3,
        workers_kept=1,
        last_turn=300,
        quiet_turns=40,
        starts=(
            Start(
                "single",
                msg("One tile"),
                msg("You lay the whole board as you play."),
                frozenset({(0, 0)}),
            ),
            Start(
                "long",
                msg("A line of twelve"),
                msg("The workers start far apart."),
                frozenset([*((q, 0) for q in range(8)), (0, 1), (1, -1), (6, 1), (7, -1)]),
                (frozenset({(1, 0)}), frozenset({(6, 0)})),
                actions=1,
            ),
        ),
    )
}
