"""Measures by cause what Empire's cards and lands are worth, in paired games.

Hard plays a game up to the start of one seat's turn, in a round from 2 to 8. From there the game is
played out on the same deal once as it is, and once for each change: the seat is given one more copy
of a card, or one of its towers is made to stand on other land. So many games are affordable only in
compiled code, and with the network's own choice of move.
"""

import argparse
import math
import random
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

import clifftop
from benchmarks.common import print_table
from clifftop.engine.native.bits import count_bits, lowest_bit
from clifftop.engine.native.jit import inner
from clifftop.engine.native.memory import Record
from clifftop.engine.nnue.network import Network
from clifftop.games.empire import GAME, engine
from clifftop.games.empire.engine import bridge, codes, pieces, race, search
from clifftop.games.empire.engine.game import ROOT, WAITING
from clifftop.games.empire.engine.moves import targets
from clifftop.games.empire.engine.nnue import shape
from clifftop.games.empire.engine.playing import play
from clifftop.games.empire.engine.selfplay import shuffle_all
from clifftop.games.empire.rules import EmpireState
from clifftop.games.empire.rules.cards import COLOURS
from clifftop.games.empire.rules.names import LAND_TITLES

ROUNDS = range(2, 9)


@inner
def _give(g: Record, card: int) -> None:
    effect = g.effects[card]
    if not effect & codes.INSTANT or targets(g, effect):
        g.copies[card] += 1
        pieces.add_card(g, WAITING if effect & codes.INSTANT else g.active, card)


@inner
def _move_to_land(g: Record, colour: int) -> None:
    """The active seat's oldest space with a tower."""
    space = 1 << lowest_bit(g.owned[g.active])
    for land in range(len(COLOURS)):
        g.lands[land] = g.lands[land] & ~space | space * (land == colour)


@numba.njit
def _play_until(s: Record, games: Any, moves: Any, round_number: int, seat: int) -> None:
    g = games[ROOT]
    while not (g.winners or (g.round, g.active, g.phase) == (round_number, seat, codes.ACTION)):
        s.candidates = 0
        race.run(s, games, moves, s.budget)
        play(g, s.moves[s.leader])


@numba.njit
def _play_each_way(s: Record, games: Any, moves: Any, fork: Any, cards: Any, won: Any) -> None:
    """Fills `won`: with each of `cards`, then on each land, and last with no change."""
    g, seat = games[ROOT], fork[0].active
    for way in range(len(won)):
        games[ROOT] = fork[0]
        if way < len(cards):
            _give(g, cards[way])
        elif way < len(won) - 1:
            _move_to_land(g, way - len(cards))
        _play_until(s, games, moves, 0, seat)
        won[way] = (g.winners >> seat & 1) / count_bits(g.winners)


def results(start: EmpireState, network: Network, pairs: int) -> NDArray[np.float64]:
    """By game and by way, as `_play_each_way` orders them."""
    ruleset, rng, moves = start.ruleset, random.Random(1), search.room_for_moves()
    numbers = {card.kind: number for number, card in enumerate(ruleset.different_cards)}
    cards = np.array([numbers[kind.name] for kind in ruleset.card_kinds])
    s, first = search.new_search(network, 1, rng), bridge.load(start, 0)
    table, count = np.zeros((pairs, len(cards) + len(COLOURS) + 1)), 0
    while count < pairs:
        games = first.copy()
        shuffle_all(games[ROOT], rng.getrandbits(search.SEED_BITS))
        _play_until(s, games, moves, rng.choice(ROUNDS), rng.randrange(start.players))
        if not games[ROOT]["winners"]:
            _play_each_way(s, games, moves, games.copy(), cards, table[count])
            count += 1
    return table


def _gain(changed: NDArray[np.float64], unchanged: NDArray[np.float64]) -> str:
    points = 100 * (changed - unchanged)
    return f"{points.mean():+.1f} ± {1.96 * points.std() / math.sqrt(len(points)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=GAME.newest_rules)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--pairs", type=int, default=20_000, help="for each change")
    given = parser.parse_args()
    start = clifftop.new("empire", rules=given.rules, players=given.players, seed=0)
    assert isinstance(start, EmpireState)
    *cards, yellow, blue, red, unchanged = results(
        start, shape.NETWORKS.shipped(engine.variant(start)), given.pairs
    ).T
    titles = start.ruleset.titles.values()
    rows = [(title, _gain(won, unchanged)) for title, won in zip(titles, cards, strict=True)]
    print_table(("Card", "Points of win rate"), rows)
    lands = (LAND_TITLES["yellow"], _gain(yellow, blue)), (LAND_TITLES["red"], _gain(red, blue))
    print_table(("A tower on", f"Points over one on {LAND_TITLES['blue']}"), lands)


if __name__ == "__main__":
    main()
