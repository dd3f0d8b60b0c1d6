"""What shared code asks of the modules in a game's package."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Literal, Protocol, runtime_checkable

from clifftop.core.bots import Analysis, Bot, Budget
from clifftop.core.messages import Words
from clifftop.core.options import Fitting, Options
from clifftop.core.ruleset import Ruleset
from clifftop.core.state import Json, State
from clifftop.core.steps import Step
from clifftop.core.teaching.lessons import Lesson
from clifftop.core.teaching.manual import Chapter

Birthday = tuple[int, int]  # month, day


class Rules(Protocol):
    """The game's `rules` module."""

    RULESETS: Mapping[int, Ruleset]

    def new(self, ruleset: Ruleset, options: Options, seed: int) -> State: ...

    def parse(self, text: str) -> State: ...

    def fitting_options(self, state: State) -> Fitting: ...


@dataclass(frozen=True)
class Notation:
    """Another program's form of a position. The optional `notations` module lists `NOTATIONS`.

    The game's `parse` reads each of them, and its states' `play` reads their moves.
    """

    title: str
    # Raises `InvalidInput`, with the reason, for a state that has no equal in this form.
    write: Callable[[Any], str]
    # The move from a state to a position in this form, which may show less than ours does.
    move_to: Callable[[Any, str], str | None]


class Bots(Protocol):
    """The game's `bots` module. Only a compiled level's `choose` may load the engine."""

    def make(self, level: str, rng: random.Random, budget: Budget) -> Bot: ...


class Analyser(Protocol):
    """A search for the best lines of one position, which keeps its work from call to call."""

    def deepen(self, budget: Budget) -> list[Analysis]:
        """The lines after that much more work. Their `nodes` is the total so far."""


class Engine(Protocol):
    """The game's `engine` module. Importing it compiles nothing and does not load Numba.

    It may also have `prepare_extras(state)`, which compiles the small parts that only some games
    need, such as the talents of `state`. It then has `prepare_all(extras)` too, which compiles
    every variant, and with `extras` all such parts; and `prepare_every_extra()`, for just those.
    """

    # The units in which it compiles, the most wanted first.
    VARIANTS: tuple[str, ...]

    def variant(self, state: State) -> str:
        """The variant that searches `state`, and all that follows it."""

    def prepare(self, variant: str) -> None:
        """Compiles `variant`, or loads it from the cache. Quick when it is already loaded."""

    def analyse(self, state: State, budget: Budget, rng: random.Random) -> Analysis: ...

    def lines(self, state: State, budget: Budget, rng: random.Random, count: int) -> list[Analysis]:
        """The best `count` moves, or all if there are fewer, best first. They share `budget`."""

    def analyser(self, state: State, size: Budget, rng: random.Random, count: int) -> Analyser:
        """The search behind `lines`. It takes the memory that suits a search of `size`."""

    def perft(self, state: State, depth: int) -> int:
        """The number of ways to play `depth` moves."""


class Setup(Protocol):
    """The optional `setup` module, for a game whose first player follows from birthdays."""

    def settle(
        self,
        options: Options,
        birthdays: Sequence[Birthday | None],
        today: date,
        rng: random.Random,
    ) -> Options:
        """`options` with the first player filled in."""


class Coach(Protocol):
    """The game's `coach` module: what teaches it."""

    LESSONS: tuple[Lesson, ...]
    SHORT_SEARCH: Budget  # a search that sees about as much as a careful person

    def reason(self, state: State, move: str) -> Words:
        """What `move` achieves, as a sentence: "This caps the spire that Tide would win on."."""

    def drawback(self, state: State, move: str) -> Words | None:
        """What `move` gives away, if the rules show it: "This lets Tide climb to c3."."""


class Manual(Protocol):
    """The game's `manual` module: its rules in words, for the page and for the docs."""

    def chapters(self, ruleset: Ruleset) -> list[Chapter]: ...


Difficulty = Literal["easy", "hard"]


