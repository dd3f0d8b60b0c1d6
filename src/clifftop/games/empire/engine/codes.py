"""The numbers that stand for the rules' things in compiled code, and how they are packed."""

from typing import get_args

from clifftop.engine.native.jit import inline
from clifftop.games.empire.rules import effects, position
from clifftop.games.empire.rules.cards import COLOURS
from clifftop.games.empire.rules.ruleset import MOST_SPACES

NONE = -1

YELLOW, BLUE, RED = range(len(COLOURS))
PHASES = get_args(position.Phase)
SETUP, REBUILD, RESETTLE, ACTION, CARD_PLAY, CARD_DRAW = range(len(PHASES))
DIFFICULTIES = ("beginner", "standard", "hardcore")
BEGINNER, STANDARD, HARDCORE = range(len(DIFFICULTIES))

# Moves. A card is its place in the ruleset's `different_cards`. A target is a space, a seat, a
# card, a colour or a site.

VERBS = (
    "place", "draw", "build", "discover", "lay", "pass", "play", "discard", "end", "resolve",
    "allow", "ward", "decline",
)  # fmt: skip
(
    PLACE, DRAW, BUILD, DISCOVER, LAY, PASS, PLAY, DISCARD, END, RESOLVE,
    ALLOW, PLAY_WARD, DECLINE,
) = range(len(VERBS))  # fmt: skip
CARD_SHIFT, TARGET_SHIFT = 4, 12  # a move is verb | card << CARD_SHIFT | target << TARGET_SHIFT
CELL_SHIFT = 3  # a site is cell << CELL_SHIFT | rotation
NOWHERE = MOST_SPACES  # the target of a card that has none


@inline
def unpack_move(move: int) -> tuple[int, int, int]:
    """Its verb, card and target."""
    return move & 15, move >> CARD_SHIFT & 255, move >> TARGET_SHIFT


@inline
def unpack_site(site: int) -> tuple[int, int]:
    """Its cell and rotation."""
    return site >> CELL_SHIFT, site & 7


# Effects.

DEEDS = get_args(effects.Deed)
RAISE, START, REVEAL, LOWER, DESTROY, SEIZE, STEAL, WARD, LOSE_A_CARD = range(len(DEEDS))
ADJACENT, INSTANT, ATTACK = 1 << 8, 1 << 9, 1 << 10  # flags


def pack_effect(effect: effects.Effect) -> int:
    flags = ADJACENT * effect.adjacent | INSTANT * effect.instant | ATTACK * effect.is_attack
    return DEEDS.index(effect.deed) | effect.amount << 4 | flags


@inline
def deed_of(effect: int) -> int:
    return effect & 15


@inline
def amount_of(effect: int) -> int:
    return effect >> 4 & 15


ADD_A_LEVEL = pack_effect(effects.ADD_A_LEVEL)
START_A_TOWER = pack_effect(effects.START_A_TOWER)
TURN_UP_A_TILE = pack_effect(effects.DISCOVER)

# A *tally* counts a heap's cards in one word, four bits a count: those of each deed, those that
# start a tower anywhere, those of each colour, and the levels that they can add.

STARTS_ANYWHERE = len(DEEDS)
OF_COLOUR = STARTS_ANYWHERE + 1
RAISING_LEVELS = OF_COLOUR + len(COLOURS)


def pack_tally(effect: effects.Effect, colour: str) -> int:
    """That of one card."""
    anywhere = effect.deed == "start" and not effect.adjacent
    deed = STARTS_ANYWHERE if anywhere else DEEDS.index(effect.deed)
    levels = effect.amount * (effect.deed == "raise")
    return (
        1 << 4 * deed | 1 << 4 * (OF_COLOUR + COLOURS.index(colour)) | levels << 4 * RAISING_LEVELS
    )


# Tiles. A face, which is a tile that has not been laid, is 2 * colour + boost.


@inline
def spaces_on(face: int) -> int:
    """Yellow has one, blue two and red three."""
    return (face >> 1) + 1


@inline
def pack_tile(face: int, rotation: int, first_space: int) -> int:
    """A tile that has been laid. It is never 0."""
    return first_space + 1 | rotation << 7 | spaces_on(face) << 10


@inline
def space_at(tile: int, edge: int) -> int:
    """The space that owns an edge of a packed tile."""
    first_space, rotation, spaces = (tile & 127) - 1, tile >> 7 & 7, tile >> 10
    return first_space + (edge + 6 - rotation) % 6 * spaces // 6
