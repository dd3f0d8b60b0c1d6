"""Measures how soon a player ends a won game of Rise against Normal."""

from collections.abc import Sequence
from statistics import median, quantiles
from typing import cast

from benchmarks.common import arguments, played, print_table, replays
from benchmarks.levels import HARD
from clifftop.arena.workers import open_workers
from clifftop.games.rise.rules import RiseState

# A game counts as won once the player has so many more workers than Normal.
WINNING_LEAD = 5


def turns_after_the_lead(states: Sequence[RiseState], seat: int) -> int | None:
    for state in states:
        if len(state.workers[seat]) - len(state.workers[1 - seat]) >= WINNING_LEAD:
            return states[-1].turn - state.turn
    return None


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("player", nargs="?", default=f"hard:nodes={HARD['rise'][0]}")
    parser.add_argument("--games", type=int, default=200, help="from each start")
    parser.add_argument("--ms", type=int)
    given = parser.parse_args()
    players, turns, wins = [given.player, "normal"], [], 0
    with open_workers(given.workers) as workers:
        for start in ("single", "long"):
            options = {"start": start}
            match = played(workers, given.keep, "rise", players, given.games, options, ms=given.ms)
            for outcome, replay in zip(match.outcomes, replays(match), strict=True):
                states, seat = cast(Sequence[RiseState], replay.states), outcome.number % 2
                if (taken := turns_after_the_lead(states, seat)) is not None:
                    turns.append(taken)
                    wins += outcome.winner == 0
    heads = ("Games with the lead", "Won", "Median turns left", "Nine in ten end within")
    print_table(
        heads, [(len(turns), wins, f"{median(turns):g}", round(quantiles(turns, n=10)[-1]))]
    )


if __name__ == "__main__":
    main()
