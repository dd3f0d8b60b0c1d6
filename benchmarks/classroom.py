"""Runs `clifftop tournament` on a class of thirty, ten of whose bots fail or misbehave."""

import json
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.common import arguments, print_table
from clifftop.games import GAMES

CLASS_SIZE = 30

_BOT = """import ctypes, os, random, sys, clifftop
{top}

class Student:
    def choose(self, state):
        {first}
        level = "easy" if random.random() < {care} else "random"
        return clifftop.bot(state.game, level, seed=random.getrandbits(30)).choose(state)
"""
# What each does as it loads, and before each move. The eater stops by itself at 1.5 GB.
TROUBLES = {
    "hangs": ("", "while True: pass"),
    "hangs-printing": ("", "while True: print('thinking' * 99)"),
    "hangs-loading": ("while True: pass", ""),
    "misspelt": ("def (", ""),
    "prints": ("", "print('thinking\\n' * 20_000)"),
    "exits": ("", "sys.exit(1)"),
    "crashes": ("", "if random.random() < 0.1: ctypes.string_at(0)"),
    "raises": ("", "if random.random() < 0.1: [][0]"),
    "cheats": ("", "return 'z9'"),
    "eats": ("import time", "kept = [b'x' * 2**20 for _ in range(1500)]; time.sleep(5)"),
}


def write_class(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (top, first) in TROUBLES.items():
        (folder / f"{name}.py").write_text(_BOT.format(top=top, first=first, care=0.5))
    sound = CLASS_SIZE - len(TROUBLES)
    for number in range(1, sound + 1):
        top = "" if number % 5 else "import numpy"
        bot = _BOT.format(top=top, first="", care=number / sound)
        (folder / f"student-{number:02}.py").write_text(bot)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("game", choices=GAMES)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = given.keep or Path(temporary)
        write_class(folder / "class")
        flags = [
            "--seed",
            "1",
            "--json",
            "--out",
            "games",
            "--html",
            "page.html",
            "--csv",
            "table.csv",
        ]
        flags += ["--workers", str(given.workers)] if given.workers else []
        command = [sys.executable, "-m", "clifftop", "tournament", given.game, "class", *flags]
        started, peak, most = time.monotonic(), 0, 0
        with (folder / "table.json").open("wb") as output:
            running = psutil.Popen(command, stdout=output, cwd=folder)
        while running.poll() is None:
            with suppress(psutil.Error):
                family = [running, *running.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
                most = max(most, len(family))
            time.sleep(0.1)
        seconds, summary = (
            time.monotonic() - started,
            json.loads((folder / "table.json").read_text()),
        )
        page = (folder / "page.html").stat().st_size
    row = given.game, summary["games"], f"{seconds:.0f} s", f"{peak / 2**20:,.0f} MB", most
    heads = "Game", "Games", "Time", "Peak memory", "Most processes", "Page"
    print_table(heads, [(*row, f"{page / 2**20:.1f} MB")])


if __name__ == "__main__":
    main()
