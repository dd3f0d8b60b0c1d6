"""Whether ten times the work makes Empire's Hard stronger.

Luck hides a small gain, so this plays very many games, wholly in compiled code. There the players
remember no card. Each deal is played from both seats.
"""

import argparse
import math
import random
from typing import Any

import numba
import numpy as np

import clifftop
from benchmarks.common import print_table
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import bridge, policy, race, search
from clifftop.games.empire.engine.game import ROOT
from clifftop.games.empire.engine.moves import decider
from clifftop.games.empire.engine.nnue import shape
from clifftop.games.empire.engine.playing import play
from clifftop.games.empire.engine.selfplay import shuffle_all
from clifftop.games.empire.rules import EmpireState

NORMAL = 0  # in place of a number of nodes


@numba.njit
def _first_seat_wins(first: Record, second: Record, games: Any, moves: Any) -> bool:
    g = games[ROOT]
    while not g.winners:
        s = second if decider(g) else first
        if s.budget == NORMAL:
            play(g, policy.choose(g, moves))
        else:
            s.candidates = 0
            race.run(s, games, moves, s.budget)
            play(g, s.moves[s.leader])
    return bool(g.winners == 1)


def score(nodes: int, rivals_nodes: int, games: int) -> str:
    state, rng, moves = clifftop.new("empire", seed=0), random.Random(1), search.room_for_moves()
    assert isinstance(state, EmpireState)
    one, other = (
        search.new_search(shape.NETWORKS.shipped("base"), n, rng) for n in (nodes, rivals_nodes)
    )
    start, scores = bridge.load(state, 0), np.zeros(games // 2)
    for pair in range(len(scores)):
        shuffle_all(start[ROOT], rng.getrandbits(search.SEED_BITS))
        won = _first_seat_wins(one, other, start.copy(), moves)
        lost = _first_seat_wins(other, one, start.copy(), moves)
        scores[pair] = (1 + won - lost) / 2
    return f"{scores.mean():.1%} ± {196 * scores.std() / math.sqrt(len(scores)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8000, help="for each match")
    parser.add_argument("--nodes", type=int, default=400, help="for the one that works less")
    given, rows = parser.parse_args(), []
    less, more = given.nodes, 10 * given.nodes
    for nodes, rival in ((1, NORMAL), (less, NORMAL), (more, NORMAL), (more, less)):
        rows.append((nodes, rival or "Normal", score(nodes, rival, given.games)))
        print(*rows[-1], flush=True)
    print_table(("Hard’s nodes", "Against", "Won"), rows)


if __name__ == "__main__":
    main()
