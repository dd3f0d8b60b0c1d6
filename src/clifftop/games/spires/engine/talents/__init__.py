"""Chooses each talent's compiled rules by its number, which is its place in the roster from 1.

A talent's module has what differs from the base game, out of: `generate` (its stances), `amend`
(which changes or adds to the ordinary stances) and `can_win`.
"""

from typing import Any

from clifftop.engine.native.jit import inline, inner
from clifftop.engine.native.memory import Record
from clifftop.games.spires.engine import stances
from clifftop.games.spires.engine.position import Position
from clifftop.games.spires.engine.talents import (
    acrobat,
    courier,
    mason,
    planner,
    porter,
    roofer,
    runner,
    smith,
    trader,
    warden,
)

TRADER, COURIER, WARDEN, ROOFER, MASON, SMITH, RUNNER, PORTER, ACROBAT, PLANNER = range(1, 11)


@inner
def _talented_stances(s: Record, start: int, p: Position) -> int:
    if p.talent == COURIER:
        return courier.generate(s, start, p)
    if p.talent == RUNNER:
        return runner.generate(s, start, p)
    if p.talent == ACROBAT:
        return acrobat.generate(s, start, p)
    end = stances.generate(s, start, p)
    if p.talent == TRADER:
        return trader.generate(s, end, p)
    if p.talent == WARDEN:
        return warden.amend(s, start, end, p)
    if p.talent == ROOFER:
        return roofer.generate(s, end, p)
    if p.talent == MASON:
        return mason.amend(s, start, end, p)
    if p.talent == SMITH:
        return smith.amend(s, start, end, p)
    if p.talent == PORTER:
        return porter.generate(s, end, p)
    if p.talent == PLANNER:
        return planner.generate(s, end, p)
    return end


@inline
def _talented_can_win(p: Position) -> bool:
    if p.talent == TRADER:
        return trader.can_win(p)
    if p.talent == COURIER:
        return courier.can_win(p)
    if p.talent == PORTER:
        return porter.can_win(p)
    if p.talent == ACROBAT:
        return acrobat.can_win(p)
    return stances.can_win(p)


# Numba drops the dead branch of `is None` only for an argument, hence these two pairs.


@inline
def _stances_of(s: Record, at: int, p: Position, talent: Any) -> int:
    if talent is None:
        return stances.generate(s, at, p)
    return _talented_stances(s, at, p)


@inline
def generate(s: Record, at: int, p: Position) -> int:
    """Writes the mover's stances from index `at`, and returns where they end."""
    return _stances_of(s, at, p, p.talent)


@inline
def _can_win_with(p: Position, talent: Any) -> bool:
    if talent is None:
        return stances.can_win(p)
    return _talented_can_win(p)


@inline
def can_win(p: Position) -> bool:
    """Whether the mover has a winning move."""
    return _can_win_with(p, p.talent)
