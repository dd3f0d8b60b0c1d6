"""Reads a position, and refuses one that cannot be."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, permutations

from clifftop.core.board.colours import COLOUR_TITLES
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words, msg, one_of, plural
from clifftop.core.state import FORFEIT_REASONS, Result
from clifftop.core.text import quote
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.memory import BLANK, Memory
from clifftop.games.spires.rules.notation import CAPPED, OPEN, SIDES, apparent_reason
from clifftop.games.spires.rules.placing import has_room
from clifftop.games.spires.rules.rulesets import RULESETS, SpiresRuleset, earliest_alike
from clifftop.games.spires.rules.squares import NAMES, SQUARES, Square, read_square
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import CLIMBED, Talent
from clifftop.games.spires.rules.talents import (
    TALENTS,
    Pair,
    read_pair,
    read_talent,
    refuse_pair,
    talent_named,
)

_HEIGHTS = re.compile(r"[0-4xyz]{5}(?:/[0-4xyz]{5}){4}")
_BRACKETS = re.compile(r"\[([^][,]+)\](?=,|$)")
_EXAMPLE = "00000/00000/00000/00000/00000 b4,d2 b2,d4 e -,-"
_GUILDS = (COLOUR_TITLES["ember"], COLOUR_TITLES["tide"])
_PIECES = (msg("level-1 tiers"), msg("level-2 tiers"), msg("level-3 tiers"), msg("caps"))


def parse(text: str) -> SpiresState:
    """`text` is tidied."""
    fields = re.sub(r" ?([,/:+[]) ?| (\])", r"\1\2", text).split()
    if len(fields) < 5:
        raise InvalidInput(
            msg(
                "A Spires position gives heights, Ember’s builders, Tide’s, the side to move and"
                " talents, such as '{example}'.",
                example=_EXAMPLE,
            )
        )
    ranks, ember, tide, side, talents, *flags = fields
    if not _HEIGHTS.fullmatch(ranks):
        raise InvalidInput(
            msg(
                "Heights are five rows of five of 0–4, x, y and z, joined by /, not {text}.",
                text=quote(ranks),
            )
        )
    marks = "".join(reversed(ranks.split("/")))
    pair = read_pair(_BRACKETS.sub("", talents))
    first, second = map(_read_memory, map(talent_named, pair), talents.split(","))
    state = SpiresState(
        heights=tuple((OPEN + CAPPED).index(mark) % len(OPEN) for mark in marks),
        caps=frozenset(square for square in SQUARES if marks[square] in CAPPED),
        builders=(_read_builders(ember), _read_builders(tide)),
        side=_read_side(side),
        talents=pair,
        memories=(first, second),
    )
    # A reason qualifies "won:", so it is read after it.
    for flag in sorted(flags, key=_is_reason):
        state = _with_flag(state, flag)
    for problem in _PROBLEMS:
        if refusal := problem(state):
            raise InvalidInput(refusal)
    return replace(state, ruleset=earliest_alike(state.ruleset, state.unlimited))


def _read_builders(text: str) -> tuple[Square, ...]:
    return () if text == "-" else tuple(sorted(map(read_square, text.split(","))))


def _read_side(text: str) -> int:
    if text not in tuple(SIDES):
        raise InvalidInput(
            msg("A side is e for Ember or t for Tide, not {text}.", text=quote(text))
        )
    return SIDES.index(text)


def _read_memory(talent: Talent, text: str) -> Memory:
    if (kept := _BRACKETS.search(text)) is None:
        return BLANK
    if talent.keeps is None:
        raise InvalidInput(
            msg("{text} needs no brackets: it keeps nothing between turns.", text=quote(text))
        )
    return talent.read_memory(kept[1])


def _read_ruleset(text: str) -> SpiresRuleset:
    for number, ruleset in RULESETS.items():
        if text == str(number):
            return ruleset
    raise InvalidInput(
        msg("The flag rules is {numbers}, not {text}.", numbers=one_of(RULESETS), text=quote(text))
    )


def _is_reason(flag: str) -> bool:
    return any(talent.win and talent.win.reason == flag for talent in TALENTS.values())


def _with_flag(state: SpiresState, flag: str) -> SpiresState:
    name, _, value = flag.partition(":")
    if flag == "noclimb":
        return replace(state, no_climb=True)
    if flag == "unlimited":
        return replace(state, unlimited=True)
    if name == "offer":
        return replace(state, offer=tuple(map(read_talent, value.split(","))))
    if name == "rules":
        return replace(state, ruleset=_read_ruleset(value))
    if _is_reason(flag) and state.verdict and state.verdict.reason not in FORFEIT_REASONS:
        return replace(state, verdict=Result(state.verdict.winner, flag))
    if name in ("won", *FORFEIT_REASONS):
        if state.verdict is not None:
            raise InvalidInput(msg("A game ends once, but this position has two endings."))
        seat = _read_side(value)
        if name == "won":
            return replace(state, verdict=Result(seat, apparent_reason(state, seat)))
        return replace(state, verdict=Result(1 - seat, name))
    raise InvalidInput(
        msg(
            "There is no flag {text} here; the flags are noclimb, won:e, resigned:e, time:e"
            " (or :t), unlimited, offer:TALENTS and rules:NUMBER.",
            text=quote(flag),
        )
    )


def _misplaced(state: SpiresState) -> Words | None:
    for seat, guild in enumerate(state.builders):
        talent, mark = state.talent_of(seat), state.memories[seat].mark
        if len(guild) > talent.builders and not talent.adds_builders:
            return plural(
                "{guild} has only {count} builder.",
                "{guild} has only {count} builders.",
                talent.builders,
                guild=_GUILDS[seat],
            )
        if mark is not None and mark not in guild:
            return msg(
                "The mark on {at} needs a builder of {guild}’s.",
                at=NAMES[mark],
                guild=_GUILDS[seat],
            )
    everyone = state.builders[0] + state.builders[1]
    for square in everyone:
        if everyone.count(square) > 1:
            return msg("Two builders stand on {at}.", at=NAMES[square])
        if square in state.caps:
            return msg("A builder stands on the cap on {at}.", at=NAMES[square])
    return None


def _misremembered(state: SpiresState) -> Words | None:
    for seat in (0, 1):
        if refusal := state.talent_of(seat).refuse_position(replace(state, side=seat).turn()):
            return refusal
    if shared := state.memories[0].squares & state.memories[1].squares:
        return msg("Both sides have a token on {at}.", at=NAMES[min(shared)])
    return None


def _cramped(state: SpiresState) -> Words | None:
    """Whatever is still to be drafted, the builders must all find a place."""
    if state.stage == "play":
        return None
    needed = sum(state.talent_of(seat).builders for seat in (0, 1))
    if len(SQUARES) - len(state.caps) < needed:
        return msg("The caps leave no room for all the builders.")
    pairs: Iterable[Pair] = [state.talents]
    if state.offer:
        tide = state.talents[1]
        pairs = [(ember, tide) for ember in state.offer] if tide else permutations(state.offer, 2)
    if all(has_room(replace(state, talents=pair)) for pair in pairs):
        return None
    return msg("The builders still to be placed have no squares that their talent allows.")


def _out_of_turn(state: SpiresState) -> Words | None:
    (first, second), placer = state.placing_order, state.placer
    if placer == first and (state.builders[second] or (state.side != first and not state.offer)):
        return plural(
            "{guild} needs {count} builder, and places it before {rival} places any.",
            "{guild} needs {count} builders, and places them all before {rival} places any.",
            state.talent_of(first).builders,
            guild=_GUILDS[first],
            rival=_GUILDS[second],
        )
    if placer == second != state.side:
        return msg(
            "{guild} has builders to place, so the side to move is {side}.",
            guild=_GUILDS[second],
            side=SIDES[second],
        )
    return None


def _overbuilt(state: SpiresState) -> Words | None:
    for pieces, full, left in zip(_PIECES, state.ruleset.box, state.box or (), strict=False):
        if left < 0:
            return msg(
                "This position uses more pieces than the box holds ({pieces}: {used} of {full})."
                " To allow that, lift the limit on pieces with the flag 'unlimited'.",
                pieces=pieces,
                used=full - left,
                full=full,
            )
    return None


def _misdrafted(state: SpiresState) -> Words | None:
    if not state.offer:
        return None
    ember, tide = state.talents
    if any(state.builders):
        return msg("Talents are drafted before any builder is placed.")
    drafted = {*state.offer} if tide is None else {*state.offer, tide}
    picker = 1 if tide is None else 0
    if ember or state.side != picker or len(drafted) != 3 or len(state.offer) != 2 + picker:
        return msg(
            "In a draft Tide picks one of three different talents, then Ember one of the rest."
        )
    return next(filter(None, (refuse_pair(*two) for two in combinations(sorted(drafted), 2))), None)


def _misflagged(state: SpiresState) -> Words | None:
    placed, rival = state.stage == "play", state.talent_of(1 - state.side)
    if state.no_climb and not (placed and rival.climbing_ban):
        return msg(
            "The flag noclimb can follow only a turn by one of these talents: {talents}.",
            talents=one_of(talent.title for talent in TALENTS.values() if talent.climbing_ban),
        )
    verdict = state.verdict
    if verdict is None or verdict.reason in FORFEIT_REASONS:
        return None
    if verdict.winner == state.side or state.no_climb or not placed:
        return msg(
            "After a winning move, all builders must be placed, the loser must be the side to"
            " move, and the flag noclimb cannot be set."
        )
    if verdict.reason != CLIMBED:
        if rival.win is None or rival.win.reason != verdict.reason:
            return msg("The winner’s talent has no win of the kind {text}.", text=verdict.reason)
    elif all(state.heights[square] < TOP_LEVEL for square in state.builders[1 - state.side]):
        return msg("The winner has no builder on level 3, and no other way to win.")
    return None


_PROBLEMS = (
    _misplaced,
    _misremembered,
    _out_of_turn,
    _overbuilt,
    _misdrafted,
    _cramped,
    _misflagged,
)
