"""A position of Empire: its moves, its end, and what each seat may know of it."""

import random
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from clifftop.core.board.hexes import write_cell
from clifftop.core.chance import SEED_BITS, Chance
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import ENGLISH, Reader, msg
from clifftop.core.state import GAME_OVER, Result, State
from clifftop.games.empire.models import AttackView, ClueView, FaceView, TileView, View
from clifftop.games.empire.rules.cards import COLOURS, Card, Cards, by_colour
from clifftop.games.empire.rules.drawing import as_svg, as_text
from clifftop.games.empire.rules.land import Face, Tile
from clifftop.games.empire.rules.legality import legal_moves, question
from clifftop.games.empire.rules.memory import EVERYBODY, SOMEBODY, Clues, clues_of, told
from clifftop.games.empire.rules.moves import Move, Site, read_move
from clifftop.games.empire.rules.notation import write_position
from clifftop.games.empire.rules.playing import Play
from clifftop.games.empire.rules.position import LAST_ROUND, TOWERS_TO_WIN, Attack, Position
from clifftop.games.empire.rules.refusals import refusal


@dataclass(frozen=True, repr=False)
class EmpireState(Position, State):
    game: ClassVar[str] = "empire"

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def to_move(self) -> int | None:
        return None if self.result else self.decider

    @cached_property
    def result(self) -> Result | None:
        seats = self.seats_in
        if len(seats) == 1:
            return Result(seats[0], "survivor")
        for seat in seats:
            if len(self.tall_towers(seat)) >= TOWERS_TO_WIN:
                return Result(seat, "crowned")
        if self.round <= LAST_ROUND:
            return None
        best, second = sorted(seats, key=self._standing, reverse=True)[:2]
        return Result(None if self._standing(best) == self._standing(second) else best, "rounds")

    @cached_property
    def options(self) -> list[Move]:
        """The legal moves, taken apart."""
        return [] if self.result else legal_moves(self)

    def hand(self, seat: int) -> Cards:
        return self.hands[seat]

    def known_to(self, seat: int | None) -> Clues:
        return clues_of(self.known, EVERYBODY if seat is None else seat)

    def moves(self) -> list[str]:
        return [str(move) for move in self.options]

    def play(self, move: str) -> "EmpireState":
        return Play(self).move(self.check(move))

    def check(self, text: str) -> Move:
        """The legal move that `text` spells."""
        verb, card, target = read_move(text, self.ruleset)
        if self.result:
            raise IllegalMove(GAME_OVER)
        hand = self.hands[self.decider]
        if card is not None:
            card = self._coloured(card, self.instants if verb == "resolve" else hand)
        if isinstance(target, Card):
            target = self._coloured(target, hand)
        if isinstance(target, Site) and self.revealed:
            target = Site(target.cell, target.rotation % len(self.revealed.rotations))
        move = Move(verb, card, target)
        if move not in self.options:
            raise IllegalMove(refusal(self, move))
        return move

    def to_text(
        self, seat: int | None = None, *, colour: bool = False, reader: Reader = ENGLISH
    ) -> str:
        return as_text(self, seat, colour, reader, is_over=self.result is not None)

    def to_svg(self) -> str:
        return as_svg(self)

    def __str__(self) -> str:
        return write_position(self)

    def _coloured(self, card: Card, among: Cards) -> Card:
        """`card`, with its colour filled in if it was left out."""
        if card.colour:
            return card
        fitting = sorted({other for other in among if other.kind == card.kind})
        if len(fitting) > 1:
            raise InvalidInput(
                msg(
                    "There are two colours of {card}; write '{example}'.",
                    card=self.ruleset.title(card),
                    example=str(fitting[0]),
                )
            )
        return fitting[0] if fitting else card

    def _standing(self, seat: int) -> tuple[int, int]:
        return len(self.tall_towers(seat)), sum(tower.level for tower in self.towers_of(seat))

    def _forfeit(self, seat: int, reason: str) -> "EmpireState":
        if seat in self.out:
            raise IllegalMove(msg("That player is already out of the game."))
        return Play(self).forfeit(seat)

    def _view(self, seat: int | None) -> View:
        return {
            "difficulty": self.difficulty,
            "first": self.first,
            "round": min(self.round, LAST_ROUND),
            "active": self.active,
            "to_move": self.to_move,
            "phase": self.phase,
            "question": None if self.result else question(self),
            "tiles": [tile_view(tile) for tile in self.land.tiles],
            "towers": [
                {"space": str(space), "owner": owner, "level": level}
                for space, owner, level in self.towers
            ],
            "players": [
                {"backs": self.backs(n), "tall": len(self.tall_towers(n)), "out": n in self.out}
                for n in range(self.players)
            ],
            "hand": None if seat is None else _names(self.hands[seat]),
            "known": _clue_views(self.known_to(seat)),
            "known_to_all": _clue_views(self.known_to(None)),
            "decks": dict(zip(COLOURS, map(len, self.decks), strict=True)),
            "piles": dict(zip(COLOURS, map(_names, self.piles), strict=True)),
            "stack": len(self.stack),
            "revealed": _face_view(self.revealed) if self.revealed else None,
            "attack": _attack_view(self.attack) if self.attack else None,
            "instants": _names(self.instants),
            "spent": _names(self.spent),
        }

    def _sample(self, seat: int | None, rng: random.Random) -> "EmpireState":
        rivals = [rival for rival in range(self.players) if rival != seat]
        # Sorted, the unseen cards and tiles are just the box less what is in view.
        unseen = sorted(sum((*self.decks, *(self.hands[rival] for rival in rivals)), ()))
        rng.shuffle(unseen)
        dealt = self._deal(rivals, self.known_to(seat), unseen, rng)
        hands = tuple(tuple(sorted(dealt.get(n, hand))) for n, hand in enumerate(self.hands))
        # Dealing skipped the instants, which left them nearer the top.
        rng.shuffle(unseen)
        # What a rival remembers is its secret, so it is left with what everybody knows.
        kept = [clue for clue in self.known if clue.knower not in rivals]
        return replace(
            self,
            hands=hands,
            known=told(kept, rivals, hands),
            decks=by_colour(unseen),
            stack=tuple(rng.sample(sorted(self.stack), len(self.stack))),
            chance=Chance(rng.getrandbits(SEED_BITS)),
        )

    def _deal(
        self, rivals: list[int], clues: Clues, unseen: list[Card], rng: random.Random
    ) -> dict[int, list[Card]]:
        """The rivals' hands, which are taken out of `unseen`. They keep their backs."""
        hands: dict[int, list[Card]] = {rival: [] for rival in rivals}
        places = [(rival, back) for rival in rivals for back in self.backs(rival)]

        def give(rival: int, card: Card) -> None:
            places.remove((rival, card.colour))
            unseen.remove(card)
            hands[rival].append(card)

        for _, card, holder in sorted(clues, key=lambda clue: clue.holder == SOMEBODY):
            fitting = [rival for rival, back in places if back == card.colour]
            give(rng.choice(fitting) if holder == SOMEBODY else holder, card)
        is_instant = self.ruleset.is_instant
        for rival, back in list(places):
            give(rival, next(c for c in unseen if c.colour == back and not is_instant(c)))
        return hands


def tile_view(tile: Tile) -> TileView:
    return {
        "cell": write_cell(tile.cell),
        "colour": tile.face.colour,
        "boost": tile.face.boost,
        "rotation": tile.rotation,
        "edges": [tile.space_at(edge).part for edge in range(6)],
    }


def _face_view(face: Face) -> FaceView:
    return {"colour": face.colour, "boost": face.boost}


def _attack_view(attack: Attack) -> AttackView:
    kind, victim, space, warded = attack
    return {
        "kind": kind,
        "victim": victim,
        "space": str(space) if space else None,
        "warded": warded,
    }


def _clue_views(clues: Clues) -> list[ClueView]:
    return [
        {"card": str(card), "holder": None if holder == SOMEBODY else holder}
        for _, card, holder in clues
    ]


def _names(cards: Cards) -> list[str]:
    return [str(card) for card in cards]
