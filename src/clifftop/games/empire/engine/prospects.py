"""Each player's chance to win, at the start of a turn, without playing on.

The weights are a softmax regression on games that the rules of thumb played against themselves.
`benchmarks.empire_weights` fits them.
"""

import math

from clifftop.engine.native.bits import count_bits, lowest_bit
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import layout as at
from clifftop.games.empire.engine import table

WEIGHTS = (
    1.71,
    -0.02,
    0.33,
    0.04,
    0.63,
    0.4,
    0.14,
    0.42,
    0.15,
    0.17,
    0.79,
    0.36,
    0.16,
    0.14,
    -0.35,
)


@entry
def features(g: Record, seat: int) -> tuple[int, ...]:
    own, cards = g.owned[seat], g.held[seat]
    tall, low = own & g.level_3, count_bits(own & ~g.level_3)
    scaffolds = starts = attacks = wards = 0
    while cards:
        kind, count = at.CARD_KIND[lowest_bit(cards)], g.counts[seat, lowest_bit(cards)]
        cards &= cards - 1
        scaffolds += count * (kind == at.SCAFFOLD)
        starts += count * (kind == at.SETTLE or kind == at.OUTPOST)
        attacks += count * (at.TOPPLE <= kind <= at.SEIZE)
        wards += count * (kind == at.WARD)
    room = count_bits(table.vacant(g) & table.beside(g, own))
    needed = max(5 - count_bits(own), 0)
    return (
        count_bits(tall),
        count_bits(tall) * count_bits(tall),
        count_bits(tall & g.lands[0]),
        count_bits(tall & g.lands[2]),
        count_bits(own & g.level_2 & ~tall),
        low,
        min(room, needed),
        count_bits(own & g.lands[0] & ~tall),
        min(count_bits(own), 1),
        min(scaffolds, low),
        scaffolds,
        starts,
        attacks,
        wards,
        (seat - g.active + g.players) % g.players,
    )


@inner
def chance_of(g: Record, seat: int) -> float:
    own = total = 0.0
    for player in range(g.players):
        if not g.out >> player & 1:
            values, strength = features(g, player), 0.0
            for index in range(len(WEIGHTS)):
                strength += WEIGHTS[index] * values[index]
            total += math.exp(strength)
            own = math.exp(strength) if player == seat else own
    return own / total
