"""Plays Rise's Hard against itself from each start: who wins, how, and what stops the towers."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from benchmarks.common import arguments, played, print_table, publish, replays
from benchmarks.levels import HARD
from benchmarks.rise.endings import HEADS, endings
from clifftop.arena.workers import open_workers
from clifftop.games.rise.rules import RiseState


def fates(states: Sequence[RiseState]) -> Counter[tuple[bool, bool]]:
    """Towers that were growing as the rival's turn began: whether that would win, and if they grew.

    Only a strike can stop one, because every line through a whole ring is blocked to a jump.
    """
    counted = Counter[tuple[bool, bool]]()
    turn_starts = [state for before, state in pairwise(states) if state.turn > before.turn]
    for before, after in pairwise(turn_starts):
        towers, ruleset = before.towers_of(after.side), before.ruleset
        layers = sum(tower.layers + before.is_growing(tower) for tower in towers)
        for tower in filter(before.is_growing, towers):
            counted[layers == ruleset.towers * ruleset.layers, tower not in after.towers] += 1
    return counted


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--variant", default="classic")
    parser.add_argument("--start", action="append", help="both by default")
    parser.add_argument("--games", type=int, default=200, help="from each start")
    parser.add_argument("--nodes", type=int, default=HARD["rise"][0])
    given = parser.parse_args()
    hard, starts, table, counted = f"hard:nodes={given.nodes}", {}, [], fates([])
    with open_workers(given.workers) as workers:
        for start in given.start or ("single", "long"):
            options = {"variant": given.variant, "start": start}
            match = played(workers, given.keep, "rise", [hard, hard], given.games, options)
            games = [cast(Sequence[RiseState], replay.states) for replay in replays(match)]
            first, second = match.summary()["wins_by_seat"]
            # Lopsided: a fair start would put the seats this far apart one time in twenty.
            lopsided = abs(first - second) > 1.96 * (first + second) ** 0.5
            wins = {"first_wins": first, "second_wins": second}
            starts[start] = {"games": given.games, **wins, "lopsided": lopsided}
            table.append((start, *endings([states[-1] for states in games])))
            counted = sum(map(fates, games), counted)
    if given.variant == "classic" and not given.start:
        publish("rise", starts=starts)
    print_table(("Start", *HEADS), table)
    rows = []
    for would_win, name in ((False, "Any other"), (True, "One about to win")):
        struck, grew = counted[would_win, False], counted[would_win, True]
        rows.append((name, struck + grew, f"{struck / max(struck + grew, 1):.1%}"))
    print_table(("Growing tower", "Turns", "Stopped by a strike"), rows)


if __name__ == "__main__":
    main()
