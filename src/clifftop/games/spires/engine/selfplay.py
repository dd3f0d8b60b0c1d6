"""Plays the engine against itself in compiled code, and makes a sample of each position."""

from typing import Any

from clifftop.engine.native.bits import count_bits, plain, scramble
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.memory import Record
from clifftop.engine.nnue.settings import RANDOM_MOVE_ONE_IN
from clifftop.engine.nnue.targets import win_chance
from clifftop.games.spires.engine.accumulator import is_spent, tokens_of
from clifftop.games.spires.engine.movegen.listing import all_turns
from clifftop.games.spires.engine.movegen.position import NUMBER, Position
from clifftop.games.spires.engine.movegen.turns import after
from clifftop.games.spires.engine.movegen.wins import can_win
from clifftop.games.spires.engine.nnue.settings import (
    MOST_RANDOM_OPENING_SQUARES,
    NODES_A_TURN,
    RANDOM_TURN_TRIES,
)
from clifftop.games.spires.engine.search.alphabeta import deepen
from clifftop.games.spires.engine.search.tuning import MAX_DEPTH


@inline
def _random_turn(s: Record, p: Position, chance: int) -> int:
    """A random turn that hands over no win, or the best turn if none is soon found."""
    count = all_turns(s, p, plain(0))
    for _ in range(RANDOM_TURN_TRIES):
        chance = scramble(chance + 1)
        turn = s.turns[(chance >> 8 & 0xFFFFFF) % count]
        if not can_win(s, after(s, p, turn)):
            return turn
    return plain(s.best_turn)


@inline
def _write_talent(s: Record, talent: Any, sample: Any, role: int) -> None:
    if talent is not None:
        sample.talents[role] = 0 if is_spent(s, talent) else talent & NUMBER
        sample.tokens[role] = tokens_of(s, talent)


@inline
def _write_position(s: Record, p: Position, sample: Any) -> None:
    for level, squares in enumerate((p.level_1, p.level_2, p.level_3, p.caps)):
        sample.pieces[level] = squares | p.caps
    sample.builders[0], sample.builders[1] = p.own, p.rivals
    sample.banned = p.no_climb
    _write_talent(s, p.talent, sample, plain(0))
    _write_talent(s, p.rival_talent, sample, plain(1))


@entry
def play_game(s: Record, p: Position, nodes: int, chance: int, samples: Any) -> int:
    """Fills `samples` with one game from `p`, and counts them.

    Each target is the position's own search value. The game ends early if `samples` is full.
    """
    if can_win(s, p):
        return 0
    random_squares = (scramble(chance) & 0xFFFFFF) % (MOST_RANDOM_OPENING_SQUARES + 1)
    for count in range(len(samples)):
        # A talent with very many turns would use up its nodes in listing those of the root.
        turns = all_turns(s, p, plain(0))
        s.nodes, s.node_limit, s.noise_seed = 0, nodes + NODES_A_TURN * turns, chance | 1
        deepen(s, p, plain(1), plain(MAX_DEPTH))
        chance = scramble(chance + 1)
        is_opening = count_bits(p.level_1) < random_squares
        sample = samples[count]
        _write_position(s, p, sample)
        sample.seat, sample.target = count & 1, win_chance(s.best_value)
        sample.played_randomly = is_opening or (chance >> 8) % RANDOM_MOVE_ONE_IN == 0
        if not s.best_turn:
            return count + 1
        p = after(s, p, _random_turn(s, p, chance) if sample.played_randomly else s.best_turn)
    return len(samples)
