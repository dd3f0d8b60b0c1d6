"""The colours of the pieces, which also name the sides."""

from clifftop.core.messages import Words, term

COLOUR_TITLES: dict[str, Words] = {
    "ember": term("side", "Ember"),
    "tide": term("side", "Tide"),
    "moss": term("side", "Moss"),
    "plum": term("side", "Plum"),
}
