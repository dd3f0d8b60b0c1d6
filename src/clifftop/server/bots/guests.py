"""The bots that a host offers with --bot."""

import asyncio
import logging
import os
import secrets
import shlex
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from clifftop.core.bots import DEFAULT_MS
from clifftop.core.events import FAULTS, Event, Forfeit
from clifftop.core.state import State
from clifftop.outside import process
from clifftop.outside.engines import EngineBot, split_command
from clifftop.outside.faults import Fault, checking
from clifftop.outside.plugins import Plugin, PluginBot
from clifftop.server import metrics

log = logging.getLogger("clifftop")

AT_ONCE = 2  # for each guest, so that one that hangs holds up no other
_GUEST_SECONDS = 30
_ATTEMPTS = 3  # a process that was killed may not be to blame
_NICENESS = 5  # so that thinking gives way to requests


@dataclass(frozen=True, slots=True)
class Program:
    """A guest that speaks the engine protocol."""

    command: process.Command

    @property
    def path(self) -> Path:
        """Its script, or else its program. Players see nothing else of the command."""
        program, *arguments = self.command
        return Path(next(filter(os.path.isfile, arguments), program))

    def check(self) -> None:
        """Starts it once, so that a mistake in its command is told before any game."""
        name = shlex.join(self.command)
        with checking(name):
            EngineBot(name, self.command, DEFAULT_MS, None).process.close()


def find_guest(text: str) -> Plugin | Program:
    if text.startswith("cmd:"):
        return Program(split_command(text.removeprefix("cmd:")))
    return Plugin.find(text)


class Guests:
    def __init__(self, bots: Iterable[str]) -> None:
        guests = list(dict.fromkeys(map(find_guest, bots)))
        plugins = [guest for guest in guests if isinstance(guest, Plugin)]
        self.offered: dict[str, Plugin | Program] = {
            f"bot:{_title(plugin, plugins)}": plugin for plugin in plugins
        }
        for program in (guest for guest in guests if isinstance(guest, Program)):
            first = f"bot:{program.path.name}"
            kinds = chain([first], (f"{first} ({number})" for number in count(2)))
            self.offered[next(kind for kind in kinds if kind not in self.offered)] = program
        self._threads = {kind: ThreadPoolExecutor(AT_ONCE, "guest") for kind in self.offered}

    async def choose(self, kind: str, seat: int, seen: State) -> Event:
        loop, seed = asyncio.get_running_loop(), secrets.randbelow(10**9)
        for _ in range(_ATTEMPTS):
            try:
                return await loop.run_in_executor(self._threads[kind], self._ask, kind, seen, seed)
            except Fault as fault:
                report, cause = fault.report, fault.cause
                if cause != "crashed":
                    break
                metrics.BOT_CRASHES.inc()
        if isinstance(self.offered[kind], Program):
            log.error("%s resigns. %s Position: %s", kind, report, seen)
        else:
            log.error("%s resigns. %s\nPosition: %s\nSeed: %s", kind, report, seen, seed)
        return Forfeit(seat, "resigned", cause if cause in FAULTS else "")

    def close(self) -> None:
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)
        process.close_all()

    def _ask(self, kind: str, seen: State, seed: int) -> str:
        """A new instance makes each move: after an undo or a restart, its memory would be false."""
        guest = self.offered[kind]
        bot = (
            EngineBot(kind, guest.command, DEFAULT_MS, _GUEST_SECONDS)
            if isinstance(guest, Program)
            else PluginBot(kind, guest, seed, _GUEST_SECONDS)
        )
        if hasattr(os, "setpriority"):
            with suppress(OSError):
                os.setpriority(os.PRIO_PGRP, bot.process.pid, _NICENESS)
        try:
            return bot.choose(seen)
        finally:
            bot.release()


def _title(plugin: Plugin, plugins: Sequence[Plugin]) -> str:
    """Its class; and for all but the first of that name, as much of its path as tells it apart.

    Games are stored with the title, so adding a namesake must not change the first one's.
    """
    namesakes = [other for other in plugins if other.name == plugin.name]
    others = [other.path.parts for other in namesakes if other != plugin]
    parts, length = plugin.path.parts, 1
    while any(other[-length:] == parts[-length:] for other in others):
        length += 1
    path = "/".join(parts[-length:])
    return plugin.name if plugin == namesakes[0] else f"{plugin.name} ({path})"
