"""Places in a message, for boards that show no coordinates.

A terminal and a screen reader get them in brackets: "Ember jumped (0,0 to 2,0)." The page leaves
the brackets out, and marks those places on the board.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from clifftop.core.board.hexes import Cell, write_cell
from clifftop.core.messages import Reader, Text, Words, all_of, term
from clifftop.core.models import Spoken


class Places(Words):
    """A blank that goes straight after a word: "{player} laid a tile{where}."."""

    __slots__ = ("names", "wording")

    def __init__(self, names: tuple[str, ...], wording: Words | None = None) -> None:
        self.names: Final = names
        self.wording: Final = wording  # where a plain list of them will not do: "0,0 to 2,0"

    @classmethod
    def of(cls, cells: Iterable[Cell]) -> "Places":
        return cls(tuple(map(write_cell, sorted(cells))))

    def render(self, reader: Reader) -> str:
        if not (self.names and reader.spells_places):
            return ""
        places = self.wording or all_of(self.names)
        return term("coordinates after a word", " ({places})", places=places).render(reader)


def _places_in(text: Words) -> list[str]:
    places = list(text.names) if isinstance(text, Places) else []
    for part in text.parts:
        if isinstance(part, Words):
            places += _places_in(part)
    return places


def for_page(text: Text, reader: Reader) -> tuple[str, Spoken]:
    """The words to show; and the `places` to mark, with the whole of it to be `spoken`."""
    if isinstance(text, str) or not (places := _places_in(text)):
        return reader.read(text), {}
    shown = replace(reader, spells_places=False).read(text)
    return shown, {"places": list(dict.fromkeys(places)), "spoken": reader.read(text)}
