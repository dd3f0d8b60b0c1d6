"""A game as a tree of taps and chance nodes, with all that has happened on the way to each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from clifftop.core.encoding import Encoding, Tapping
from clifftop.core.errors import IllegalMove
from clifftop.core.game import Game
from clifftop.core.messages import msg
from clifftop.core.options import Options
from clifftop.core.parts import Fact


class Played(NamedTuple):
    """A whole move. Those of every game are public."""

    seat: int | None
    move: str

    def seen_by(self, seat: int | None) -> "Played":
        return self

    def __str__(self) -> str:
        return f"{self.seat}: {self.move}"


class _Undecided(Exception):
    def __init__(self, weights: Mapping[str, float]) -> None:
        self.weights = weights


class _Replay:
    """A `Dealer` that gives the outcomes so far, and stops the move at the next one."""

    def __init__(self, picked: Sequence[str]) -> None:
        self._picked = iter(picked)
        self.facts: list[Fact] = []

    def pick(self, weights: Mapping[str, float]) -> str:
        if (outcome := next(self._picked, None)) is None:
            raise _Undecided(weights)
        return outcome

    def note(self, fact: Fact) -> None:
        self.facts.append(fact)


@dataclass(frozen=True, eq=False)
class Node:
    """At a chance node, `tapping` has the position before the move, and all that move's taps."""

    game: Game
    options: Options
    outcomes: Sequence[str]  # of chance, by their numbers
    tapping: Tapping
    taps_left: int
    story: tuple[Fact, ...] = ()  # up to the position of `tapping`
    # Only a chance node has these:
    odds: Mapping[int, float] = field(default_factory=dict)
    picked: tuple[str, ...] = ()
    news: tuple[Fact, ...] = ()

    @classmethod
    def root(cls, game: Game, options: Options, encoding: Encoding) -> "Node":
        ruleset, dealing = game.ruleset(options), game.dealing
        start = dealing.undealt(ruleset, options) if dealing else game.new(options)
        outcomes = dealing.outcomes(ruleset, options) if dealing else ()
        tapping = Tapping(encoding, start)
        return cls(game, options, outcomes, tapping, game.encoding.most_taps(start))._carried_out()

    def __deepcopy__(self, memo: object) -> "Node":
        return self

    @property
    def is_over(self) -> bool:
        return not self.odds and (self.tapping.position.result is not None or not self.taps_left)

    def after(self, action: int) -> "Node":
        if self.is_over or (self.odds and action not in self.odds):
            raise IllegalMove(msg("Action {action} is not legal here.", action=action))
        if self.odds:
            return replace(self, picked=(*self.picked, self.outcomes[action]))._carried_out()
        node = replace(self, tapping=self.tapping.tapped(action), taps_left=self.taps_left - 1)
        return node if node.tapping.move is None else node._carried_out()

    def seen_by(self, seat: int | None) -> list[Fact]:
        return [fact.seen_by(seat) for fact in (*self.story, *self.news)]

    def _carried_out(self) -> "Node":
        """After the whole move, or else the deal; or at the next chance node on the way."""
        before, move, dealing = self.tapping.position, self.tapping.move, self.game.dealing
        dealer = _Replay(self.picked)
        try:
            if move is None:
                after = dealing.deal(before, self.options, dealer) if dealing else before
            else:
                dealer.note(Played(before.to_move, move))
                after = dealing.play(before, move, dealer) if dealing else before.play(move)
        except _Undecided as undecided:
            total, number = sum(undecided.weights.values()), self.outcomes.index
            odds = {number(name): weight / total for name, weight in undecided.weights.items()}
            return replace(self, odds=dict(sorted(odds.items())), news=tuple(dealer.facts))
        # Where nothing is secret, a library's own history tells it all.
        story = (*self.story, *dealer.facts) if self.game.has_secrets else ()
        tapping = Tapping(self.tapping.encoding, after)
        return Node(self.game, self.options, self.outcomes, tapping, self.taps_left, story)
