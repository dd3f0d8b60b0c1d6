"""The text of a position: HEIGHTS EMBER TIDE SIDE TALENTS [FLAGS…]."""

import re
from dataclasses import replace

from clifftop.core.errors import InvalidInput
from clifftop.core.state import FORFEIT_REASONS, Result
from clifftop.core.text import quote, tidy_position
from clifftop.games.spires.rules.board import FULL_BOX, PIECE_NAMES, TOP_LEVEL
from clifftop.games.spires.rules.squares import NAMES, SIZE, SQUARES, Square, read_square
from clifftop.games.spires.rules.state import BUILDERS_EACH, SpiresState
from clifftop.games.spires.rules.talents import read_pair, read_talent, write_pair

_OPEN, _CAPPED = "0123", "xyz4"
_SIDES = "et"
_HEIGHTS = re.compile(r"[0-4xyz]{5}(?:/[0-4xyz]{5}){4}")
_EXAMPLE = "00000/00000/00000/00000/00000 b4,d2 b2,d4 e -,-"


def write_position(state: SpiresState) -> str:
    marks = "".join(
        (_CAPPED if square in state.caps else _OPEN)[height]
        for square, height in enumerate(state.heights)
    )
    ranks = "/".join(marks[start : start + SIZE] for start in reversed(SQUARES[::SIZE]))
    guilds = (",".join(sorted(NAMES[at] for at in guild)) or "-" for guild in state.builders)
    return " ".join((ranks, *guilds, _SIDES[state.side], write_pair(state.talents), *_flags(state)))


def _flags(state: SpiresState) -> list[str]:
    flags = ["noclimb"] if state.no_climb else []
    if state.verdict is not None and state.verdict.winner is not None:
        winner, reason = state.verdict.winner, state.verdict.reason
        if reason in FORFEIT_REASONS:
            flags.append(f"{reason}:{_SIDES[1 - winner]}")
        else:
            flags.append(f"won:{_SIDES[winner]}")
            if reason != _apparent_reason(state, winner):
                flags.append(reason)
    if state.unlimited:
        flags.append("unlimited")
    if state.offer:
        flags.append("offer:" + ",".join(state.offer))
    return flags


def _apparent_reason(state: SpiresState, winner: int) -> str:
    on_top = any(state.heights[square] == TOP_LEVEL for square in state.builders[winner])
    return "climbed" if on_top else "leapt"


def parse(text: str) -> SpiresState:
    fields = re.sub(r" ?([,/:]) ?", r"\1", tidy_position(text)).split()
    if len(fields) < 5:
        raise InvalidInput(
            "A Spires position gives heights, Ember’s builders, Tide’s, the side to move and"
            f" talents, such as '{_EXAMPLE}'."
        )
    ranks, ember, tide, side, talents, *flags = fields
    if not _HEIGHTS.fullmatch(ranks):
        raise InvalidInput(
            f"Heights are five rows of five of 0–4, x, y and z, joined by /, not {quote(ranks)}."
        )
    marks = "".join(reversed(ranks.split("/")))
    state = SpiresState(
        heights=tuple((_OPEN + _CAPPED).index(mark) % len(_OPEN) for mark in marks),
        caps=frozenset(square for square in SQUARES if marks[square] in _CAPPED),
        builders=(_read_builders(ember), _read_builders(tide)),
        side=_read_side(side),
        talents=read_pair(talents),
    )
    # "leapt" qualifies "won:", so it is read after it.
    for flag in sorted(flags, key=lambda flag: flag == "leapt"):
        state = _with_flag(state, flag)
    for problem in (_misplaced, _overbuilt, _misdrafted, _misflagged):
        if (reason := problem(state)) is not None:
            raise InvalidInput(reason)
    return state


def _read_builders(text: str) -> tuple[Square, ...]:
    return () if text == "-" else tuple(sorted(map(read_square, text.split(","))))


def _read_side(text: str) -> int:
    if text not in tuple(_SIDES):
        raise InvalidInput(f"A side is e for Ember or t for Tide, not {quote(text)}.")
    return _SIDES.index(text)


def _with_flag(state: SpiresState, flag: str) -> SpiresState:
    name, _, value = flag.partition(":")
    if flag == "noclimb":
        return replace(state, no_climb=True)
    if flag == "unlimited":
        return replace(state, unlimited=True)
    if name == "offer":
        return replace(state, offer=tuple(map(read_talent, value.split(","))))
    if flag == "leapt" and state.verdict and state.verdict.reason not in FORFEIT_REASONS:
        return replace(state, verdict=Result(state.verdict.winner, flag))
    if name in ("won", *FORFEIT_REASONS):
        if state.verdict is not None:
            raise InvalidInput("A game ends once, but this position has two endings.")
        seat = _read_side(value)
        if name == "won":
            return replace(state, verdict=Result(seat, _apparent_reason(state, seat)))
        return replace(state, verdict=Result(1 - seat, name))
    raise InvalidInput(
        f"There is no flag {quote(flag)} here; the flags are noclimb, won:e, resigned:e, time:e"
        " (or :t), unlimited and offer:TALENTS."
    )


def _misplaced(state: SpiresState) -> str | None:
    ember, tide = state.builders
    if max(len(ember), len(tide)) > BUILDERS_EACH:
        return "A guild has two builders."
    for square in ember + tide:
        if (ember + tide).count(square) > 1:
            return f"Two builders stand on {NAMES[square]}."
        if square in state.caps:
            return f"A builder stands on the cap on {NAMES[square]}."
    if len(ember) < BUILDERS_EACH and (tide or (state.side == 1 and not state.offer)):
        return "Ember needs two builders: it places both before Tide places any."
    if len(ember) == BUILDERS_EACH > len(tide) and state.side == 0:
        return "Tide has builders to place, so the side to move is t."
    if len(SQUARES) - len(state.caps) < 2 * BUILDERS_EACH:
        return "The caps leave no room for four builders."
    return None


def _overbuilt(state: SpiresState) -> str | None:
    for kind, left in enumerate(state.box or ()):
        if left < 0:
            return (
                f"The box holds {FULL_BOX[kind]} {PIECE_NAMES[kind]}, and this position uses"
                f" {FULL_BOX[kind] - left}. That needs no limit on pieces: the flag 'unlimited'."
            )
    return None


def _misdrafted(state: SpiresState) -> str | None:
    if not state.offer:
        return None
    ember, tide = state.talents
    if any(state.builders):
        return "Talents are drafted before any builder is placed."
    drafted = {*state.offer} if tide is None else {*state.offer, tide}
    picker = 1 if tide is None else 0
    if ember or state.side != picker or len(drafted) != 3 or len(state.offer) != 2 + picker:
        return "In a draft Tide picks one of three different talents, then Ember one of the rest."
    return None


def _misflagged(state: SpiresState) -> str | None:
    placed = len(state.builders[1]) == BUILDERS_EACH
    if state.no_climb and not (placed and state.talents[1 - state.side] == "warden"):
        return "No moving up, the flag noclimb, follows only a turn of the Warden’s."
    verdict = state.verdict
    if verdict is None or verdict.reason in FORFEIT_REASONS:
        return None
    if verdict.winner == state.side or state.no_climb or not placed:
        return "After a winning move all builders stand, the side is the loser’s and no ban holds."
    if verdict.reason == "leapt" and state.talents[1 - state.side] != "acrobat":
        return "The winner has no builder on level 3, and is not the Acrobat."
    return None
