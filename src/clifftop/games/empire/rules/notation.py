"""The text of a position: fields of the form KEY=VALUE, with the empty ones left out.

Lists are joined by "/", and lists of cards by "+" within those. A card is its deck's initial and
its name, as y.scaffold. A tile that is not laid is its initial, and "*" if it has a boost.
A clue in `known` is KNOWER:CARD:HOLDER, with "*" for everybody and for somebody.
The field `rules` is left out under the first rules, whose positions are older than it.
"""

import re
from collections.abc import Iterable
from typing import Any, TypeVar, get_args

from clifftop.core.board.hexes import read_cell, write_cell
from clifftop.core.chance import Chance, check_seed
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import all_of, msg, one_of
from clifftop.core.ruleset import FIRST_RULES
from clifftop.core.text import quote, tidy_position
from clifftop.games.empire.rules.cards import COLOURS, Card, Cards
from clifftop.games.empire.rules.land import Face, Land, Tile
from clifftop.games.empire.rules.memory import SOMEBODY, Clue
from clifftop.games.empire.rules.moves import read_space
from clifftop.games.empire.rules.position import Attack, Phase, Position, Tower
from clifftop.games.empire.rules.released import RULESETS
from clifftop.games.empire.rules.ruleset import EmpireRuleset

P = TypeVar("P", bound=Position)

_COLOURS = {colour[0]: colour for colour in COLOURS}
_FACE_NAMES = {
    Face(colour, boost): colour[0] + "*" * boost for colour in COLOURS for boost in (False, True)
}
_FACES = {name: face for face, name in _FACE_NAMES.items()}

_NUMBER, _FACE = "[0-9]{1,3}", r"[ybr]\*?"
# Each field's form, and an example for when it is wrong. The first nine are required.
_FIELDS = {
    "difficulty": ("beginner|standard|hardcore", "standard"),
    "first": (_NUMBER, "0"),
    "round": (_NUMBER, "1"),
    "active": (_NUMBER, "0"),
    "phase": ("|".join(get_args(Phase)), "action"),
    "tiles": (rf"(?:[-0-9,]+:{_FACE}:[0-5](?:/|$))+", "0,0:b:0/1,0:y*:0"),
    "hands": ("[^/]+(?:/[^/]+){1,3}", "y.scaffold+b.ward/-"),
    "decks": ("[^/]+/[^/]+/[^/]+", "y.settle+y.tremor/b.ward/-"),
    "chance": ("[0-9]{1,39}:[0-9]{1,9}", "7:86"),
    "towers": ("(?:[-0-9,]+[abc]:[0-3]:[1-3](?:/|$))+", "0,0a:0:3/0,0b:1:1"),
    "piles": ("[^/]+/[^/]+/[^/]+", "y.settle/-/-"),
    "stack": (rf"(?:{_FACE}(?:/|$))+", "y/b*/r"),
    "out": ("[0-3](?:/[0-3])*", "2"),
    "revealed": (_FACE, "b*"),
    "attack": ("[a-z]+:[0-3]:(?:-|[-0-9,]+[abc])(?::warded)?", "raze:1:0,0b"),
    "instants": (".+", "r.tremor"),
    "spent": (".+", "r.tremor"),
    "rules": (_NUMBER, "1"),
    "known": (r"(?:[0-3*]:[a-z.]+:[0-3*](?:/|$))+", "0:b.ward:1/*:y.settle:*"),
}
_REQUIRED = tuple(_FIELDS)[:9]


def _write_cards(cards: Cards) -> str:
    return "+".join(f"{card.colour[0]}.{card.kind}" for card in cards)


def _write_rows(rows: Iterable[Cards]) -> str:
    return "/".join(_write_cards(cards) or "-" for cards in rows)


def _write_clue(clue: Clue) -> str:
    knower, holder = ("*" if seat == SOMEBODY else seat for seat in (clue.knower, clue.holder))
    return f"{knower}:{_write_cards((clue.card,))}:{holder}"


def write_position(state: Position) -> str:
    attack = ""
    if state.attack:
        kind, victim, space, warded = state.attack
        attack = f"{kind}:{victim}:{space or '-'}" + ":warded" * warded
    tiles = state.land.tiles
    fields = {
        "rules": "" if state.ruleset.number == FIRST_RULES else state.ruleset.number,
        "difficulty": state.difficulty,
        "first": state.first,
        "round": state.round,
        "active": state.active,
        "phase": state.phase,
        "out": "/".join(map(str, sorted(state.out))),
        "tiles": "/".join(
            f"{write_cell(at)}:{_FACE_NAMES[face]}:{turn}" for at, face, turn in tiles
        ),
        "towers": "/".join(f"{space}:{owner}:{level}" for space, owner, level in state.towers),
        "revealed": _FACE_NAMES[state.revealed] if state.revealed else "",
        "attack": attack,
        "instants": _write_cards(state.instants),
        "spent": _write_cards(state.spent),
        "hands": _write_rows(state.hands),
        "known": "/".join(map(_write_clue, state.known)),
        "piles": _write_rows(state.piles) if any(state.piles) else "",
        "decks": _write_rows(state.decks),
        "stack": "/".join(_FACE_NAMES[face] for face in state.stack),
        "chance": f"{state.chance.seed}:{state.chance.draws}",
    }
    return " ".join(f"{key}={value}" for key, value in fields.items() if value != "")


