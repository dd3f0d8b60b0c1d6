"""Whole games in compiled code, and the samples that they teach."""

from typing import Any

import numpy as np

from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import pieces, race
from clifftop.games.empire.engine.game import PLAYED, ROOT
from clifftop.games.empire.engine.greedy import value_after
from clifftop.games.empire.engine.moves import decider, list_moves
from clifftop.games.empire.engine.nnue.facts import FACTS, write_odds
from clifftop.games.empire.engine.playing import play
from clifftop.games.empire.engine.tuning import TD_LAMBDA

DECISION = np.dtype(
    [
        ("target", "<f4"),  # the chance of the afterstate that was chosen
        ("best", "<f4"),  # the chance that the search gave to its best move
        ("seat", "u1"),
        ("is_random", "u1"),
        ("is_sample", "u1"),  # `facts` are those of the afterstate, and the game goes on from it
        ("facts", "u1", FACTS),
    ],
    align=True,
)


@entry
def shuffle_all(g: Record, chance: int) -> None:
    g.chance = chance
    for colour in range(3):
        pieces.shuffle(g, g.decks[colour], g.deck_sizes[colour])
    pieces.shuffle(g, g.stack, g.stack_size)


@inner
def _decide(s: Record, games: Any, moves: Any, random_one_in: int, decision: Any) -> int:
    g, s.candidates = games[ROOT], 0
    race.run(s, games, moves, s.budget)
    move, count = s.moves[0], list_moves(g, moves)
    decision.seat, decision.best = decider(g), race.win_chance(s, plain(0))
    if not pieces.below(g, random_one_in):
        move = moves[pieces.below(g, count)]
    # In blind play every move is random, and it is that play whose chances are learnt.
    decision.is_random = move != s.moves[0] and random_one_in > 1
    games[PLAYED] = g
    write_odds(g, decider(g), s.facts)
    nodes = s.nodes
    decision.target = value_after(s, games, move)
    # An attack that may be warded takes two nodes, and has no one afterstate.
    decision.is_sample = 0 < decision.target < 1 and s.nodes == nodes + 1
    for fact in range(FACTS):
        decision.facts[fact] = s.facts[fact]
    return move


@inner
def _blend_targets(decisions: Any, count: int, seat: int, result: float, td_lambda: float) -> None:
    """TD(λ) along one seat's decisions. Nothing is learnt across anybody's random move."""
    later, is_cut = result, False
    for index in range(count - 1, -1, -1):
        decision = decisions[index]
        if decision.seat != seat:
            is_cut |= decision.is_random != 0
            continue
        if is_cut:
            later, decision.is_sample, is_cut = decision.target, False, False
        decision.target = later
        later = decision.best + (0 if decision.is_random else td_lambda) * (later - decision.best)


@entry
def play_game(s: Record, games: Any, moves: Any, random_one_in: int, decisions: Any) -> int:
    """Plays the game ROOT out. Leaves its samples at the front of `decisions`, and counts them.

    A game that is too long for them gives none.
    """
    g, count = games[ROOT], 0
    while not g.winners:
        if count == len(decisions):
            return 0
        play(g, _decide(s, games, moves, random_one_in, decisions[count]))
        count += 1
    td_lambda = s.p[4] if random_one_in > 1 else 1.0  # blind play has only the results
    for seat in range(g.players):
        result = (g.winners >> seat & 1) / count_bits(g.winners)
        _blend_targets(decisions, count, seat, result, td_lambda)
    samples = 0
    for index in range(count):
        if decisions[index].is_sample:
            decisions[samples], samples = decisions[index], samples + 1
    return samples
