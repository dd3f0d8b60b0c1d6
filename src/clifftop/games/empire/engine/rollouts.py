"""Truncated rollouts over determinizations, which are deals of all that the decider cannot see."""

from typing import Any

from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import pieces
from clifftop.games.empire.engine.codes import INSTANT
from clifftop.games.empire.engine.evaluation import win_probability
from clifftop.games.empire.engine.moves import decider
from clifftop.games.empire.engine.playing import play
from clifftop.games.empire.engine.policy import choose
from clifftop.games.empire.engine.tuning import ROLLOUT_ROUNDS


@inner
def _determinize(g: Record, seat: int, backs: Any) -> None:
    """Deals the rivals' hands afresh, keeping their backs, and shuffles the decks and the stack."""
    for colour in range(3):
        for rival in range(g.players):
            backs[rival] = 0 if rival == seat else pieces.return_to_deck(g, rival, colour)
        deck = g.decks[colour]
        for rival in range(g.players):
            while backs[rival]:
                place = pieces.below(g, g.deck_sizes[colour])
                if not g.effects[deck[place]] & INSTANT:
                    pieces.add_card(g, rival, plain(deck[place]))
                    g.deck_sizes[colour] -= 1
                    deck[place] = deck[g.deck_sizes[colour]]
                    backs[rival] -= 1
        pieces.shuffle(g, deck, g.deck_sizes[colour])
    pieces.shuffle(g, g.stack, g.stack_size)


@inner
def _roll_out(g: Record, seat: int, move: int, scratch: Any) -> int:
    """Plays `move`, and then by the policy until the cut-off. Returns the moves played."""
    played, turns, active = 1, ROLLOUT_ROUNDS * g.players, g.active
    play(g, move)
    while not g.winners and not g.out >> seat & 1:
        turns, active = turns - (g.active != active), g.active
        if turns <= 0:
            break
        play(g, choose(g, scratch))
        played += 1
    return played


@inner
def _payoff(g: Record, seat: int) -> float:
    if g.winners:
        return (g.winners >> seat & 1) / count_bits(g.winners)
    return win_probability(g, seat)


@entry
def run_batch(games: Any, candidates: Any, payoffs: Any, scratch: Any) -> int:
    """Fills `payoffs[deal, candidate]` with the decider's chance to win. Returns the moves played.

    `games[0]` is the root and `games[1]` room to play in. All candidates meet the same deals
    (common random numbers), so that luck cancels out of their differences.
    """
    seat, played = decider(games[0]), 0
    for deal in range(len(payoffs)):
        _determinize(games[0], seat, scratch)
        for index in range(len(candidates)):
            games[1] = games[0]
            played += _roll_out(games[1], seat, candidates[index], scratch)
            payoffs[deal, index] = _payoff(games[1], seat)
    return played
