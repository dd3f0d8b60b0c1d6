"""A game as shared code sees it: its facts, and its parts, which load when first used."""

import importlib
import importlib.util
import json
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from importlib import resources
from pathlib import Path
from typing import Any, Protocol, cast

from clifftop.core.bots import RANDOM, Analysis, Bot, Budget, Level, RandomBot
from clifftop.core.chance import check_seed, fresh_seed
from clifftop.core.colours import COLOUR_TITLES
from clifftop.core.encoding import Encoding
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Text, Words, msg
from clifftop.core.options import Fitting, Option, Options, read_options, write_value
from clifftop.core.presenter import Presenter
from clifftop.core.ruleset import FIRST_RULES, Ruleset
from clifftop.core.state import Json, State
from clifftop.core.teaching.lessons import Lesson
from clifftop.core.text import listing, quote

Birthday = tuple[int, int]  # month, day


class Rules(Protocol):
    """The game's `rules` module."""

    RULESETS: Mapping[int, Ruleset]

    def new(self, ruleset: Ruleset, options: Options, seed: int) -> State: ...

    def parse(self, text: str) -> State: ...

    def fitting_options(self, state: State) -> Fitting: ...


class Bots(Protocol):
    """The game's `bots` module. Only a compiled level's `choose` may load the engine."""

    def make(self, level: str, rng: random.Random, budget: Budget) -> Bot: ...


class Engine(Protocol):
    """The game's `engine` module. Importing it compiles nothing and does not load Numba."""

    # The units in which it compiles, the most wanted first.
    VARIANTS: tuple[str, ...]

    def variant(self, state: State) -> str:
        """The variant that searches `state`, and all that follows it."""

    def prepare(self, variant: str) -> None:
        """Compiles `variant`, or loads it from the cache. Quick when it is already loaded."""

    def analyse(self, state: State, budget: Budget, rng: random.Random) -> Analysis: ...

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
    GLIMPSE: Budget  # a search that sees about as much as a careful person

    def reason(self, state: State, move: str) -> Text:
        """What `move` achieves, as a sentence: "This caps the roof that Tide would win on."."""


class Puzzles(Protocol):
    """The optional `puzzles` module. A puzzle is {"position", "turns", "seed"}."""

    def shipped(self) -> list[Json]: ...

    def mine(self, seed: int) -> list[Json]:
        """The puzzles in one game of self-play."""

    def answer(self, state: State, move: str, turns: int) -> Json:
        """{"right", "reply"}: whether `move` wins within `turns`, and the stiffest defence."""

    def solution(self, state: State, turns: int) -> str | None: ...


class Student(Protocol):
    """A network in training."""

    def study(self, epoch: int, epochs: int) -> Iterator[float]:
        """Makes one of `epochs` passes, and yields the share of the whole that is done."""

    def save(self, epochs_done: int) -> bytes: ...

    def restore(self, checkpoint: bytes) -> int:
        """Takes up where `save` left off, and returns the passes done."""

    def network(self) -> bytes: ...

    def error(self) -> float:
        """The mean squared error on positions that it was not shown."""


class Training(Protocol):
    """The optional `training` module, for an engine with a network for each of its variants."""

    def shipped_path(self, variant: str) -> Path: ...

    def options(self, variant: str) -> Options:
        """Those of the games that this variant's network plays."""

    def play(
        self, network: bytes | None, variant: str, seed: int, positions: int, nodes: int
    ) -> bytes:
        """A shard of labelled positions from self-play. With no network, play starts blind."""

    def student(self, shards: Sequence[bytes], start: bytes | None, seed: int) -> Student:
        """A network that will learn from `shards`, starting from `start` or from scratch."""

    def player(self, network: bytes, rng: random.Random, budget: Budget) -> Bot:
        """Hard, with this network."""


