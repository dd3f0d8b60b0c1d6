"""All that one version of Empire's rules may change: the cards, the tiles and the set-up."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clifftop.core.messages import Words
from clifftop.core.ruleset import Ruleset
from clifftop.games.empire.rules.cards import COLOURS, Card, Cards, by_colour
from clifftop.games.empire.rules.effects import Effect
from clifftop.games.empire.rules.land import SPACES, Face, Land, Tile

# What every ruleset stays within, because the engine and the encoding have room for no more.
MOST_SPACES = 62  # in one game, with every tile laid
MOST_DIFFERENT_CARDS = 48
MOST_IN_A_DECK = 48


class CardKind(NamedTuple):
    name: str  # as moves and positions write it
    title: Words
    effect: Effect
    counts: tuple[int, int, int]  # in each colour's deck


class TileKind(NamedTuple):
    colour: str
    total: int  # in the stack
    boosts: int  # how many of those have one


class Layout(NamedTuple):
    """A way to set the game up."""

    name: str  # as the option `layout` writes it
    title: Words
    players: int
    tiles: tuple[Tile, ...]
    hands: tuple[Cards, ...] = ()  # the cards that the players start with, in turn order
    brutal: bool = False  # towers fall in the first round, and the players are warned of it


@dataclass(frozen=True)
class EmpireRuleset(Ruleset):
    """Shuffles start from the order of `card_kinds` and `tile_kinds`, so that is a rule too."""

    card_kinds: tuple[CardKind, ...]
    tile_kinds: tuple[TileKind, ...]
    layouts: tuple[Layout, ...]  # the first for each number of players is its default
    # What the option `even_start` gives the second of two players, where the start is not even.
    even_start_card: Card | None

    def __post_init__(self) -> None:
        for name, effect in self.effects.items():
            assert effect.is_playable, f"{name} cannot have the effect {effect}"
        start = max(len(Land(layout.tiles).adjacent) for layout in self.layouts)
        assert start + sum(SPACES[face.colour] for face in self.stack) <= MOST_SPACES
        assert len(self.different_cards) <= MOST_DIFFERENT_CARDS
        assert max(map(len, by_colour(self.cards))) <= MOST_IN_A_DECK

    def __hash__(self) -> int:
        """Every state holds its ruleset, and hashing all of that would be slow."""
        return self.number

    @cached_property
    def effects(self) -> dict[str, Effect]:
        """By the name of the kind of card."""
        return {kind.name: kind.effect for kind in self.card_kinds}

    @cached_property
    def titles(self) -> dict[str, Words]:
        """By the name of the kind of card."""
        return {kind.name: kind.title for kind in self.card_kinds}

    @cached_property
    def cards(self) -> Cards:
        """Every card in the box, deck by deck."""
        return tuple(
            Card(colour, kind.name)
            for deck, colour in enumerate(COLOURS)
            for kind in self.card_kinds
            for _ in range(kind.counts[deck])
        )

    @cached_property
    def different_cards(self) -> Cards:
        return tuple(dict.fromkeys(self.cards))

    @cached_property
    def wards(self) -> Cards:
        """The different cards that stop an attack."""
        return tuple(card for card in self.different_cards if self.effect(card).deed == "ward")

    @cached_property
    def attacks(self) -> tuple[str, ...]:
        """The kinds of card that are aimed at a rival."""
        return tuple(name for name, effect in self.effects.items() if effect.is_attack)

    @cached_property
    def stack(self) -> tuple[Face, ...]:
        """Every tile in the box, but for the starting ones."""
        return tuple(
            Face(colour, number < boosts)
            for colour, total, boosts in self.tile_kinds
            for number in range(total)
        )

    def effect(self, card: Card) -> Effect:
        return self.effects[card.kind]

    def is_instant(self, card: Card) -> bool:
        return self.effects[card.kind].instant

    def title(self, card: Card) -> Words:
        return self.titles[card.kind]

    def layouts_for(self, players: int) -> dict[str, Layout]:
        """By name, the default first."""
        return {layout.name: layout for layout in self.layouts if layout.players == players}

    def layout_of(self, land: Land, players: int) -> Layout | None:
        """The one that `land` grew from."""
        layouts = self.layouts_for(players).values()
        return next((one for one in layouts if land.tiles[: len(one.tiles)] == one.tiles), None)
