"""How some games of Rise ended, as a row of a table."""

from collections.abc import Sequence
from statistics import fmean, median

from clifftop.games.rise.rules import RiseState

HEADS = ("Games", "By towers", "Median turns", "First seat wins", "Draws")


def endings(ends: Sequence[RiseState]) -> tuple[object, ...]:
    results = [end.result for end in ends if end.result]
    first = fmean(result.winner == 0 for result in results)
    return (
        len(ends),
        f"{fmean(result.reason == 'towers' for result in results):.1%}",
        f"{median(end.turn for end in ends):g}",
        f"{first:.1%} ± {1.96 * (first * (1 - first) / len(ends)) ** 0.5:.1%}",
        f"{fmean(result.winner is None for result in results):.1%}",
    )
