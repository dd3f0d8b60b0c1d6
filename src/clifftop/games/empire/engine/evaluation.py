"""The static evaluation: a seat's chance to win, at the start of a turn, without playing on.

It is a softmax over the seats of a weighted sum of their features. The weights are in `tuning`.
"""

import math

from clifftop.engine.native.bits import count_bits
from clifftop.engine.native.jit import entry, inner
from clifftop.engine.native.memory import Record
from clifftop.games.empire.engine import codes, pieces
from clifftop.games.empire.engine.tuning import WEIGHTS, Features
from clifftop.games.empire.rules.position import TOWERS_TO_WIN


@entry
def features(g: Record, seat: int) -> Features[int]:
    own, that = g.owned[seat], g.cards_that
    tall, low = own & g.level_3, own & ~g.level_3
    raises = pieces.count_held(g, seat, that[codes.RAISE])
    attacks = that[codes.LOWER] | that[codes.DESTROY] | that[codes.SEIZE]
    return Features(
        tall=count_bits(tall),
        tall_squared=count_bits(tall) * count_bits(tall),
        tall_on_yellow=count_bits(tall & g.lands[codes.YELLOW]),
        tall_on_red=count_bits(tall & g.lands[codes.RED]),
        on_level_2=count_bits(low & g.level_2),
        low=count_bits(low),
        room=min(pieces.room(g, seat), max(TOWERS_TO_WIN - count_bits(own), 0)),
        low_on_yellow=count_bits(low & g.lands[codes.YELLOW]),
        has_a_tower=min(count_bits(own), 1),
        usable_raises=min(raises, count_bits(low)),
        raises=raises,
        starts=pieces.count_held(g, seat, that[codes.START]),
        attacks=pieces.count_held(g, seat, attacks),
        wards=pieces.count_held(g, seat, that[codes.WARD]),
        turns_to_wait=(seat - g.active + g.players) % g.players,
    )


@inner
def win_probability(g: Record, seat: int) -> float:
    own = total = 0.0
    for player in range(g.players):
        if not g.out >> player & 1:
            values, logit = features(g, player), 0.0
            for index in range(len(WEIGHTS)):
                logit += WEIGHTS[index] * values[index]
            total += math.exp(logit)
            own = math.exp(logit) if player == seat else own
    return own / total
