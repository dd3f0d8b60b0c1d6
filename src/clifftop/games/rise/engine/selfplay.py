"""Plays the engine against itself in compiled code, and makes a sample of each position."""

from typing import Any

from clifftop.engine.native.bits import count_bits, plain, scramble
from clifftop.engine.native.jit import entry, inline
from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import PROVEN, WIN
from clifftop.engine.nnue.targets import win_chance
from clifftop.games.rise.engine import board, ranking, scoring, search
from clifftop.games.rise.engine.nnue import accumulator, settings, shape
from clifftop.games.rise.engine.position import Position

_RANDOM_AMONG = 40  # the best actions by static value; most of the rest are mere waste


@inline
def _random_action(s: Record, p: Position, chance: int) -> int:
    end, chosen = scoring.score_actions(s, p, plain(0), plain(2), plain(WIN)), plain(s.best_action)
    for index in range((chance >> 32 & 0xFFFF) % min(end, _RANDOM_AMONG) + 1):
        action, value = ranking.pick_next(s, index, end, plain(0))
        chosen = action if value > -PROVEN else chosen
    return chosen


@inline
def _write_position(s: Record, p: Position, sample: Any) -> None:
    accumulator.read_contents(s, p)
    for tile in range(p.tiles):
        sample.cells[tile], sample.contents[tile] = s.cell_of[tile], s.contents[tile]
    sample.unjumped[0], sample.unjumped[1] = p.own_unjumped, p.rival_unjumped
    sample.unfounded[0] = s.towers - count_bits(p.own_towers)
    sample.unfounded[1] = s.towers - count_bits(p.rival_towers)
    sample.tiles_left, sample.actions_left = s.most_tiles - p.tiles, p.actions_left
    sample.turns_to_decide = shape.turns_to_decide(s.deciding_turn, p.turn)
    sample.seat = p.turn - 1 & 1


@entry
def play_game(s: Record, p: Position, nodes: int, chance: int, samples: Any) -> int:
    """Fills `samples`, which are blank, with one game from `p`, and counts them.

    Each target is the position's own search value.
    """
    varied = (scramble(chance) & 0xFFFFFF) % (settings.MOST_VARIED_ACTIONS + 1)
    for count in range(len(samples)):
        if board.is_over(s, p):
            return count
        chance = scramble(chance + 1)
        s.nodes, s.node_limit, s.noise_seed = 0, nodes, chance >> 2
        s.noise_mask = settings.OPENING_NOISE if count < varied else settings.NOISE
        search.iterative_deepening(s, p, plain(search.MAX_DEPTH))
        sample = samples[count]
        _write_position(s, p, sample)
        sample.target = 0.5 + settings.DISCOUNT * (win_chance(s.best_value) - 0.5)
        is_random = (chance >> 8) % settings.RANDOM_ACTION_ONE_IN == 0
        sample.played_randomly = is_random or count < varied
        p = board.make(s, p, _random_action(s, p, chance) if is_random else s.best_action)
    return len(samples)
