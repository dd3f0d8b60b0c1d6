"""A game as shared code sees it: its facts, and its parts, which load when first used."""

import importlib
import importlib.util
import json
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import resources
from typing import Any, cast

from clifftop.core.board.colours import COLOUR_TITLES
from clifftop.core.bots import RANDOM, Bot, Budget, Level, RandomBot
from clifftop.core.chance import check_seed, fresh_seed
from clifftop.core.errors import InvalidInput
from clifftop.core.integers import plain
from clifftop.core.messages import Words, all_of, msg, one_of, plural, sentences
from clifftop.core.options import Option, Options, read_options, write_value
from clifftop.core.parts import (
    Bots,
    Coach,
    Dealing,
    Encodings,
    Engine,
    Manual,
    Notation,
    Puzzles,
    Rules,
    Setup,
    Training,
)
from clifftop.core.presenter import Presenter
from clifftop.core.ruleset import FIRST_RULES, Ruleset
from clifftop.core.state import Json, State
from clifftop.core.text import quote


@cache
def _rules_option(numbers: tuple[int, ...]) -> Option:
    return Option("rules", FIRST_RULES, numbers, msg("The version of the rules."))


def _game_in(package: str) -> "Game":
    return cast(Game, importlib.import_module(package).GAME)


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

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        """By its name, as it holds modules, which cannot be copied or pickled."""
        return _game_in, (self.package,)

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
        return (_rules_option(tuple(self.rules.RULESETS)), *self.own_options)

    @property
    def newest_rules(self) -> int:
        return max(self.rules.RULESETS)

    def ruleset(self, options: Mapping[str, object]) -> Ruleset:
        """The one that `options` name."""
        return self.rules.RULESETS[cast(int, self.options[0].read(options.get("rules")))]

    def read_options(self, given: Mapping[str, object], players: int | None = None) -> Options:
        """Every option, checked and with defaults, for a game of `players` if that is known."""
        if players is not None and not self.fewest_players <= players <= self.most_players:
            counts = one_of(range(self.fewest_players, self.most_players + 1))
            raise InvalidInput(
                msg(
                    "{game} is for {counts} players, not {given}.",
                    game=self.title,
                    counts=counts,
                    given=players,
                )
            )
        options = read_options(self.options, given)
        if players is not None and "players" in options:
            if given.get("players") is not None and options["players"] != players:
                raise InvalidInput(
                    plural(
                        "Option players is {value}, but there is {count} seat.",
                        "Option players is {value}, but there are {count} seats.",
                        players,
                        value=options["players"],
                    )
                )
            options["players"] = players
        return options

    def options_at(self, state: State, given: Mapping[str, object]) -> Options:
        """Every option of a game that starts from `state`. Those left out follow from it.

        A whole list gives way to it too, but for `players` and `rules`: release 0.1 took any
        options beside a position, and wrote them all into its records.
        """
        options = self.read_options(given)
        expected = (option.name for option in self.options if not option.added_later)
        is_whole = all(name in given for name in expected if options[name] is not None)
        for name, fitting in self.rules.fitting_options(state).items():
            if given.get(name) is not None and options[name] in fitting:
                continue
            if given.get(name) is not None and (name in ("players", "rules") or not is_whole):
                raise InvalidInput(
                    msg(
                        "Option {name} is {value}, but the position has {name}={fitting}."
                        " Change the option, or leave it out.",
                        name=name,
                        value=write_value(options[name]),
                        fitting=write_value(fitting[0]),
                    )
                )
            options[name] = fitting[0]
        return options

    def new(self, options: Mapping[str, object], seed: int | None = None) -> State:
        chosen = fresh_seed() if seed is None else check_seed(seed)
        checked = self.read_options(options)
        return self.rules.new(self.rules.RULESETS[cast(int, checked["rules"])], checked, chosen)

    def level(self, name: str) -> Level:
        levels = (RANDOM, *self.levels)
        for level in levels:
            if level.name == name:
                return level
        raise InvalidInput(
            msg(
                "{game} has no level {name}; its levels are {names}.",
                game=self.title,
                name=quote(name),
                names=all_of(level.name for level in levels),
            )
        )

    def notation(self, title: str) -> Notation:
        for notation in self.notations:
            if notation.title == title:
                return notation
        refusal = msg("{game} has no notation {name}.", game=self.title, name=quote(title))
        known = [notation.title for notation in self.notations]
        advice = msg("It can be written for {names}.", names=one_of(known)) if known else None
        raise InvalidInput(sentences(refusal, advice))

    def bot(self, level: str, seed: int | None = None, budget: Budget | None = None) -> Bot:
        """A built-in player. A compiled one loads its engine at its first move."""
        rng = random.Random(plain(seed))
        if self.level(level) is RANDOM:
            return RandomBot(rng)
        return cast(Bots, self._part("bots")).make(level, rng, budget or Budget())

    def prepare(self, state: State) -> None:
        """Compiles or loads what searches `state`."""
        self.engine.prepare(self.engine.variant(state))
        if (prepare_extras := getattr(self.engine, "prepare_extras", None)) is not None:
            prepare_extras(state)

    def compile(self, *, extras: bool = True) -> None:
        """Readies every variant. Without `extras`, those compile when a bot first meets them."""
        if (prepare_all := getattr(self.engine, "prepare_all", None)) is not None:
            prepare_all(extras)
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
    def manual(self) -> Manual:
        return cast(Manual, self._part("manual"))

    @cached_property
    def measured(self) -> Json:
        """Figures from the benchmarks, for the page to show."""
        file = resources.files(self.package) / "measured.json"
        return dict(json.loads(file.read_text("utf-8"))) if file.is_file() else {}

    @cached_property
    def puzzles(self) -> Puzzles | None:
        return cast(Puzzles | None, self._optional_part("puzzles"))

    @cached_property
    def notations(self) -> tuple[Notation, ...]:
        return tuple(getattr(self._optional_part("notations"), "NOTATIONS", ()))

    @cached_property
    def encoding(self) -> Encodings:
        return cast(Encodings, self._part("encoding"))

    @cached_property
    def dealing(self) -> Dealing | None:
        return cast(Dealing | None, self._optional_part("dealing"))

    def _part(self, name: str) -> Any:
        return importlib.import_module(f"{self.package}.{name}")

    def _optional_part(self, name: str) -> Any:
        return self._part(name) if importlib.util.find_spec(f"{self.package}.{name}") else None
