"""Readies searches for the two talents of a game: their hooks, and their weights in the network."""

from collections.abc import Sequence

from clifftop.engine.native.memory import Record
from clifftop.engine.native.transposition import TranspositionTable
from clifftop.engine.nnue.network import Network
from clifftop.games.spires.engine import roster
from clifftop.games.spires.engine.movegen.position import Position
from clifftop.games.spires.engine.nnue import weights

_MADE_WITH_THE_WEIGHTS = (
    "accumulators",
    "cached_pieces",
    "correction_by_builders",
    "correction_by_rivals",
)


class Pairing:
    """It holds what the records point to, so it must outlive their searches."""

    def __init__(
        self, network: Network, records: Sequence[Record], transposition_bits: int
    ) -> None:
        self._network, self._records, self._transposition_bits = (
            network,
            records,
            transposition_bits,
        )
        self._numbers: tuple[int, ...] | None = None
        self._box: int | None = None

    def fit(self, p: Position) -> None:
        """Readies the searches for `p`. It is quick while the talents and the box stay the same."""
        if p.box != self._box:
            # A key does not say which box it was made with.
            self._box, self._transpositions = p.box, TranspositionTable(self._transposition_bits)
            for record in self._records:
                self._transpositions.attach(record)
        if (numbers := roster.numbers_in(p)) == self._numbers:
            return
        self._numbers = numbers
        self._weights = weights.specialise(self._network, tuple(roster.NAMES[n] for n in numbers))
        for record in self._records:
            roster.link(record, p)
            record["network"] = self._weights.ctypes.data
            for field in _MADE_WITH_THE_WEIGHTS:
                record[field] = 0
