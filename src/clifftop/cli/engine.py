import sys
from collections.abc import Iterator

from clifftop.cli.arguments import GameName, Threads
from clifftop.games import find


def engine(game: GameName, threads: Threads = 1) -> None:
    """Speak the engine protocol on standard input and output."""
    from clifftop.arena.protocol import LONGEST_LINE, answers

    for answer in answers(find(game), _lines(LONGEST_LINE + 1), threads):
        sys.stdout.buffer.write(f"{answer}\n".encode())
        sys.stdout.buffer.flush()


def _lines(limit: int) -> Iterator[str]:
    """Each line, cut off at `limit` bytes."""
    while line := sys.stdin.buffer.readline(limit):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(limit)
        yield line.decode("utf-8", "replace")
