"""Seeded chance that is the same on every platform and in every release.

Draw number n of a seed is SHA-256 of the ASCII text "SEED:n", read as a big-endian integer. The
standard library promises no such thing of `random`, and a hash keeps the seed from being worked
out from the cards seen.
"""

import hashlib
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from clifftop.core.errors import InvalidInput
from clifftop.core.integers import plain
from clifftop.core.messages import msg

T = TypeVar("T")

SEED_BITS = 128


def fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)


def check_seed(seed: object) -> int:
    seed = plain(seed)
    if isinstance(seed, bool) or not isinstance(seed, int) or not 0 <= seed < 1 << SEED_BITS:
        raise InvalidInput(msg("A seed is a whole number from 0 to 2**{bits} - 1.", bits=SEED_BITS))
    return seed


def read_seed(text: str) -> int:
    return check_seed(int(text) if re.fullmatch("[0-9]{1,40}", text) else None)


@dataclass(frozen=True, slots=True)
class Chance:
    """A seed, and how many draws have been taken from it."""

    seed: int
    draws: int = 0

    def below(self, bound: int) -> tuple[int, "Chance"]:
        """A number in range(bound), and the chance that is left."""
        digest = hashlib.sha256(f"{self.seed}:{self.draws}".encode("ascii")).digest()
        return int.from_bytes(digest, "big") % bound, Chance(self.seed, self.draws + 1)

    def shuffle(self, items: Iterable[T]) -> tuple[tuple[T, ...], "Chance"]:
        """`items` after a Fisher–Yates shuffle from the last place down, and the chance left."""
        order, chance = list(items), self
        for place in range(len(order) - 1, 0, -1):
            other, chance = chance.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return tuple(order), chance
