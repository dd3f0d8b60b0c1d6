"""Searches where to place builders, and writes the table that Hard places from.

For each of Ember's 49 placements, all of Tide's replies get a short search, and the best few a
longer one.
"""

import json
from itertools import combinations

from benchmarks.common import arguments, package_file
from clifftop.arena.workers import open_workers
from clifftop.core.bots import Budget
from clifftop.games.spires import engine
from clifftop.games.spires.rules import SpiresState
from clifftop.games.spires.rules.squares import NAMES, SQUARES, SYMMETRIES

# The nodes for each reply, and how many replies go on to the next stage.
STAGES = ((20_000, 16), (1_000_000, 8))

Pair = tuple[int, ...]


def canonical(pair: Pair, symmetries: list[tuple[int, ...]]) -> Pair:
    return min(tuple(sorted(images[square] for square in pair)) for images in symmetries)


PLACEMENTS = sorted({canonical(pair, list(SYMMETRIES)) for pair in combinations(SQUARES, 2)})


def best_replies(number: int) -> tuple[str, dict[str, float]]:
    ember = PLACEMENTS[number]
    fixing = [images for images in SYMMETRIES if canonical(ember, [images]) == ember]
    free = (square for square in SQUARES if square not in ember)
    scores = dict.fromkeys({canonical(pair, fixing) for pair in combinations(free, 2)}, 0.0)
    for nodes, kept in STAGES:
        budget = Budget(None, nodes)
        searcher = engine.searcher_for(SpiresState(), budget)
        scores = {
            tide: searcher.analyse(SpiresState(builders=(ember, tide)), budget).score
            for tide in sorted(scores)
        }
        scores = dict(sorted(scores.items(), key=lambda item: item[1])[:kept])
    return name(ember), {name(tide): round(score, 3) for tide, score in scores.items()}


def name(pair: Pair) -> str:
    return ",".join(NAMES[square] for square in pair)


def main() -> None:
    with open_workers(arguments(__doc__).parse_args().workers) as workers:
        table = dict(workers.run(best_replies, range(len(PLACEMENTS))))
    lines = (f"{json.dumps(ember)}: {json.dumps(table[ember])}" for ember in sorted(table))
    package_file("spires", "openings.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    for ember in sorted(table, key=lambda ember: -min(table[ember].values()))[:5]:
        print(ember, table[ember])


if __name__ == "__main__":
    main()
