"""Checks the review's chances: of the positions given about p, how many did the mover win?"""

import random
from collections import defaultdict
from functools import partial
from statistics import fmean

from benchmarks.common import Log, arguments, print_table
from clifftop.arena.workers import open_workers
from clifftop.core.bots import Budget, mover
from clifftop.core.review import REVIEW
from clifftop.core.state import Json
from clifftop.games import GAMES

# The self-play's nodes a move.
PLAY = {"spires": 10_000, "rise": 10_000, "empire": 5000}
# Each position has this chance to be judged, so that short games do not count for too much.
JUDGED_SHARE = {"spires": 0.1, "rise": 0.025, "empire": 0.04}
BINS = 5


def forecasts(name: str, options: Json, seed: int) -> Json:
    game, rng = GAMES[name], random.Random(seed)
    states, bot = [game.new(options, seed)], game.bot("hard", seed, Budget(None, PLAY[name]))
    while (result := states[-1].result) is None:
        states.append(states[-1].play(bot.choose(states[-1].sample(mover(states[-1]), rng))))
    pairs = [
        (
            (game.engine.analyse(state.sample(mover(state), rng), REVIEW, rng).score + 1) / 2,
            0.5 if result.winner is None else result.winner == state.to_move,
        )
        for state in states[:-1]
        if rng.random() < JUDGED_SHARE[name]
    ]
    return {"seed": seed, "pairs": pairs}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("game", choices=PLAY)
    parser.add_argument("options", nargs="*", metavar="KEY=VALUE", help="the game's")
    parser.add_argument("--games", type=int, default=400)
    given = parser.parse_args()
    options = dict(option.split("=") for option in given.options)
    log = Log(given.keep, "-".join(("calibration", given.game, *given.options)))
    seeds = sorted(set(range(given.games)) - {entry["seed"] for entry in log.entries})
    with open_workers(given.workers) as workers:
        for entry in workers.run(partial(forecasts, given.game, options), seeds):
            log.add(entry)
    bins = defaultdict(list)
    for chance, outcome in (pair for entry in log.entries for pair in entry["pairs"]):
        bins[min(int(chance * BINS), BINS - 1)].append((chance, outcome))
    cells = (
        f"{fmean(c for c, _ in b):.0%} → {fmean(o for _, o in b):.0%} ({len(b)})" if b else ""
        for b in map(bins.__getitem__, range(BINS))
    )
    fifths = (f"{100 * n // BINS}–{100 * (n + 1) // BINS}%" for n in range(BINS))
    print_table(("Chance shown", *fifths), [(" ".join((given.game, *given.options)), *cells)])


if __name__ == "__main__":
    main()
