"""Places in a sentence, for boards that show no coordinates.

A sentence gives them in brackets: "{0} jumped (0,0 to 2,0)". A terminal and a screen reader name
places so, and get it whole. The page leaves the brackets out, and marks those places on the board.
"""

import re
from collections.abc import Sequence

from clifftop.core.state import Json
from clifftop.core.text import with_names

_PLACE = r"-?[0-9]+,-?[0-9]+[a-z]?"
_BRACKETS = re.compile(rf" \({_PLACE}[^)]*\)")


def for_page(text: str, names: Sequence[str]) -> tuple[str, Json]:
    """The words to show; and the `places` to mark, with the whole of it to be `spoken`."""
    places = list(dict.fromkeys(re.findall(_PLACE, text)))
    shown = with_names(_BRACKETS.sub("", text), names)
    return shown, {"places": places, "spoken": with_names(text, names)} if places else {}
