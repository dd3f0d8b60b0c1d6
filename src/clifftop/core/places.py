"""Places in a sentence, for boards that show no coordinates.

A sentence gives them in brackets: "{0} jumped (0,0 to 2,0)". A terminal and a screen reader name
places so, and get it whole. The page leaves the brackets out, and marks those places on the board.
"""

import re
from collections.abc import Iterable, Sequence

from clifftop.core.hexes import Cell, write_cell
from clifftop.core.state import Json
from clifftop.core.text import with_names

_PLACE = r"-?[0-9]+,-?[0-9]+[a-z]?"
_BRACKETS = re.compile(rf" \({_PLACE}[^)]*\)")


def bracketed(cells: Iterable[Cell]) -> str:
    """To follow a word: " (0,0 and 1,0)", or nothing if there are none."""
    names = " and ".join(map(write_cell, sorted(cells)))
    return names and f" ({names})"


def for_page(text: str, names: Sequence[str]) -> tuple[str, Json]:
    """The words to show; and the `places` to mark, with the whole of it to be `spoken`."""
    places = list(dict.fromkeys(re.findall(_PLACE, text)))
    shown = with_names(_BRACKETS.sub("", text), names)
    return shown, {"places": places, "spoken": with_names(text, names)} if places else {}
