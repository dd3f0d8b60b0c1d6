"""Fits a network to the two talents of one game, so that they cost the search nothing."""

from collections.abc import Sequence

import numpy as np

from clifftop.engine.native.lanes import LANES
from clifftop.engine.native.memory import Record, aligned_zeros
from clifftop.games.spires.engine import weights
from clifftop.games.spires.engine.position import Position
from clifftop.games.spires.engine.weights import BOARD_ROWS, OUTPUT, OWN_TALENT, Weights


class Pairing:
    """Buckets for each guild, the one with the lower talent first.

    Each has its lenses added in, and its bias and output in the slot of no talent. It must outlive
    the searches that it serves.
    """

    def __init__(self, network: Weights, records: Sequence[Record]) -> None:
        self._network, self._records = network, records
        self._talents: list[int] | None = None
        self._guilds = aligned_zeros(2 * weights.FIRST_LENS * LANES, np.int16).reshape(2, -1, LANES)

    def fit(self, p: Position) -> None:
        """Readies the searches for `p`. It is quick while the talents stay the same."""
        talents = [] if p.talent is None else sorted((p.talent, p.rival_talent))
        if talents == self._talents:
            return
        self._talents = talents
        if talents:
            slots = [talent if talent < weights.TALENT_SLOTS else 0 for talent in talents]
            for guild, (own, rival) in zip(self._guilds, (slots, slots[::-1]), strict=True):
                _specialise(guild, self._network, own, rival)
        for record in self._records:
            record["network"] = (self._guilds if talents else self._network).ctypes.data
            # These were made with other weights.
            for field in ("views", "viewed", "by_builders", "by_rivals"):
                record[field] = 0


def _specialise(guild: Weights, network: Weights, own: int, rival: int) -> None:
    guild[:] = network[: weights.FIRST_LENS]
    buckets, (own_lenses, rival_lenses) = weights.buckets(guild), weights.lenses(network)
    lens = (own_lenses[own] + rival_lenses[rival]).reshape(3, 25, -1)
    from_homes = lens[:, weights.IN_LENS] * (weights.IN_LENS >= 0)[..., None]
    buckets[:, :, :BOARD_ROWS] += from_homes.swapaxes(0, 1).reshape(-1, BOARD_ROWS, LANES)
    bias = buckets[:, :, OWN_TALENT + own] + buckets[:, :, weights.RIVAL_TALENT + rival]
    buckets[:, :, OWN_TALENT], buckets[:, :, OUTPUT] = bias, buckets[:, :, OUTPUT + own]