def read_position(text: str, kind: type[P]) -> P:
    """As it is written, sound or not."""
    fields = _read_fields(text)
    ruleset = _read_ruleset(int(fields.get("rules", FIRST_RULES)))

    def parts(key: str) -> list[list[str]]:
        return [item.split(":") for item in fields.get(key, "").split("/") if item]

    phase: Any = fields["phase"]
    seed, draws = map(int, fields["chance"].split(":"))
    tiles = (Tile(read_cell(at), _FACES[face], int(turn)) for at, face, turn in parts("tiles"))
    towers = (Tower(read_space(at), int(owner), int(level)) for at, owner, level in parts("towers"))
    return kind(
        ruleset=ruleset,
        difficulty=fields["difficulty"],
        first=int(fields["first"]),
        round=int(fields["round"]),
        active=int(fields["active"]),
        phase=phase,
        out=frozenset(int(seat) for (seat,) in parts("out")),
        land=Land(tuple(tiles)),
        towers=tuple(sorted(towers)),
        revealed=_FACES.get(fields.get("revealed", "")),
        attack=_read_attack(*parts("attack")[0]) if "attack" in fields else None,
        instants=tuple(sorted(_read_cards(fields.get("instants", "-"), ruleset))),
        spent=_read_cards(fields.get("spent", "-"), ruleset),
        hands=tuple(tuple(sorted(hand)) for hand in _read_rows(fields["hands"], ruleset)),
        known=tuple(sorted(_read_clue(clue, ruleset) for clue in parts("known"))),
        piles=_read_rows(fields.get("piles", "/".join("-" * len(COLOURS))), ruleset),
        decks=_read_rows(fields["decks"], ruleset),
        stack=tuple(_FACES[face] for (face,) in parts("stack")),
        chance=Chance(check_seed(seed), draws),
    )


def _split_fields(text: str) -> list[str]:
    """The keys say where fields start, so a position may lose its spaces when it is wrapped."""
    spaced = re.sub(r" ?([=,/:+]) ?", r"\1", text)
    return re.sub(f"({'|'.join(_FIELDS)})=", r" \1=", spaced).split()


def _read_fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for field in _split_fields(tidy_position(text)):
        key, _, value = field.partition("=")
        if key not in _FIELDS or key in fields:
            raise InvalidInput(
                msg(
                    "Cannot read {text}. An Empire position has each of these once at most,"
                    " as KEY=VALUE: {keys}.",
                    text=quote(field),
                    keys=all_of(_FIELDS),
                )
            )
        form, example = _FIELDS[key]
        if not re.fullmatch(form, value):
            raise InvalidInput(
                msg(
                    "Cannot read {text}; write it like {example}.",
                    text=quote(field),
                    example=f"{key}={example}",
                )
            )
        fields[key] = value
    if missing := [key for key in _REQUIRED if key not in fields]:
        raise InvalidInput(msg("An Empire position also needs {keys}.", keys=all_of(missing)))
    return fields


def _read_ruleset(number: int) -> EmpireRuleset:
    if number not in RULESETS:
        raise InvalidInput(
            msg(
                "An Empire position has rules {known}, not {number}.",
                known=one_of(RULESETS),
                number=number,
            )
        )
    return RULESETS[number]


def _read_card(name: str, ruleset: EmpireRuleset) -> Card:
    initial, _, kind = name.partition(".")
    card = Card(_COLOURS.get(initial, ""), kind)
    if card not in ruleset.different_cards:
        raise InvalidInput(
            msg("There is no card {text}; write one like y.scaffold.", text=quote(name))
        )
    return card


def _read_cards(text: str, ruleset: EmpireRuleset) -> Cards:
    return () if text == "-" else tuple(_read_card(name, ruleset) for name in text.split("+"))


def _read_rows(text: str, ruleset: EmpireRuleset) -> tuple[Cards, ...]:
    return tuple(_read_cards(row, ruleset) for row in text.split("/"))


def _read_clue(parts: list[str], ruleset: EmpireRuleset) -> Clue:
    knower, holder = (SOMEBODY if seat == "*" else int(seat) for seat in parts[::2])
    return Clue(knower, _read_card(parts[1], ruleset), holder)


def _read_attack(kind: str, victim: str, space: str, warded: str = "") -> Attack:
    return Attack(kind, int(victim), None if space == "-" else read_space(space), bool(warded))
