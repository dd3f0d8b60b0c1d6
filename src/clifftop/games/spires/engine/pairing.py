"""Gives searches a network that is specialised for the two talents of their game."""

from collections.abc import Sequence

from clifftop.engine.native.memory import Record
from clifftop.engine.nnue.network import Network
from clifftop.games.spires.engine.nnue import weights
from clifftop.games.spires.engine.position import Position
from clifftop.games.spires.rules.talents import TALENTS


class Pairing:
    """Buckets for each guild, the one with the lower talent first.

    It must outlive the searches that it serves.
    """

    def __init__(self, network: Network, records: Sequence[Record]) -> None:
        self._network, self._records = network, records
        self._talents: list[int] | None = None

    def fit(self, p: Position) -> None:
        """Readies the searches for `p`. It is quick while the talents stay the same."""
        talents = [] if p.talent is None else sorted((p.talent, p.rival_talent))
        if talents == self._talents:
            return
        self._talents, names = talents, (None, *TALENTS)
        self._guilds = weights.specialise(self._network, tuple(names[at] for at in talents))
        for record in self._records:
            record["network"] = self._guilds.ctypes.data
            # These were made with other weights.
            for field in ("views", "viewed", "by_builders", "by_rivals"):
                record[field] = 0
