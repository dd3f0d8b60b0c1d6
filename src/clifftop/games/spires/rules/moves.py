"""The text of a turn.

It names a builder. Then `-` moves, `+` builds, `^` caps, `,` changes builder and `@` uses a power.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.core.text import quote
from clifftop.games.spires.rules.squares import NAMES, read_square
from clifftop.games.spires.rules.turn import Action, Kind

_SIGNS: dict[Kind, str] = {"select": ",", "move": "-", "build": "+", "cap": "^", "use": "@"}
_KINDS = {sign: kind for kind, sign in _SIGNS.items()}

_ACTION = re.compile(r"([-+^,@])([a-z][0-9]+)|@([a-z]+)")
_TURN = re.compile(f"(?:{_ACTION.pattern})+")


@lru_cache(maxsize=2048)  # enough for every ordinary turn
def read_actions(text: str) -> tuple[Action, ...]:
    """The actions that tidied `text` spells. A placement reads as one that selects."""
    compact = text.replace(" ", "")
    signed = compact if compact.startswith("@") else "," + compact
    if not _TURN.fullmatch(signed):
        raise InvalidInput(
            msg(
                "Cannot read the move {text}. Write b4 to place a builder,"
                " or b4-c3+c4 to move from b4 to c3 and build on c4.",
                text=quote(text),
            )
        )
    return tuple(
        Action("use", button=button) if button else Action(_KINDS[sign], read_square(at))
        for sign, at, button in _ACTION.findall(signed)
    )


def write_action(action: Action) -> str:
    return _SIGNS[action.kind] + (action.button or NAMES[action.square])


def write_actions(actions: Iterable[Action]) -> str:
    """From the start of a turn."""
    return "".join(map(write_action, actions)).removeprefix(",")
