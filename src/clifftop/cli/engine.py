import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import typer

from clifftop.cli.shared.arguments import GameName, MoveLimit, Threads
from clifftop.games import find


def engine(
    game: GameName,
    player: Annotated[str, typer.Argument(help="A level, mybot.py:Class or cmd:COMMAND.")] = "hard",
    threads: Threads = 1,
    move_limit: MoveLimit = None,
) -> None:
    """Speak the engine protocol on standard input and output."""
    from clifftop.arena.players import read_player
    from clifftop.arena.protocol import LONGEST_LINE, speak

    found = find(game)
    seated = read_player(found, player)
    budget = replace(seated.budget, threads=max(threads, seated.budget.threads))
    speak(found, _lines(LONGEST_LINE + 1), _say, replace(seated, budget=budget), move_limit)


def _say(line: str) -> None:
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.buffer.flush()


def _lines(limit: int) -> Iterator[str]:
    """Each line, cut off at `limit` bytes."""
    while line := sys.stdin.buffer.readline(limit):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(limit)
        yield line.decode("utf-8", "replace")
