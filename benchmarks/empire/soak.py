"""Plays seeded random games of Empire over all rulesets and options, on the rules themselves.

Every position must have a move or a result, and at the end of each game, and now and then on the
way, every card and tile must be there once. `make test` plays a short run of the same.
"""

import random
from collections import Counter

import clifftop
from benchmarks.common import arguments
from clifftop.arena.workers import open_workers
from clifftop.games.empire.rules import RULESETS, EmpireState
from clifftop.games.empire.rules.playing import Play
from clifftop.games.empire.rules.soundness import check_position


def play(seed: int) -> str:
    """Returns why the game ended."""
    rng = random.Random(seed)
    ruleset = rng.choice(list(RULESETS.values()))
    layout = rng.choice(ruleset.layouts)
    players = layout.players
    state = clifftop.new(
        "empire",
        seed=seed,
        rules=ruleset.number,
        players=players,
        layout=layout.name,
        difficulty=rng.choice(("beginner", "standard", "hardcore")),
        first=rng.randrange(players),
        even_start=players == 2 and rng.random() < 0.5,
    )
    assert isinstance(state, EmpireState)
    while state.result is None:
        luck = rng.random()
        if luck < 0.001:
            state = state.forfeit(rng.choice(state.seats_in))
        else:
            state = Play(state).move(rng.choice(state.options))
        if luck < 0.01 or state.result:
            check_position(state)
    return state.result.reason


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    given = parser.parse_args()
    with open_workers(given.workers) as workers:
        print(dict(Counter(workers.run(play, range(given.games)))))


if __name__ == "__main__":
    main()
