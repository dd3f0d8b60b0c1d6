"""The text of a turn: a builder, then `-` moves, `+` builds, `^` caps and `,` changes builder."""

import re

from clifftop.core.errors import InvalidInput
from clifftop.core.text import quote
from clifftop.games.spires.rules.squares import NAMES, read_square
from clifftop.games.spires.rules.turn import Action, Kind

_SIGNS: dict[Kind, str] = {"select": ",", "move": "-", "build": "+", "cap": "^"}
_KINDS = {sign: kind for kind, sign in _SIGNS.items()}

_TURN = re.compile(r"[a-z][0-9]+(?:[-+^,][a-z][0-9]+)*")
_ACTION = re.compile(r"([-+^,])([a-z][0-9]+)")


def read_actions(text: str) -> list[Action]:
    """The actions that tidied `text` spells. A placement reads as one that selects."""
    compact = text.replace(" ", "")
    if not _TURN.fullmatch(compact):
        raise InvalidInput(
            f"Cannot read the move {quote(text)}. Write b4 to place a builder,"
            " or b4-c3+c4 to move from b4 to c3 and build on c4."
        )
    return [Action(_KINDS[sign], read_square(at)) for sign, at in _ACTION.findall("," + compact)]


def write_action(action: Action, first: bool) -> str:
    return ("" if first else _SIGNS[action.kind]) + NAMES[action.square]
