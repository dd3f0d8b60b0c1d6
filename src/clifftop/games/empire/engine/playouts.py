"""Plays moves out for a few rounds, over deals of what the decider cannot see."""

from typing import Any

from clifftop.engine.native.bits import count_bits, plain
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import table
from clifftop.games.empire.engine.layout import CARD_KIND, WINDFALL
from clifftop.games.empire.engine.moves import decider
from clifftop.games.empire.engine.playing import play
from clifftop.games.empire.engine.policy import favourite
from clifftop.games.empire.engine.prospects import chance_of

# Later rounds add mostly luck, so a playout stops after these and is estimated.
_ROUNDS = 3


@inner
def _deal_afresh(g: Record, seat: int, backs: Any) -> None:
    for colour in range(3):
        for rival in range(g.players):
            backs[rival] = 0 if rival == seat else table.return_to_deck(g, rival, colour)
        deck = g.decks[colour]
        for rival in range(g.players):
            while backs[rival]:
                place = table.below(g, g.deck_sizes[colour])
                if CARD_KIND[deck[place]] < WINDFALL:
                    table.add_card(g, rival, plain(deck[place]))
                    g.deck_sizes[colour] -= 1
                    deck[place] = deck[g.deck_sizes[colour]]
                    backs[rival] -= 1
        table.shuffle(g, deck, g.deck_sizes[colour])
    table.shuffle(g, g.stack, g.stack_size)


@entry
def play_out(games: Any, candidates: Any, results: Any, moves: Any) -> int:
    """Fills `results[deal, candidate]` with the decider's chance to win. Returns moves played.

    `games[0]` is the position and `games[1]` room to play in. All candidates meet the same deals,
    so that luck cancels out of their differences.
    """
    seat, played = decider(games[0]), 0
    for deal in range(len(results)):
        _deal_afresh(games[0], seat, moves)
        for index in range(len(candidates)):
            games[1] = games[0]
            g = games[1]
            play(g, candidates[index])
            played, turns, active = played + 1, _ROUNDS * g.players, games[0].active
            while not g.winners and not g.out >> seat & 1:
                turns, active = turns - (g.active != active), g.active
                if turns <= 0:
                    break
                play(g, favourite(g, moves))
                played += 1
            won = (g.winners >> seat & 1) / max(count_bits(g.winners), 1)
            results[deal, index] = won if g.winners else chance_of(g, seat)
    return played
