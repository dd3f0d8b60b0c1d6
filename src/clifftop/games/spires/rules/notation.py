"""Writes a position: HEIGHTS EMBER TIDE SIDE TALENTS [FLAGS…]. `parsing` reads it back."""

from functools import cache

from clifftop.core.ruleset import FIRST_RULES
from clifftop.core.state import FORFEIT_REASONS
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.memory import BLANK
from clifftop.games.spires.rules.position import Position
from clifftop.games.spires.rules.squares import NAMES, Square
from clifftop.games.spires.rules.talent import CLIMBED

OPEN, CAPPED = "0123", "xyz4"
SIDES = "et"

_DIGITS = bytes.maketrans(bytes(range(len(OPEN))), OPEN.encode())


def write_position(position: Position) -> str:
    heights, (ember, tide) = position.heights, position.builders
    marks = bytearray(heights).translate(_DIGITS)
    for square in position.caps:
        marks[square] = ord(CAPPED[heights[square]])
    ranks = b"/".join((marks[20:], marks[15:20], marks[10:15], marks[5:10], marks[:5])).decode()
    talents = f"{_talent(position, 0)},{_talent(position, 1)}"
    guilds = f"{_guild(ember)} {_guild(tide)}"
    return " ".join((ranks, guilds, SIDES[position.side], talents, *_flags(position)))


def memory_text(position: Position, seat: int) -> str:
    """What a seat's talent keeps, as it stands in the brackets; empty if there are none."""
    memory = position.memories[seat]
    return "" if memory == BLANK else position.talent_of(seat).write_memory(memory)


def apparent_reason(position: Position, winner: int) -> str:
    """The reason for a win that needs no flag, because the board and the talent show it."""
    on_top = any(position.heights[square] == TOP_LEVEL for square in position.builders[winner])
    win = position.talent_of(winner).win
    return CLIMBED if on_top or win is None else win.reason


@cache
def _guild(builders: tuple[Square, ...]) -> str:
    return ",".join(sorted(NAMES[at] for at in builders)) or "-"


def _talent(position: Position, seat: int) -> str:
    if (name := position.talents[seat]) is None:
        return "-"
    kept = memory_text(position, seat)
    return f"{name}[{kept}]" if kept else name


def _flags(position: Position) -> list[str]:
    flags = ["noclimb"] if position.no_climb else []
    # A draw is in the game's history, not in its position.
    if position.verdict is not None and position.verdict.winner is not None:
        winner, reason = position.verdict.winner, position.verdict.reason
        if reason in FORFEIT_REASONS:
            flags.append(f"{reason}:{SIDES[1 - winner]}")
        else:
            flags.append(f"won:{SIDES[winner]}")
            if reason != apparent_reason(position, winner):
                flags.append(reason)
    if position.unlimited:
        flags.append("unlimited")
    if position.offer:
        flags.append("offer:" + ",".join(position.offer))
    if position.ruleset.number != FIRST_RULES:
        flags.append(f"rules:{position.ruleset.number}")
    return flags
