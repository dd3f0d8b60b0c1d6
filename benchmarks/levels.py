"""Plays a game's levels against each other, and publishes the table that How to play shows."""

from benchmarks.common import arguments, played, print_table, publish
from clifftop.arena.workers import open_workers
from clifftop.core.state import Json

# Hard plays at a fixed amount of work, far below its half second: nodes, and about what they take.
HARD = {"spires": (120_000, 10), "rise": (50_000, 5), "empire": (5000, 2)}

# The players, the number of games and the options.
MATCHES: dict[str, list[tuple[tuple[str, ...], int, Json]]] = {
    "spires": [
        (("easy", "beginner"), 600, {}),
        (("normal", "easy"), 600, {}),
        (("hard", "easy"), 200, {}),
        (("hard", "normal"), 200, {}),
        (("hard", "normal"), 200, {"talents": "dealt"}),
    ],
    "rise": [
        (players, 200, {"start": start})
        for players in (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
        for start in ("single", "long")
    ],
    "empire": [
        (levels, games, {"rules": 2, "players": len(levels), "difficulty": "standard"})
        for levels, games in (
            (("easy", "random"), 1000),
            (("normal", "easy"), 1000),
            (("hard", "normal"), 1000),
            (("hard", "normal", "normal", "normal"), 400),
        )
    ],
}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("game", choices=MATCHES)
    given = parser.parse_args()
    (nodes, ms), rows, table = HARD[given.game], [], []
    with open_workers(given.workers) as workers:
        for levels, games, options in MATCHES[given.game]:
            players = [f"hard:nodes={nodes}" if level == "hard" else level for level in levels]
            summary = played(workers, given.keep, given.game, players, games, options).summary()
            wins, note = (
                summary["wins"][0],
                ", ".join(f"{key} {value}" for key, value in options.items()),
            )
            rows.append({"players": levels, "games": games, "wins": wins, "options": options})
            table.append((" v ".join(levels), note, games, f"{wins / games:.1%}", summary["draws"]))
            print(*table[-1], flush=True)
    publish(given.game, levels=rows, hard={"nodes": nodes, "ms": ms})
    print_table(("Match", "Options", "Games", "First wins", "Draws"), table)


if __name__ == "__main__":
    main()
