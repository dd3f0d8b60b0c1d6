"""What a player reads for the keys that every ruleset shares."""

from clifftop.core.messages import Words, plural, term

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


def backs(colour: str, count: int) -> Words:
    """Cards of which only the backs are seen."""
    if colour == "yellow":
        return plural("{count} yellow card", "{count} yellow cards", count)
    if colour == "blue":
        return plural("{count} blue card", "{count} blue cards", count)
    return plural("{count} red card", "{count} red cards", count)
