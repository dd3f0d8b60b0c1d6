"""The search: the network's best moves race each other, in truncated rollouts on common deals.

Every candidate is played out on each deal, so that luck cancels out of their differences. One that
falls too far behind the leader is dropped. A *node* is one evaluation by the network.
"""

import math
from typing import Any

import numpy as np

from clifftop.core.bots import MAX_LINES
from clifftop.engine.native.bits import count_bits, scramble
from clifftop.engine.native.jit import entry, inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import policy
from clifftop.games.empire.engine.codes import TARGET_SHIFT
from clifftop.games.empire.engine.dealing import determinize
from clifftop.games.empire.engine.game import DEALT, MOST_MOVES, PLAYED, ROOT, SEATS
from clifftop.games.empire.engine.greedy import list_choices, weigh_moves
from clifftop.games.empire.engine.moves import decider, list_moves
from clifftop.games.empire.engine.nnue.facts import FACTS
from clifftop.games.empire.engine.playing import play
from clifftop.games.empire.engine.tuning import (
    MOST_CANDIDATES,
    PRIOR_DEALS,
    ROLLOUT_DEVIATION,
    TOLERANCE,
    VARIANCE_PRIOR_DEALS,
)
from clifftop.games.empire.rules.ruleset import MOST_IN_A_DECK

_PLACES = max(MOST_CANDIDATES, MAX_LINES) + 1  # with the move that is asked about

SEARCH = np.dtype(
    [
        # Given
        ("weights", "i8"),  # the network's address
        ("chance", "i8"),  # the random number generator's state
        ("budget", "i8"),  # the nodes that the whole race may expect
        ("least_deals", "i8"),  # that are played even by a last candidate
        ("respects_rivals", "i8"),  # they too follow the network in a rollout
        ("extra_rounds", "i8"),  # that a rollout plays after its first
        ("asked", "i8"),  # a move that is never dropped, or NONE
        ("runners_up", "i8"),  # how many of the next best are wanted, besides the leader
        ("keeps_alike", "i8"),  # moves that are alike are all candidates
        ("clues", "i8"),
        ("clue_cards", "i1", 3 * MOST_IN_A_DECK),
        ("clue_holders", "i1", 3 * MOST_IN_A_DECK),
        # The race. It starts when there are no candidates, which stay in the network's order.
        ("candidates", "i8"),
        ("moves", "i8", _PLACES),
        ("wins", "f8", _PLACES),  # summed over the deals, the prior's among them
        ("payoffs", "f8", _PLACES),  # on the latest deal
        ("is_running", "u1", _PLACES),  # it has not been dropped
        ("running", "i8"),  # how many are
        ("leader", "i8"),
        ("deals", "i8"),
        ("nodes", "i8"),
        ("rollouts", "i8"),
        ("moves_played", "i8"),  # in all the rollouts
        # Room to work in
        ("facts", "u1", FACTS),
        ("deck_odds", "i8", 3),
        ("hand_odds", "i8", 3),
        ("rows", "i8", FACTS),
        ("row_ends", "i8", SEATS),
        ("values", "f8", MOST_MOVES),
        ("likenesses", "i8", MOST_MOVES),
        ("backs", "i8", SEATS),
        # Last, as a race for one move touches little of it: the squares of the differences
        # between two candidates, summed like `wins`.
        ("squares", "f8", (_PLACES, _PLACES)),
    ],
    align=True,
)


@inline
def win_chance(s: Record, candidate: int) -> float:
    return s.wins[candidate] / (PRIOR_DEALS + s.deals)


@inner
def _enter(s: Record, move: int, wins: float) -> None:
    """Adds a candidate, in its place in the order."""
    place = s.candidates
    while place and s.wins[place - 1] < wins:
        s.moves[place], s.wins[place], place = s.moves[place - 1], s.wins[place - 1], place - 1
    s.moves[place], s.wins[place] = move, wins
    s.candidates += 1