class Puzzles(Protocol):
    """The optional `puzzles` module. A puzzle is {"position", "turns", "seed"}."""

    def shipped(self) -> list[Json]: ...

    def prepare(self) -> None:
        """Compiles what `answer` and `solution` need beyond the engine."""

    def difficulty(self, puzzle: Json) -> Difficulty | None:
        """Which of the two daily puzzles it can be, if either."""

    def mine(self, seed: int) -> list[Json]:
        """The puzzles that one seed gives, such as those in one game of self-play."""

    def mine_easy(self, seed: int) -> list[Json]:
        """As `mine`, but looking only for easy ones."""

    def answer(self, state: State, move: str, turns: int) -> Json:
        """{"right", "reply"}: whether `move` wins within `turns`, and the stiffest defence.

        Where a turn has several moves, there is no reply until the last of them, and "rest" lists
        the defence's moves after its first.
        """

    def solution(self, state: State, turns: int) -> str | None: ...


class Numbering(Protocol):
    """Numbers for a game's steps, and for what a seat sees. docs/learning.md gives each layout."""

    ACTIONS: int
    OBSERVATION_SIZE: int

    def actions(self, state: State, steps: Sequence[Step]) -> list[int]:
        """The number of each step on offer."""

    def observation(self, state: State, seat: int, taps: Sequence[Step]) -> list[int]:
        """What `seat` may know, with the taps that it has made in this move."""


class Encodings(Numbering, Protocol):
    """The game's `encoding` module, which is itself the numbering that was first released."""

    def most_taps(self, start: State) -> int:
        """For a library that needs a limit. A game that reaches it is drawn there."""


@runtime_checkable
class Widening(Protocol):
    """An `encoding` whose released spaces have no room for what was added to the game since."""

    WIDE: Numbering

    def outgrows(self, state: State) -> bool:
        """Whether `state` needs the wide numbering."""


class Fact(Protocol):
    """Something that happened, and that a move's text does not tell. `str` writes it."""

    def seen_by(self, seat: int | None) -> "Fact":
        """Without what `seat` did not see of it. None is a spectator."""


class Dealer(Protocol):
    """Stands in for a state's own chance, so that each event can be a chance node."""

    def pick(self, weights: Mapping[str, float]) -> str:
        """One of these outcomes, whose chances are in proportion to their weights."""

    def note(self, fact: Fact) -> None: ...


class Dealing(Protocol):
    """The `dealing` module of a game with chance: the game, with a `Dealer` for its seed."""

    def outcomes(self, ruleset: Ruleset, options: Options) -> Sequence[str]:
        """All that can be picked, in the order of their numbers. Empty if there is no chance."""

    def undealt(self, ruleset: Ruleset, options: Options) -> State:
        """The first position, before any chance."""

    def deal(self, undealt: State, options: Options, dealer: Dealer) -> State: ...

    def play(self, state: State, move: str, dealer: Dealer) -> State: ...


class SecretDealing(Dealing, Protocol):
    """That of a game with secrets."""

    def redeal(self, seen: Sequence[Any], rng: random.Random) -> list[str]:
        """An outcome for each pick so far, which fits all the facts as one seat saw them."""


class Trainer(Protocol):
    """A network in training. `engine.nnue.trainer` has one that serves any game."""

    def train_epoch(self, epoch: int, epochs: int) -> Iterator[float]:
        """Trains one of `epochs`, and after each batch yields the share of them that is done."""

    def checkpoint(self, epochs_done: int) -> bytes: ...

    def restore(self, checkpoint: bytes) -> int:
        """Returns the epochs done. Raises ValueError if `checkpoint` is damaged or another's."""

    def network(self) -> bytes: ...

    def validation_error(self) -> float:
        """The mean squared error on positions that it was not trained on."""


class Training(Protocol):
    """The optional `training` module, for an engine with a network for each of its variants."""

    def shipped_path(self, variant: str) -> Path: ...

    def options(self, variant: str) -> Options:
        """Those of the games that this variant's network plays."""

    def play(
        self, network: bytes | None, variant: str, seed: int, positions: int, nodes: int
    ) -> bytes:
        """A shard of labelled positions from self-play. With no network, play starts blind."""

    def trainer(self, shards: Sequence[Path], start: bytes | None, seed: int) -> Trainer:
        """A network that will learn from `shards`, starting from `start` or from scratch."""

    def player(self, network: bytes, rng: random.Random, budget: Budget) -> Bot:
        """Hard, with this network."""
