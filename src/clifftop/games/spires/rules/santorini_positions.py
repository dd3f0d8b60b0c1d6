"""Positions as the engine santorini-ai writes them: HEIGHTS/SIDE/EMBER/TIDE.

They are put into our own form, whose reader then refuses what cannot be.
"""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words, msg, sentences
from clifftop.core.state import FORFEIT_REASONS, Result
from clifftop.core.text import quote
from clifftop.games.spires.rules import notation, parsing
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.position import Position
from clifftop.games.spires.rules.rulesets import RULESETS
from clifftop.games.spires.rules.squares import NAMES, SIZE, SQUARES, Square, read_square
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.talents import NO_TALENT, TALENTS, read_talent

_EXAMPLE = "0000000000001000000000000/1/mortal:B4,D2/artemis:D4,B2"
_NO_TALENT = "mortal"
_ONLY_THEIRS = ("apollov2", "charonv2")
_ONLY_OURS = ("atalanta", "medea", "odysseus", "terpsichore", "triton")
# Of the talents in the second rules: any later one is unknown to it too.
_SHARED = {"", *(name for name in RULESETS[2].pool if TALENTS[name].classic not in _ONLY_OURS)}
# It numbers the squares from a5 = 0 to e1 = 24.
_IN_ORDER = tuple(sorted(SQUARES, key=lambda square: -(square // SIZE)))
_BY_NUMBER = {str(number): square for number, square in enumerate(_IN_ORDER)}

_PLACING = msg("There, each side places all its builders in one move, before anything is built.")

_LOOKS_LIKE = re.compile(r"(?:[0-9] ?){20}[^/]*/.*|[^/]*/ ?[0-9] ?/[^/]*/[^/]*")
_WHOLE = re.compile(r"([^/]*)/([12])/([^/]*)/([^/]*)")
_GUILD = re.compile(r"([#-]*[a-z0-9]+[#-]*)(?:\[([^][]*)\])?(?::([^:]*))?")


class _Guild(NamedTuple):
    talent: Talent
    kept: str  # what stands in the brackets
    builders: tuple[Square, ...]
    has_won: bool
    is_held_down: bool  # the older way to write that Athena has climbed


def is_position(text: str) -> bool:
    """Whether tidied `text` is meant as one of its positions, right or wrong."""
    return _LOOKS_LIKE.fullmatch(text) is not None


def read_position(text: str) -> SpiresState:
    """`text` is tidied."""
    whole = _WHOLE.fullmatch(text.replace(" ", ""))
    if whole is None:
        raise InvalidInput(
            msg(
                "A santorini-ai position gives heights, the side to move (1 or 2) and each side’s"
                " power and builders, such as '{example}'.",
                example=_EXAMPLE,
            )
        )
    levels, side = _read_levels(whole[1]), int(whole[2]) - 1
    guilds = _read_guild(whole[3]), _read_guild(whole[4])
    if all(guild.has_won for guild in guilds):
        raise InvalidInput(msg("Only one side can have the winner’s mark, #."))
    talents = ",".join(map(_in_our_form, guilds))
    ember, tide = guilds
    position = Position(
        heights=tuple(min(levels[at], TOP_LEVEL) for at in SQUARES),
        caps=frozenset(at for at in SQUARES if levels[at] > TOP_LEVEL),
        builders=(ember.builders, tide.builders),
        side=side,
        talents=(ember.talent.name or None, tide.talent.name or None),
    )
    try:
        return _state(position, guilds, talents)
    except InvalidInput as error:
        refusal = msg("This santorini-ai position has no equal in Spires.")
        raise InvalidInput(sentences(refusal, error.words)) from None


def write_position(state: SpiresState) -> str:
    if gap := _gap(state):
        refusal = msg("This position has no equal in santorini-ai.")
        raise InvalidInput(sentences(refusal, gap))
    heights = "".join("4" if at in state.caps else str(state.heights[at]) for at in _IN_ORDER)
    side = state.placing_order.index(state.side) if state.stage == "place" else state.side
    return f"{heights}/{side + 1}/{_write_guild(state, 0)}/{_write_guild(state, 1)}"


def winners_builders(text: str, seat: int) -> tuple[Square, ...]:
    """Those of `seat`, if tidied `text` marks it as the winner, whatever else it holds."""
    whole = _WHOLE.fullmatch(text.replace(" ", ""))
    guild = whole and _read_guild(whole[3 + seat])
    return tuple(sorted(guild.builders)) if guild and guild.has_won else ()


def _read_levels(text: str) -> dict[Square, int]:
    """A cap is 4, whatever is under it."""
    digits = re.sub(r"\W|_", "", text) if text else "0" * len(SQUARES)
    if not re.fullmatch("[0-4]{25}", digits):
        raise InvalidInput(
            msg("Heights in santorini-ai are 25 digits from 0 to 4, not {text}.", text=quote(text))
        )
    return dict(zip(_IN_ORDER, map(int, digits), strict=True))


def _read_guild(text: str) -> _Guild:
    if (found := _GUILD.fullmatch(text)) is None:
        raise InvalidInput(
            msg(
                "A side in santorini-ai is written as mortal:B4,D2 or athena[^]:B4,D2, not {text}.",
                text=quote(text),
            )
        )
    marked, kept, builders = found.groups("")
    name = marked.strip("#-")
    if name in _ONLY_THEIRS:
        raise InvalidInput(
            msg("The power {text} of santorini-ai has no equal in Spires.", text=quote(name))
        )
    talent = NO_TALENT if name == _NO_TALENT else TALENTS[read_talent(name)]
    return _Guild(talent, kept, _read_squares(builders), "#" in marked, "-" in marked)


def _read_squares(text: str) -> tuple[Square, ...]:
    listed = filter(None, text.split(","))
    return tuple(_BY_NUMBER[at] if at in _BY_NUMBER else read_square(at) for at in listed)


def _in_our_form(guild: _Guild) -> str:
    """Its talent, with what that keeps."""
    talent, kept = guild.talent, guild.kept
    if not kept or (kept == "^" and talent.climbing_ban):
        return talent.name or "-"
    if talent.keeps is None or (talent.keeps == "spent" and kept != "x"):
        raise InvalidInput(
            msg(
                "In santorini-ai, {power} has no state {text}.",
                power=talent.classic or _NO_TALENT,
                text=quote(kept),
            )
        )
    if talent.keeps == "spent":
        kept = "used"
    elif talent.keeps != "number":
        count, _, listed = kept.rpartition("|")
        squares = "+".join(NAMES[at] for at in _read_squares(listed))
        kept = ":".join(filter(None, (count, squares))) or kept
    return f"{talent.name}[{kept}]"


def _state(position: Position, guilds: tuple[_Guild, _Guild], talents: str) -> SpiresState:
    def checked(position: Position) -> SpiresState:
        fields = notation.write_position(position).split()
        return parsing.parse(" ".join((*fields[:4], talents, *fields[5:])))

    if _their_placer(position) != position.placer:
        raise InvalidInput(sentences(msg("A side has too few builders."), _PLACING))
    # While builders are placed, its side 1 is whoever places first.
    side = position.placing_order[position.side] if position.stage == "place" else position.side
    winner = next((seat for seat in (0, 1) if guilds[seat].has_won), None)
    side = side if winner is None else 1 - winner
    # The sign of a ban stays on during its own side's next turn, when it means nothing.
    rival = guilds[1 - side]
    is_banned = rival.kept == "^" or (
        guilds[side].is_held_down and rival.talent.classic == "athena"
    )
    position = replace(position, side=side, unlimited=_has_run_out(position))
    state = checked(replace(position, no_climb=is_banned))
    verdict = _verdict(state, winner)
    if verdict is None or verdict.winner is None:
        return state
    return checked(replace(position, side=1 - verdict.winner, verdict=verdict))


def _verdict(state: SpiresState, marked: int | None) -> Result | None:
    """It marks the winner, but gives no reason. A win on the board waits for its side's turn."""
    for seat in (0, 1) if marked is None else (marked,):
        if (talent := state.talent_of(seat)).win and talent.wins_on(state.board):
            return Result(seat, talent.win.reason)
    if marked is None:
        return None
    is_on_top = any(state.heights[at] == TOP_LEVEL for at in state.builders[marked])
    is_blocked = state.result is not None and not is_on_top
    return None if is_blocked else Result(marked, notation.apparent_reason(state, marked))


def _their_placer(position: Position) -> int | None:
    if position.caps or any(position.heights):
        return None
    is_swapped = position.talent_of(1).places_first and not position.talent_of(0).places_first
    order = (1, 0) if is_swapped else (0, 1)
    return next((seat for seat in order if not position.builders[seat]), None)


def _has_run_out(position: Position) -> bool:
    return position.box is not None and min(position.box) <= 0


def _gap(state: SpiresState) -> Words | None:
    talents = state.talent_of(0), state.talent_of(1)
    if state.offer:
        return msg("That engine has no draft.")
    for talent in talents:
        if talent.name not in _SHARED:
            return msg("That engine has no power like the talent {talent}.", talent=talent.title)
    if state.result and (state.result.winner is None or state.result.reason in FORFEIT_REASONS):
        return msg("That engine has no draws, resignations or losses on time.")
    if _their_placer(state) != state.placer:
        return _PLACING
    if _has_run_out(state):
        return msg("A kind of piece has run out, and that engine has no limit on pieces.")
    # It takes every cap for a complete spire, which matters only to a talent that counts those.
    counts_spires = any(type(talent).wins_on is not Talent.wins_on for talent in talents)
    if counts_spires and state.board.complete_spires < len(state.caps):
        return msg("That engine would count a cap below level 3 as a complete spire.")
    return None


def _write_guild(state: SpiresState, seat: int) -> str:
    talent, memory = state.talent_of(seat), state.memories[seat]
    mark = "#" if state.result and state.result.winner == seat else ""
    kept = notation.memory_text(state, seat)
    if state.no_climb and seat != state.side:
        kept = "^"
    elif memory.spent:
        kept = "x"
    elif kept and talent.keeps != "number":
        # Our form has a count, or squares, or both.
        count = "".join(f"{digits}|" for digits in re.findall("^[0-9]+", kept))
        kept = count + _write_squares(memory.squares if memory.mark is None else (memory.mark,))
    name, builders = talent.classic or _NO_TALENT, _write_squares(state.builders[seat])
    return mark + name + (kept and f"[{kept}]") + (builders and f":{builders}")


def _write_squares(squares: Collection[Square]) -> str:
    return ",".join(NAMES[at].upper() for at in _IN_ORDER if at in squares)
