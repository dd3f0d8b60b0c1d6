"""A version of a game's rules."""

from dataclasses import dataclass

# What `rules` is wherever it is left out. Stored games rely on it, so it never changes.
FIRST_RULES = 1


@dataclass(frozen=True)
class Ruleset:
    """Each game adds its own data: the talent pool, the decks, the tiles, the cards' effects.

    A released ruleset is never edited. A change of rules is a new one, with the next number.
    """

    number: int
