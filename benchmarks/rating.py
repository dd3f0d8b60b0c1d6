"""Runs `clifftop rate` on built-in levels, whose places on the ladder are known."""

import json
import subprocess
import sys

from benchmarks.common import arguments, print_table

LEVELS = {
    "spires": ("easy", "normal", "normal-9"),
    "rise": ("easy-4", "normal", "normal-9"),
    "empire": ("random-3", "easy", "normal"),
}


def main() -> None:
    given, rows = arguments(__doc__).parse_args(), []
    flags = ["--seed", "1", "--json", *(["--workers", str(given.workers)] if given.workers else [])]
    for game, levels in LEVELS.items():
        for level in levels:
            command = [sys.executable, "-m", "clifftop", "rate", game, level, *flags]
            found = json.loads(subprocess.check_output(command))
            rated = "{elo} ({elo_low} to {elo_high})".format_map(found)
            rows.append(
                (game, level, found["ladder"][level], found["games"], rated, found["level"])
            )
            print(*rows[-1], flush=True)
    print_table(("Game", "Level", "Its Elo", "Games", "Rated", "Nearest level"), rows)


if __name__ == "__main__":
    main()
