"""Whole games in compiled code, and the samples that they teach.

The moves that are played learn by TD(λ). Now and then two that are not played learn from a rollout,
less the luck that the played move had on the same deal, which takes noise out of their comparison.
"""

from typing import Any

import numpy as np

from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import pieces, race
from clifftop.games.empire.engine.game import DEALT, PLAYED, ROOT
from clifftop.games.empire.engine.greedy import list_choices, value_after
from clifftop.games.empire.engine.moves import decider
from clifftop.games.empire.engine.nnue.facts import FACTS
from clifftop.games.empire.engine.nnue.odds import count_cards
from clifftop.games.empire.engine.playing import play
from clifftop.games.empire.engine.tuning import OTHER_MOVES_ONE_IN, TD_LAMBDA

NOTE = np.dtype(
    [
        ("target", "<f4"),
        ("luck", "<f4"),
        ("chance", "<f4"),  # that the search gave to the move
        ("seat", "u1"),
        ("was_played", "u1"),
        ("is_sample", "u1"),  # the move has one afterstate, from which the game goes on
        ("facts", "u1", FACTS),
    ],
    align=True,
)
_OTHER_MOVES = 2


@entry
def shuffle_all(g: Record, chance: int) -> None:
    g.chance = chance
    for colour in range(3):
        pieces.shuffle(g, g.decks[colour], g.deck_sizes[colour])
    pieces.shuffle(g, g.stack, g.stack_size)


@inner
def _describe(s: Record, games: Any, move: int, note: Any) -> None:
    games[PLAYED] = games[ROOT]
    note.seat, note.was_played, note.luck, nodes = decider(games[ROOT]), False, 0, s.nodes
    count_cards(s, games[ROOT], decider(games[ROOT]))
    note.chance = value_after(s, games, move)
    # An attack that may be warded takes two nodes.
    note.is_sample = 0 < note.chance < 1 and s.nodes == nodes + 1
    for fact in range(FACTS):
        note.facts[fact] = s.facts[fact]


@inner
def _decide(s: Record, games: Any, moves: Any, is_blind: bool, notes: Any, first: int) -> int:
    """Plays a move, and writes notes from the `first` on. Returns where they end."""
    g, s.candidates, end = games[ROOT], 0, first + 1
    race.run(s, games, moves, s.budget)
    count = list_choices(s, g, moves)
    any_move = moves[pieces.below(g, count)]
    move = any_move if is_blind else s.moves[s.leader]
    runner_up = s.moves[1 if s.candidates > 1 and s.leader == 0 else 0]
    _describe(s, games, move, notes[first])
    notes[first].was_played, notes[first].chance = True, race.win_chance(s, s.leader)
    if count > 1 and not is_blind and not pieces.below(g, plain(OTHER_MOVES_ONE_IN)):
        games[DEALT] = g
        luck = race.roll_out(s, games, moves, move) - notes[first].chance
        for other in runner_up, any_move if any_move != runner_up else move:
            if other != move:
                _describe(s, games, other, notes[end])
                if notes[end].is_sample:
                    notes[end].target, notes[end].luck = race.roll_out(s, games, moves, other), luck
                    end += 1
    play(g, move)
    return end


@inner
def _blend_targets(notes: Any, count: int, seat: int, result: float, td_lambda: float) -> None:
    later = result
    for index in range(count - 1, -1, -1):
        note = notes[index]
        if note.was_played and note.seat == seat:
            note.target, later = later, note.chance + td_lambda * (later - note.chance)


@entry
def play_game(s: Record, games: Any, moves: Any, is_blind: bool, notes: Any) -> int:
    """Plays the game ROOT out. Leaves its samples at the front of `notes`, and counts them.

    A game that is too long for them gives none. Blind play is random, and learns from the result.
    """
    g, count, samples = games[ROOT], 0, 0
    while not g.winners:
        if count + _OTHER_MOVES >= len(notes):
            return 0
        count = _decide(s, games, moves, is_blind, notes, count)
    for seat in range(g.players):
        result = (g.winners >> seat & 1) / count_bits(g.winners)
        _blend_targets(notes, count, seat, result, 1.0 if is_blind else TD_LAMBDA)
    for index in range(count):
        if notes[index].is_sample:
            notes[samples], samples = notes[index], samples + 1
    return samples
