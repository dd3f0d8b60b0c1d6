"""Every piece of a game, and the questions that the rules ask of it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from clifftop.core.board.hexes import Cell
from clifftop.core.chance import Chance
from clifftop.games.empire.rules.cards import COLOURS, Card, Cards
from clifftop.games.empire.rules.effects import TOP_LEVEL
from clifftop.games.empire.rules.land import Face, Land, Space
from clifftop.games.empire.rules.memory import Clues
from clifftop.games.empire.rules.ruleset import EmpireRuleset

TOWERS_TO_WIN = 5
LAST_ROUND = 100

# After "setup", a turn goes "action", "play", "draw". A player with no tower starts it with
# "rebuild", and then "settle" if they had to discover a tile to build on.
Phase = Literal["setup", "rebuild", "settle", "action", "play", "draw"]


class Tower(NamedTuple):
    space: Space
    owner: int
    level: int


class Attack(NamedTuple):
    """A card that waits for its victim's answer."""

    kind: str
    victim: int
    space: Space | None
    warded: bool = False  # stopped, but the victim has still to discard


@dataclass(frozen=True, repr=False)
class Position:
    ruleset: EmpireRuleset
    difficulty: str
    first: int  # the seat that starts each round
    land: Land
    hands: tuple[Cards, ...]  # by seat, each sorted
    decks: tuple[Cards, ...]  # by colour, top first
    stack: tuple[Face, ...]  # top first
    chance: Chance
    active: int  # the seat whose turn it is
    phase: Phase = "setup"
    round: int = 1
    towers: tuple[Tower, ...] = ()  # sorted
    piles: tuple[Cards, ...] = ((), (), ())  # by colour, oldest first
    out: frozenset[int] = frozenset()  # the seats that have left the game
    # Memory is no piece of the game: a position written without it is still the same position.
    known: Clues = field(default=(), compare=False)
    # What interrupts the phase:
    revealed: Face | None = None
    attack: Attack | None = None
    instants: Cards = ()  # drawn and not yet resolved, sorted
    spent: Cards = ()  # instants resolved in this turn

    @cached_property
    def tower_on(self) -> dict[Space, Tower]:
        return {tower.space: tower for tower in self.towers}

    @property
    def vacant(self) -> list[Space]:
        return [space for space in self.land.adjacent if space not in self.tower_on]

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat not in self.out]

    @property
    def decider(self) -> int:
        return self.attack.victim if self.attack else self.active

    def towers_of(self, seat: int) -> list[Tower]:
        return [tower for tower in self.towers if tower.owner == seat]

    def tall_towers(self, seat: int) -> list[Tower]:
        return [tower for tower in self.towers_of(seat) if tower.level == TOP_LEVEL]

    def beside(self, seat: int) -> set[Space]:
        """The spaces adjacent to a tower of `seat`."""
        return set().union(*(self.land.adjacent[tower.space] for tower in self.towers_of(seat)))

    def backs(self, seat: int) -> list[str]:
        return [card.colour for card in self.hands[seat]]

    def can_draw(self, colour: str) -> bool:
        deck = COLOURS.index(colour)
        return bool(self.decks[deck] or self.piles[deck])

    def ward_of(self, seat: int) -> Card | None:
        """The card that `seat` would stop an attack with."""
        return next((card for card in self.ruleset.wards if card in self.hands[seat]), None)

    def may_hold_ward(self, seat: int) -> bool:
        """As far as the backs show."""
        return any(card.colour in self.backs(seat) for card in self.ruleset.wards)

    def is_spared(self, tower: Tower) -> bool:
        """At Beginner, a final tower is never lost."""
        return self.difficulty == "beginner" and len(self.towers_of(tower.owner)) == 1

    def is_sheltered(self, tower: Tower) -> bool:
        """A spared tower on level 1 is safe from everything."""
        return tower.level == 1 and self.is_spared(tower)

    def tile_cells(self) -> list[Cell]:
        """Where the active player may lay a tile."""
        spaces = [tower.space for tower in self.towers_of(self.active)] or self.land.adjacent
        return sorted(set().union(*map(self.land.free_cells_beside, spaces)))

    def can_discover(self) -> bool:
        return bool(self.stack and self.tile_cells())
