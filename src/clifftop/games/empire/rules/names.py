"""What a player reads for the keys that every ruleset shares."""

from collections import Counter
from collections.abc import Iterable

from clifftop.core.messages import Words, all_of, term

LAND_TITLES = {
    "yellow": term("land", "Golden Fields"),
    "blue": term("land", "Cyan Springs"),
    "red": term("land", "Crimson Valley"),
}
COLOUR_TITLES = {
    "yellow": term("colour", "yellow"),
    "blue": term("colour", "blue"),
    "red": term("colour", "red"),
}
DECK_TITLES = {
    "yellow": term("deck", "yellow deck"),
    "blue": term("deck", "blue deck"),
    "red": term("deck", "red deck"),
}
DIFFICULTY_TITLES = {
    "beginner": term("difficulty", "Beginner"),
    "standard": term("difficulty", "Standard"),
    "hardcore": term("difficulty", "Hardcore"),
}
_COLOURED = {
    "yellow": term("a card and its deck", "{card} (yellow)"),
    "blue": term("a card and its deck", "{card} (blue)"),
    "red": term("a card and its deck", "{card} (red)"),
}


def coloured(colour: str, title: Words) -> Words:
    """Such as "blue Ward". With no colour, the title alone."""
    return _COLOURED[colour].filled(card=title) if colour else title


def tally_of(names: Iterable[Words]) -> Words:
    """A list that names nothing twice: "Ward ×2 and Flood"."""
    return all_of(
        term("several of a kind, in a list", "{name} ×{count}", name=name, count=count)
        if count > 1
        else name
        for name, count in Counter(names).items()
    )
