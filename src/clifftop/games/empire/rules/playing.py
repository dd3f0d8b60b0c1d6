"""Carries out one move or forfeit, and all that follows before anybody has to decide again."""

from dataclasses import replace
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from clifftop.games.empire.rules import memory
from clifftop.games.empire.rules.cards import COLOURS, HAND_LIMIT, Card, Cards
from clifftop.games.empire.rules.effects import (
    ADD_A_LEVEL,
    DISCOVER,
    START_A_TOWER,
    TOP_LEVEL,
    Effect,
)
from clifftop.games.empire.rules.land import Face, Land, Space, Tile
from clifftop.games.empire.rules.legality import targets
from clifftop.games.empire.rules.moves import Move, Site, Target
from clifftop.games.empire.rules.position import LAST_ROUND, TOWERS_TO_WIN, Attack, Position, Tower

P = TypeVar("P", bound=Position)
Piece = TypeVar("Piece", Card, Face)
What = Literal[
    "drew", "stole", "fizzled", "revealed", "started", "raised", "lowered", "destroyed", "seized",
    "ruined", "eliminated", "stranded",
]  # fmt: skip


class Happening(NamedTuple):
    """A consequence of a move, secrets and all, for the log to tell."""

    what: What
    seat: int
    card: Card | None = None
    space: Space | None = None
    number: int = 0  # a tower's new level, or the other seat involved


