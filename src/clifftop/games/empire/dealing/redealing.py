"""Deals the cards that one seat did not see afresh, so that the whole game so far still holds.

`sample` needs only hands that fit the present. Here every earlier draw and theft must fit too, as a
card that was shown must have been drawn. It is a forward filter over the facts, a colour at a time.
A card's face is left open until it is shown, which keeps the possibilities few. Each history is as
likely as chance makes it, if players are as ready to show any one card of theirs as another.
"""

import math
import random
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from clifftop.games.empire.dealing.facts import CardFact, NewDeck, NewTile
from clifftop.games.empire.rules.cards import COLOURS, Card

_Fact = CardFact | NewDeck | NewTile


class _Held(NamedTuple):
    """A card in a hand."""

    seat: int
    kind: str  # "" while it is left open
    deck: int  # the one that an open card was drawn from, counted within its colour; else -1
    drawn: int  # the index of the fact that brought it into play


class _World(NamedTuple):
    """One way in which the facts of a colour may have come about."""

    held: tuple[_Held, ...]  # sorted
    pools: tuple[tuple[str, ...], ...]  # by deck, the kinds that its open cards may have
    kinds: Mapping[int, str]  # of the cards whose faces are decided, by `drawn`
    stolen: Mapping[int, int]  # by the index of a theft, the card's `drawn`

    @property
    def future(self) -> Hashable:
        """Worlds that have the same are alike from here on."""
        return tuple(card[:3] for card in self.held), self.pools

    def given(self, card: _Held) -> "_World":
        return self._replace(held=tuple(sorted((*self.held, card))))


def redeal(seen: Sequence[_Fact], rng: random.Random) -> list[str]:
    cards: dict[int, Card] = {}
    for colour in COLOURS:
        facts = {
            index: fact
            for index, fact in enumerate(seen)
            if (isinstance(fact, NewDeck) and fact.colour == colour)
            or (isinstance(fact, CardFact) and fact.card.colour == colour)
        }
        cards |= {index: Card(colour, kind) for index, kind in _kinds(facts, rng).items()}
    return [
        str(fact if isinstance(fact, NewTile) else cards.get(index, fact.card))
        for index, fact in enumerate(seen)
        if not isinstance(fact, NewDeck)
        and (isinstance(fact, NewTile) or fact.what not in ("holds", "shows"))
    ]


def _kinds(facts: Mapping[int, CardFact | NewDeck], rng: random.Random) -> dict[int, str]:
    """The kind of the card in each draw and theft, by the fact's index."""
    world = _sample_world(facts, rng)
    kinds = dict(world.kinds)
    for deck, pool in enumerate(world.pools):
        still_open = [card.drawn for card in world.held if card.deck == deck]
        kinds.update(zip(still_open, rng.sample(pool, len(still_open)), strict=True))
    return kinds | {theft: kinds[drawn] for theft, drawn in world.stolen.items()}


def _sample_world(facts: Mapping[int, CardFact | NewDeck], rng: random.Random) -> _World:
    weighted = [(_World((), _pools(facts), {}, {}), 1.0)]
    deck = -1
    for index, fact in facts.items():
        if isinstance(fact, NewDeck):
            deck += 1
            continue
        total = sum(weight for _, weight in weighted)
        merged: dict[Hashable, tuple[_World, float]] = {}
        for before, weight in weighted:
            for world, ways in _following(before, index, fact, deck):
                future, share = world.future, weight * ways / total
                kept, so_far = merged.get(future, (world, 0.0))
                # Of the worlds that merge, one is kept to stand for all, in proportion.
                is_kept = rng.random() * (so_far + share) < share
                merged[future] = world if is_kept else kept, so_far + share
        weighted = list(merged.values())
    weights = [weight * _ways_to_fill(world) for world, weight in weighted]
    return rng.choices(weighted, weights)[0][0]


def _pools(facts: Mapping[int, CardFact | NewDeck]) -> tuple[tuple[str, ...], ...]:
    """Each deck's cards, but for those that were seen as they were drawn."""
    pools: list[list[str]] = []
    for fact in facts.values():
        if isinstance(fact, NewDeck):
            pools.append([card.kind for card in fact.cards])
        elif fact.what == "draws" and fact.card.kind:
            pools[-1].remove(fact.card.kind)
    return tuple(map(tuple, pools))


def _following(
    world: _World, index: int, fact: CardFact, deck: int
) -> Iterator[tuple[_World, int]]:
    """Each world that can follow, and in how many ways."""
    seat, what, (_, kind), victim = fact
    if what == "turns up":
        yield world, 1
    elif what in ("holds", "draws"):
        decided = world._replace(kinds={**world.kinds, index: kind}) if kind else world
        yield decided.given(_Held(seat, kind, -1 if kind else deck, index)), 1
    else:
        for after, card, ways in _taking(world, seat if victim is None else victim, kind):
            if what == "steals":
                after = after._replace(stolen={**after.stolen, index: card.drawn})
                after = after.given(card._replace(seat=seat))
            yield after, ways


def _taking(world: _World, seat: int, kind: str) -> Iterator[tuple[_World, _Held, int]]:
    """Each card of `seat` that can be of `kind`, or any if that is "", and the world without it."""
    for card in world.held:
        if card.seat != seat:
            continue
        rest = world._replace(held=tuple(other for other in world.held if other != card))
        if kind in ("", card.kind):
            yield rest, card, 1
        elif not card.kind and kind in (pool := world.pools[card.deck]):
            place, pools = pool.index(kind), list(world.pools)
            pools[card.deck] = pool[:place] + pool[place + 1 :]
            decided = rest._replace(pools=tuple(pools), kinds={**world.kinds, card.drawn: kind})
            yield decided, card._replace(kind=kind, deck=-1), pool.count(kind)


def _ways_to_fill(world: _World) -> int:
    """The ways to give faces to the cards that are still open."""
    counts = Counter(card.deck for card in world.held if not card.kind)
    return math.prod(math.perm(len(world.pools[deck]), count) for deck, count in counts.items())