@dataclass(frozen=True)
class Game:
    name: str
    title: Words
    blurb: Words
    package: str  # where its parts live
    own_options: tuple[Option, ...]  # all but "rules"; with "players" if their number can vary
    levels: tuple[Level, ...]
    side_colours: tuple[str, ...]  # each seat's, unless its player chooses another
    fewest_players: int = 2
    colours: tuple[str, ...] = ()  # for players to choose from; empty where sides are fixed
    has_secrets: bool = False
    # The options for a rematch in which seat n goes to whoever had seat `order[n]`.
    reseat: Callable[[Options, Sequence[int]], Options] = lambda options, order: options

    @property
    def most_players(self) -> int:
        return len(self.side_colours)

    @cached_property
    def side_titles(self) -> tuple[Words, ...]:
        """What each seat is called until it has a name."""
        return tuple(COLOUR_TITLES[colour] for colour in self.side_colours)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        """The same in English, which is how records name them."""
        return tuple(map(str, self.side_titles))

    @property
    def options(self) -> tuple[Option, ...]:
        numbers = tuple(self.rules.RULESETS)
        rules = Option("rules", FIRST_RULES, numbers, msg("The version of the rules."))
        return (rules, *self.own_options)

    @property
    def newest_rules(self) -> int:
        return max(self.rules.RULESETS)

    def ruleset(self, options: Mapping[str, object]) -> Ruleset:
        """The one that `options` name."""
        number = self.options[0].read(options.get("rules"))
        return self.rules.RULESETS[int(str(number))]

    def read_options(self, given: Mapping[str, object], players: int | None = None) -> Options:
        """Every option, checked and with defaults, for a table of `players` if that is known."""
        if players is not None and not self.fewest_players <= players <= self.most_players:
            counts = listing(range(self.fewest_players, self.most_players + 1))
            raise InvalidInput(f"{self.title} is for {counts} players, not {players}.")
        options = read_options(self.options, given)
        if players is not None and "players" in options:
            if given.get("players") is not None and options["players"] != players:
                raise InvalidInput(
                    f"Option players is {options['players']}, but there are {players} seats."
                )
            options["players"] = players
        return options

    def options_at(self, state: State, given: Mapping[str, object]) -> Options:
        """Every option of a game that starts from `state`. Those left out follow from it.

        A whole list gives way to it too, but for the number of players: release 0.1 took any
        options beside a position, and wrote them all into its records.
        """
        options = self.read_options(given)
        is_whole = all(name in given for name, value in options.items() if value is not None)
        for name, fitting in self.rules.fitting_options(state).items():
            if given.get(name) is not None and options[name] in fitting:
                continue
            if given.get(name) is not None and (name == "players" or not is_whole):
                raise InvalidInput(
                    f"Option {name} is {write_value(options[name])}, but the position has"
                    f" {name}={write_value(fitting[0])}. Change the option, or leave it out."
                )
            options[name] = fitting[0]
        return options

    def new(self, options: Mapping[str, object], seed: int | None = None) -> State:
        chosen = fresh_seed() if seed is None else check_seed(seed)
        return self.rules.new(self.ruleset(options), self.read_options(options), chosen)

    def level(self, name: str) -> Level:
        levels = (RANDOM, *self.levels)
        for level in levels:
            if level.name == name:
                return level
        names = listing((level.name for level in levels), "and")
        raise InvalidInput(f"{self.title} has no level {quote(name)}; its levels are {names}.")

    def bot(self, level: str, seed: int | None = None, budget: Budget | None = None) -> Bot:
        """A built-in player. A compiled one loads its engine at its first move."""
        rng = random.Random(seed)
        if self.level(level) is RANDOM:
            return RandomBot(rng)
        return cast(Bots, self._part("bots")).make(level, rng, budget or Budget())

    def prepare(self, state: State) -> None:
        """Compiles or loads what searches `state`."""
        self.engine.prepare(self.engine.variant(state))

    def compile(self) -> None:
        for variant in self.engine.VARIANTS:
            self.engine.prepare(variant)

    @cached_property
    def rules(self) -> Rules:
        return cast(Rules, self._part("rules"))

    @cached_property
    def engine(self) -> Engine:
        return cast(Engine, self._part("engine"))

    @cached_property
    def presenter(self) -> Presenter[Any]:
        return cast(Presenter[Any], self._part("presenter").PRESENTER)

    @cached_property
    def setup(self) -> Setup | None:
        return cast(Setup | None, self._optional_part("setup"))

    @cached_property
    def training(self) -> Training | None:
        return cast(Training | None, self._optional_part("training"))

    @cached_property
    def coach(self) -> Coach:
        return cast(Coach, self._part("coach"))

    @cached_property
    def measured(self) -> Json:
        """Figures from the benchmarks, for the page to show."""
        file = resources.files(self.package) / "measured.json"
        return dict(json.loads(file.read_text("utf-8"))) if file.is_file() else {}

    @cached_property
    def puzzles(self) -> Puzzles | None:
        return cast(Puzzles | None, self._optional_part("puzzles"))

    @cached_property
    def encoding(self) -> Encoding:
        return cast(Encoding, self._part("encoding"))

    def _part(self, name: str) -> Any:
        return importlib.import_module(f"{self.package}.{name}")

    def _optional_part(self, name: str) -> Any:
        return self._part(name) if importlib.util.find_spec(f"{self.package}.{name}") else None
