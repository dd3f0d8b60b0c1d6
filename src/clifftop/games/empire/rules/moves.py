"""A move, and its text."""

import re
from typing import NamedTuple

from clifftop.core.board.hexes import Cell, read_cell, write_cell
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg, one_of
from clifftop.core.text import quote, tidy
from clifftop.games.empire.rules.cards import COLOURS, Card
from clifftop.games.empire.rules.land import SPACE_LETTERS, Space
from clifftop.games.empire.rules.ruleset import EmpireRuleset


class Site(NamedTuple):
    """Where and how a tile is laid."""

    cell: Cell
    rotation: int

    def __str__(self) -> str:
        return f"{write_cell(self.cell)} {self.rotation}"


# A space, a site, a card in the hand, a rival's seat, a deck's colour, or nothing.
Target = Space | Site | Card | int | str | None


class Move(NamedTuple):
    verb: str
    card: Card | None = None
    target: Target = None

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part is not None)


_EXAMPLES = {
    "place": "place 0,0a",
    "draw": "draw blue",
    "build": "build 0,0a",
    "discover": "discover",
    "lay": "lay 1,0 3",
    "pass": "pass",
    "play": "play yellow scaffold 0,0a",
    "discard": "discard red topple",
    "end": "end",
    "resolve": "resolve red tremor 0,0a",
    "allow": "allow",
    "ward": "ward",
    "decline": "decline",
}


def read_space(text: str) -> Space:
    if text[-1:] not in tuple(SPACE_LETTERS):
        raise InvalidInput(
            msg("{text} is not a space; write a cell and a, b or c, as 1,-2a.", text=quote(text))
        )
    return Space(read_cell(text[:-1]), SPACE_LETTERS.index(text[-1]))


def read_move(text: str, ruleset: EmpireRuleset) -> Move:
    """A card whose colour is left out gets the colour ""."""
    verb, _, rest = re.sub(" ?, ?", ",", tidy(text)).partition(" ")
    if verb not in _EXAMPLES:
        raise InvalidInput(
            msg(
                "Cannot read the move {text}; it starts with {verbs}.",
                text=quote(text),
                verbs=one_of(_EXAMPLES),
            )
        )
    if _EXAMPLES[verb] == verb and not rest:
        return Move(verb)
    if verb in ("place", "build") and rest:
        return Move(verb, target=read_space(rest))
    if verb == "draw" and rest in COLOURS:
        return Move(verb, target=rest)
    if verb == "lay" and (site := re.fullmatch(r"(\S+) ([0-5])", rest)):
        return Move(verb, target=Site(read_cell(site[1]), int(site[2])))
    card_form = rf"(?:({'|'.join(COLOURS)}) )?({'|'.join(ruleset.effects)})"
    named = re.fullmatch(rf"{card_form}(?: (.+))?", rest)
    if named and (verb in ("play", "resolve") or (verb == "discard" and not named[3])):
        return Move(verb, Card(named[1] or "", named[2]), _read_target(named[3], card_form))
    raise InvalidInput(
        msg(
            "Cannot read the move {text}; write it as '{example}'.",
            text=quote(text),
            example=_EXAMPLES[verb],
        )
    )


def _read_target(text: str | None, card_form: str) -> Target:
    if text is None:
        return None
    if card := re.fullmatch(card_form, text):
        return Card(card[1] or "", card[2])
    return int(text) if re.fullmatch("[0-9]", text) else read_space(text)
