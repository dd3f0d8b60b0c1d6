"""Plays Empire with Hard at every seat: wins by seat, length, and the use of actions and land."""

import functools
import math
import random
from collections import Counter

import clifftop
from benchmarks.common import arguments, print_table
from clifftop.arena.workers import open_workers
from clifftop.core.bots import Budget
from clifftop.games.empire import GAME
from clifftop.games.empire.rules import RULESETS, EmpireState
from clifftop.games.empire.rules.cards import COLOURS
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.playing import Play

ACTIONS = ("build", "draw", "discover")

Counts = Counter[tuple[str, object]]


def play(rules: int, players: int, layout: str, nodes: int, seed: int) -> Counts:
    state = clifftop.new("empire", rules=rules, players=players, layout=layout, seed=seed)
    assert isinstance(state, EmpireState)
    # Hard deals what it cannot see afresh, so it may be shown the true state.
    hard, counts = (
        GAME.bot("hard", random.Random(seed).getrandbits(64), Budget(None, nodes)),
        Counts(),
    )
    while state.result is None:
        move, turn = state.check(hard.choose(state)), Play(state)
        counts["action", move.verb] += question(state) == "action"
        state = turn.move(move)
        for happening in turn.happenings:
            if happening.what == "drew" and happening.card:
                counts.update([("card", happening.card.kind), ("deck", happening.card.colour)])
    counts["won", state.result.winner] += 1
    counts["rounds", None] += state.round
    counts.update(("tall", state.land.colour(t.space)) for t in state.tall_towers(state.active))
    return counts


def shares(counts: Counts, what: str, keys: tuple[object, ...], digits: int = 0) -> str:
    total = sum(counts[what, key] for key in keys)
    return " / ".join(f"{counts[what, key] / total:.{digits}%}" for key in keys)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each set-up")
    parser.add_argument("--rules", type=int, default=GAME.newest_rules)
    parser.add_argument("--nodes", type=int, default=2000, help="for each move")
    parser.add_argument("--players", type=int, action="append", help="every number by default")
    parser.add_argument("--other-layouts", action="store_true", help="in place of the defaults")
    given = parser.parse_args()
    ruleset, rows, drawn = RULESETS[given.rules], [], []
    with open_workers(given.workers) as workers:
        for players in given.players or range(GAME.fewest_players, GAME.most_players + 1):
            default, *others = ruleset.layouts_for(players)
            for layout in others if given.other_layouts else [default]:
                job = functools.partial(play, given.rules, players, layout, given.nodes)
                counts = sum(workers.run(job, range(given.games)), Counts())
                margin = 196 * math.sqrt((players - 1) / given.games) / players
                seats = shares(counts, "won", tuple(range(players)), 1) + f" ± {margin:.1f}"
                rounds = f"{counts['rounds', None] / given.games:.1f}"
                uses = shares(counts, "action", ACTIONS), shares(counts, "deck", COLOURS)
                rows.append(
                    (f"{players}, {layout}", seats, rounds, *uses, shares(counts, "tall", COLOURS))
                )
                drawn.append([f"{counts['card', k] / given.games:.1f}" for k in ruleset.titles])
                print(*rows[-1], flush=True)
    heads = ("Players", "Wins in turn order", "Mean rounds", "Build / Draw / Discover")
    print_table((*heads, "Cards drawn, yellow / blue / red", "The winner’s towers"), rows)
    titles = ruleset.titles.values()
    print_table(("Drawn a game", *(row[0] for row in rows)), list(zip(titles, *drawn, strict=True)))


if __name__ == "__main__":
    main()
