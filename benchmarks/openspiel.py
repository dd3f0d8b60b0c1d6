"""Plays Spires' levels against OpenSpiel's own MCTS bot, which uses random playouts."""

from functools import partial

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import clifftop
import clifftop.adapters.openspiel
from benchmarks.common import arguments, print_table
from clifftop.arena.workers import open_workers


def we_win(level: str, simulations: int, number: int) -> bool:
    game, rng = pyspiel.load_game("clifftop_spires"), np.random.RandomState(number)
    theirs = mcts.MCTSBot(
        game, 2, simulations, mcts.RandomRolloutEvaluator(1, rng), random_state=rng
    )
    ours, seat = clifftop.bot("spires", level, seed=number, nodes=120_000), number % 2
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.current_player() == seat:
            state.apply_action(state.string_to_action(ours.choose(state.position)))
        else:
            state.apply_action(theirs.step(state))
    return bool(state.returns()[seat] > 0)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=12, help="for each level")
    parser.add_argument("--simulations", type=int, default=200, help="for each of its moves")
    given = parser.parse_args()
    with open_workers(given.workers) as workers:
        rows = [
            (
                level,
                given.games,
                sum(workers.run(partial(we_win, level, given.simulations), range(given.games))),
            )
            for level in ("easy", "normal", "hard")
        ]
    print_table(("Level", "Games", "Won"), rows)


if __name__ == "__main__":
    main()