@inner
def _start(s: Record, games: Any, moves: Any) -> None:
    games[PLAYED] = games[ROOT]
    g = games[PLAYED]
    count = list_moves(g, moves) if s.keeps_alike else list_choices(s, g, moves)
    s.nodes = s.deals = s.rollouts = s.moves_played = 0
    weigh_moves(s, games, moves, count)
    asked_wins = -1.0
    for index in range(count):
        move, wins, is_new = moves[index], PRIOR_DEALS * s.values[index], True
        asked_wins = wins if move == s.asked else asked_wins
        # Targets that the network cannot tell apart are nearly always alike.
        for other in range(s.candidates):
            is_new &= s.wins[other] != wins or (s.moves[other] ^ move) % (1 << TARGET_SHIFT) != 0
        if (is_new or s.keeps_alike) and move != s.asked:
            _enter(s, move, wins)
            s.candidates = min(s.candidates, max(MOST_CANDIDATES, 1 + s.runners_up))
    if asked_wins >= 0:
        _enter(s, s.asked, asked_wins)
    s.running = s.candidates
    for one in range(s.candidates):
        s.is_running[one] = True
        for other in range(s.candidates):
            s.squares[one, other] = 0


@inner
def _rank(s: Record, one: int) -> int:
    """How many that are still running are ahead of it. A tie goes by the network's order."""
    ahead = 0
    for other in range(s.candidates):
        is_ahead = s.wins[other] >= s.wins[one] if other < one else s.wins[other] > s.wins[one]
        ahead += is_ahead and s.is_running[other] != 0
    return ahead


@inner
def _drop_laggards(s: Record) -> None:
    """Drops those that can hardly be much better than the last one that is wanted.

    More work makes it stricter.
    """
    last = 0
    for one in range(s.candidates):
        if s.is_running[one]:
            rank = _rank(s, one)
            s.leader = one if rank == 0 else s.leader
            last = one if rank == s.runners_up else last
    best = win_chance(s, last)
    guess = VARIANCE_PRIOR_DEALS * ROLLOUT_DEVIATION**2 * 4 * best * (1 - best)
    errors, tolerance = math.log10(s.budget / 20 + 1), TOLERANCE / math.sqrt(s.budget)
    for one in range(s.candidates):
        variance = (guess + s.squares[last, one]) / (VARIANCE_PRIOR_DEALS + s.deals)
        hope = win_chance(s, one) + errors * math.sqrt(variance / (PRIOR_DEALS + s.deals))
        is_hopeless = s.is_running[one] and hope <= best + tolerance and s.moves[one] != s.asked
        if is_hopeless and _rank(s, one) > s.runners_up:
            s.is_running[one], s.running = False, s.running - 1


@inner
def roll_out(s: Record, games: Any, moves: Any, move: int) -> float:
    """Plays `move` on the deal and then a round or more, and gives the decider's chance there.

    The decider follows the network. Its rivals may follow Normal's policy, which is far quicker.
    """
    games[PLAYED] = games[DEALT]
    g = games[PLAYED]
    seat, has_waited, rounds_left = decider(g), False, 1 + s.extra_rounds
    while True:
        has_waited |= g.active != seat
        play(g, move)
        s.moves_played += 1
        if g.winners or g.out >> seat & 1:
            return (g.winners >> seat & 1) / max(count_bits(g.winners), 1)
        if decider(g) != seat and not s.respects_rivals:
            move = policy.choose(g, moves)
            continue
        if has_waited and g.active == seat:
            has_waited, rounds_left = False, rounds_left - 1
        count, is_last = list_choices(s, g, moves), rounds_left == 0
        best = weigh_moves(s, games, moves, count) if count > 1 or is_last else 0
        if is_last:
            return s.values[best]
        move = moves[best]


@entry
def run(s: Record, games: Any, moves: Any, nodes: int) -> bool:
    """Starts the race or goes on with it, until it has taken `nodes`. Says whether it is over."""
    if not s.candidates:
        _start(s, games, moves)
    while True:
        _drop_laggards(s)
        is_over = s.running == 1 and s.deals >= s.least_deals
        if is_over or s.nodes >= nodes:
            return is_over
        games[DEALT] = games[ROOT]
        games[DEALT].chance = s.chance = scramble(s.chance + 2)
        determinize(s, games[DEALT])
        for one in range(s.candidates):
            if s.is_running[one]:
                s.payoffs[one] = roll_out(s, games, moves, s.moves[one])
                s.wins[one] += s.payoffs[one]
                for other in range(one):
                    s.squares[one, other] += (s.payoffs[one] - s.payoffs[other]) ** 2
                    s.squares[other, one] = s.squares[one, other]
        # A deal counts as a node, as a game that ends at once is never evaluated.
        s.deals, s.nodes, s.rollouts = s.deals + 1, s.nodes + 1, s.rollouts + s.running