class Play(Generic[P]):
    """`now` is the position so far. Each step replaces it with a new one."""

    def __init__(self, position: P) -> None:
        self.now = position
        self.happenings: list[Happening] = []
        self._turn_is_over = False

    def move(self, move: Move) -> P:
        """`move` is legal."""
        verb, card, target = move
        seat, ruleset = self.now.decider, self.now.ruleset
        match verb:
            case "place":
                self._place(cast(Space, target))
            case "decline":
                self._turn_is_over = True
            case "draw" | "build" | "discover" | "pass":
                self._act(verb, target)
            case "lay":
                self._lay(cast(Site, target))
            case "play" | "discard":
                self._discard(seat, cast(Card, card))
                if verb == "play":
                    self._aim(cast(Card, card).kind, target)
            case "resolve":
                self._spend(cast(Card, card))
                if target is not None:
                    self._take_effect(ruleset.effect(cast(Card, card)), target)
            case "allow":
                kind, victim, space, _ = cast(Attack, self.now.attack)
                self._set(attack=None)
                self._take_effect(ruleset.effects[kind], space or victim)
            case "ward":
                self._discard(seat, cast(Card, self.now.ward_of(seat)))
                self._set(attack=cast(Attack, self.now.attack)._replace(warded=True))
            case "end":
                self._set(phase="draw")
                for tower in self.now.tall_towers(seat):
                    self._draw(self.now.land.colour(tower.space))
        return self._go_on()

    def forfeit(self, seat: int) -> P:
        p = self.now
        self._set(towers=tuple(tower for tower in p.towers if tower.owner != seat))
        self._leave(seat)
        if p.attack and seat in (p.active, p.attack.victim):
            self._set(attack=None)
        if p.revealed and seat == p.active:
            # Everybody has seen it, so it must not simply go back on top.
            stack, chance = p.chance.shuffle((p.revealed, *p.stack))
            self._set(revealed=None, stack=stack, chance=chance)
        return self._go_on()

    # Actions

    def _place(self, space: Space) -> None:
        if self.now.phase == "setup":
            self._turn_is_over = True
        else:
            self._set(phase="action")
        self._start_tower(space, 1)

    def _act(self, verb: str, target: Target) -> None:
        self._set(phase="settle" if self.now.phase == "rebuild" else "play")
        if verb == "draw":
            self._draw(str(target))
        elif verb == "discover":
            self._take_effect(DISCOVER, None)
        elif verb == "build":
            self._take_effect(ADD_A_LEVEL if target in self.now.tower_on else START_A_TOWER, target)

    def _lay(self, site: Site) -> None:
        face = cast(Face, self.now.revealed)
        tile = Tile(site.cell, face, site.rotation)
        self._set(land=Land((*self.now.land.tiles, tile)), revealed=None)

    # Cards

    def _aim(self, kind: str, target: Target) -> None:
        effect = self.now.ruleset.effects[kind]
        if effect.is_attack:
            space = target if isinstance(target, Space) else None
            victim = self.now.tower_on[space].owner if space else cast(int, target)
            if self.now.may_hold_ward(victim):
                self._set(attack=Attack(kind, victim, space))
                return
        self._take_effect(effect, target)

    def _take_effect(self, effect: Effect, target: Target) -> None:
        p, space = self.now, cast(Space, target)
        match effect.deed:
            case "raise":
                level = min(p.tower_on[space].level + effect.amount, TOP_LEVEL)
                self._put_tower("raised", Tower(space, p.active, level))
            case "start":
                self._start_tower(space, effect.amount)
            case "discover":
                face, stack = self._take_top(p.stack)
                self._set(revealed=face, stack=stack)
                self._tell("revealed", p.active)
            case "lower":
                self._lower(p.tower_on[space], effect.amount)
            case "destroy":
                self._lower(p.tower_on[space], TOP_LEVEL)
            case "seize":
                self._put_tower("seized", p.tower_on[space]._replace(owner=p.active))
                self._check_final_loss(p.tower_on[space].owner)
            case "steal":
                victim = cast(int, target)
                for _ in p.hands[victim][: effect.amount]:
                    self._steal(victim)
            case "discard":
                self._discard(p.active, cast(Card, target))

    def _draw(self, colour: str) -> None:
        p, number = self.now, COLOURS.index(colour)
        deck = p.decks[number]
        if not deck and p.piles[number]:
            deck, chance = p.chance.shuffle(sorted(p.piles[number]))
            known = memory.after_running_out(p.known, p.hands, colour)
            self._set(piles=_with(p.piles, number, ()), chance=chance, known=known)
        if deck:
            card, deck = self._take_top(deck)
            self._set(decks=_with(p.decks, number, deck))
            self._tell("drew", p.active, card)
            if p.ruleset.is_instant(card):
                self._set(instants=tuple(sorted((*p.instants, card))))
            else:
                self._give(p.active, card)

    def _take_top(self, heap: tuple[Piece, ...]) -> tuple[Piece, tuple[Piece, ...]]:
        return heap[0], heap[1:]

    def _pick_unseen(self, victim: int) -> Card:
        place, chance = self.now.chance.below(len(self.now.hands[victim]))
        self._set(chance=chance)
        return self.now.hands[victim][place]

    def _steal(self, victim: int) -> None:
        p, card = self.now, self._pick_unseen(victim)
        self._set(hands=_with(p.hands, victim, _without(p.hands[victim], card)))
        self._set(known=memory.after_a_theft(p.known, p.hands, p.active, victim, card))
        self._give(p.active, card)
        self._tell("stole", p.active, card, None, victim)

    def _give(self, seat: int, card: Card) -> None:
        self._set(hands=_with(self.now.hands, seat, tuple(sorted((*self.now.hands[seat], card)))))

    def _discard(self, seat: int, card: Card) -> None:
        hands = _with(self.now.hands, seat, _without(self.now.hands[seat], card))
        self._set(hands=hands, known=memory.after_showing(self.now.known, seat, card))
        self._pile(card)

    def _pile(self, card: Card) -> None:
        piles, number = self.now.piles, COLOURS.index(card.colour)
        self._set(piles=_with(piles, number, (*piles[number], card)))

    def _spend(self, card: Card) -> None:
        self._set(instants=_without(self.now.instants, card), spent=(*self.now.spent, card))

    # Towers

    def _put_tower(self, what: What, tower: Tower) -> None:
        others = [other for other in self.now.towers if other.space != tower.space]
        self._set(towers=tuple(sorted([*others, tower] if tower.level else others)))
        self._tell(what, tower.owner, None, tower.space, tower.level)

    def _start_tower(self, space: Space, level: int) -> None:
        self._put_tower("started", Tower(space, self.now.active, level))
        if self.now.land.has_boost(space):
            self._draw(self.now.land.colour(space))

    def _lower(self, tower: Tower, levels: int) -> None:
        level = max(tower.level - levels, 1 if self.now.is_spared(tower) else 0)
        self._put_tower("lowered" if level else "destroyed", tower._replace(level=level))
        self._check_final_loss(tower.owner)

    def _check_final_loss(self, seat: int) -> None:
        if not self.now.towers_of(seat):
            out = self.now.difficulty == "hardcore"
            self._tell("eliminated" if out else "ruined", seat)
            (self._leave if out else self._ruin)(seat)

    def _ruin(self, seat: int) -> None:
        for card in self.now.hands[seat]:
            self._discard(seat, card)
        self._turn_is_over |= seat == self.now.active

    def _leave(self, seat: int) -> None:
        self._set(out=self.now.out | {seat})
        self._ruin(seat)

    # What follows by itself

    def _go_on(self) -> P:
        p = self.now
        if len(p.seats_in) == 1 or len(p.tall_towers(p.active)) >= TOWERS_TO_WIN:
            self._end_turn()
            return self.now
        # The Ward is already on its pile, and it counted as one of the five.
        if p.attack and p.attack.warded and len(p.hands[p.attack.victim]) < HAND_LIMIT:
            self._set(attack=None)
        can_resolve = any(targets(p, p.ruleset.effect(card)) for card in p.instants)
        if not (self._turn_is_over or can_resolve):
            for card in p.instants:
                self._spend(card)
                self._tell("fizzled", p.active, card)
            self._turn_is_over = p.phase == "draw"
        if self._turn_is_over:
            self._end_turn()
            self._start_next_turn()
        return self.now

    def _end_turn(self) -> None:
        for card in (*self.now.spent, *self.now.instants):
            self._pile(card)
        self._set(instants=(), spent=(), attack=None)

    def _start_next_turn(self) -> None:
        p, players = self.now, len(self.now.hands)
        order = sorted(p.seats_in, key=lambda seat: (seat - p.first) % players)
        if p.phase == "setup":
            unplaced = [seat for seat in order if not p.towers_of(seat)]
            self._set(active=(unplaced or order[:1])[-1], phase="setup" if unplaced else "action")
            return
        later = [
            seat for seat in order if (seat - p.first) % players > (p.active - p.first) % players
        ]
        seat = (later or order)[0]
        phase = "action" if p.towers_of(seat) else "rebuild"
        self._set(active=seat, phase=phase, round=p.round + (not later))
        if phase == "rebuild" and not (p.vacant or p.stack) and self.now.round <= LAST_ROUND:
            self._tell("stranded", seat)
            self._start_next_turn()

    def _set(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def _tell(self, *details: Any) -> None:
        self.happenings.append(Happening(*details))


def _with(rows: tuple[Cards, ...], index: int, row: Cards) -> tuple[Cards, ...]:
    return (*rows[:index], row, *rows[index + 1 :])


def _without(cards: Cards, card: Card) -> Cards:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
