"""A match's players, as the command line names them."""

import random
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from clifftop.arena import sources
from clifftop.core.bots import Bot, Budget
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import Message, all_of, msg, sentences
from clifftop.core.state import State
from clifftop.core.text import quote
from clifftop.outside.bots import OutsideBot
from clifftop.outside.engines import EngineBot, split_command
from clifftop.outside.faults import Fault
from clifftop.outside.plugins import Plugin, PluginBot
from clifftop.outside.process import NO_LIMITS, Limits

_NUMBERS = ("ms", "nodes", "threads")
_OPENING_FOR_ENGINES = 4


@dataclass(frozen=True, slots=True)
class Player:
    """All that a worker needs to make one. It has one of `level`, `plugin` and `command`."""

    name: str
    budget: Budget
    network: bytes | None = None
    level: str | None = None
    plugin: Plugin | None = None
    command: tuple[str, ...] | None = None
    limits: Limits = NO_LIMITS
    # The cause and the words of a fault, for one that forfeits its games without being asked.
    absence: tuple[str, Message] | None = None

    def make(self, game: Game, state: State, seed: int, move_limit: float | None = None) -> Bot:
        """A bot that is ready to think about `state`. Making or asking it may raise `Fault`."""
        if self.absence is not None:
            raise Fault(*self.absence)
        if self.command is not None:
            return EngineBot(self.name, self.command, self.budget.ms or 0, move_limit, self.limits)
        if self.plugin is not None:
            return PluginBot(self.name, self.plugin, seed, move_limit, self.limits)
        level = game.level(str(self.level))
        if level.compiled:
            game.prepare(state)
        if self.network is not None and game.training is not None:
            bot = game.training.player(self.network, random.Random(seed), self.budget)
        else:
            bot = game.bot(level.name, seed, self.budget)
        return _Timed(bot, move_limit) if move_limit else bot


@dataclass(frozen=True, slots=True)
class _Timed:
    """A level runs in our own process, so it is judged once it has moved."""

    bot: Bot
    seconds: float

    def choose(self, state: State) -> str:
        started = time.monotonic()
        move = self.bot.choose(state)
        if time.monotonic() - started > self.seconds:
            raise Fault.late(self.seconds)
        return move


def release(bots: Iterable[Bot]) -> None:
    """Frees the processes of bots whose game is over."""
    for bot in bots:
        if isinstance(bot, OutsideBot):
            bot.release()


def choose_opening(given: int | None, players: Iterable[Player]) -> int:
    """An outside engine seldom has any randomness of its own."""
    if given is None:
        return _OPENING_FOR_ENGINES if any(player.command for player in players) else 0
    return given


def told_apart(names: Sequence[str]) -> list[str]:
    """Players of one name are numbered by their places on the command line."""
    numbered = [
        f"{name} ({place})" if names.count(name) > 1 else name
        for place, name in enumerate(names, 1)
    ]
    return numbered if len(set(numbered)) == len(names) else told_apart(numbered)


def read_player(game: Game, text: str, ms: int | None = None, limits: Limits = NO_LIMITS) -> Player:
    """`ms` is the time of a player that names no limit of its own."""
    player = replace(read_unchecked(game, text, ms), limits=limits)
    if player.plugin:
        player.plugin.check(limits)
    return player


def read_unchecked(game: Game, text: str, ms: int | None) -> Player:
    """Without loading a bot's file."""
    if text.startswith("cmd:"):
        return Player(text, Budget.of(ms), command=split_command(text.removeprefix("cmd:")))
    if folder := folder_named(game, text):
        return Player(sources.name_of(folder), Budget.of(ms), plugin=_bot_in(folder))
    if text.lower().endswith(".py"):
        return Player(text, Budget.of(ms), plugin=Plugin.in_file(text))
    if ".py" in text.lower() and "=" not in text.rpartition(":")[2]:
        return Player(text, Budget.of(ms), plugin=Plugin.find(text))
    level, _, rest = text.partition(":")
    try:
        level = game.level(level.strip().lower()).name
    except InvalidInput as error:
        missing = msg("There is no file or folder {name}.", name=quote(text))
        if sources.is_file(text):
            missing = msg(
                "{name} is not a .py file. Name a program as cmd:COMMAND.", name=quote(text)
            )
        is_path = Path(text).name != text
        raise InvalidInput(missing if is_path else sentences(missing, error.words)) from None
    settings = dict(part.strip().partition("=")[::2] for part in rest.split(",") if part)
    if settings and level != "hard":
        raise InvalidInput(
            msg("Only hard has settings, so {text} cannot be read.", text=quote(text))
        )
    network = read_network(game, Path(settings.pop("network"))) if "network" in settings else None
    for key, value in settings.items():
        if key not in _NUMBERS or not (value.isascii() and value.isdigit() and len(value) < 20):
            raise InvalidInput(
                msg(
                    "Cannot read {text}. Hard takes ms=N, nodes=N, threads=N and network=FILE,"
                    " joined by commas.",
                    text=quote(f"{key}={value}"),
                )
            )
    numbers = {key: int(value) for key, value in settings.items()}
    time = numbers.get("ms", None if "nodes" in numbers else ms)
    return Player(
        text, Budget.of(time, numbers.get("nodes"), numbers.get("threads", 1)), network, level
    )


def folder_named(game: Game, text: str) -> Path | None:
    # A level is a level, though a folder has its name. That folder is ./easy.
    with suppress(InvalidInput):
        game.level(text.partition(":")[0].strip().lower())
        return None
    # It may be too long for a path, or start with the ~ of no user.
    with suppress(OSError, RuntimeError):
        if text and (folder := Path(text).expanduser()).is_dir():
            return folder
    return None


def _bot_in(folder: Path) -> Plugin:
    """The bot of one student."""
    if not (files := sources.public_files(folder)):
        raise InvalidInput(msg("There is no bot in {folder}.", folder=folder))
    if folder / sources.BOT_FILE not in files and len(bots := sources.separate_bots(files)) > 1:
        raise InvalidInput(
            msg(
                "{folder} holds several bots, such as {files}. Name one of them.",
                folder=folder,
                files=all_of(map(str, bots[:2])),
            )
        )
    return Plugin(sources.main_file(files).resolve(), "")


def read_network(game: Game, file: Path) -> bytes:
    if game.training is None:
        raise InvalidInput(msg("{game}’s engine has no network.", game=game.title))
    network = file.expanduser().read_bytes()
    try:
        game.training.player(network, random.Random(), Budget())
    except InvalidInput as error:
        raise InvalidInput(sentences(msg("Cannot use {file}.", file=file), error.words)) from None
    return network
