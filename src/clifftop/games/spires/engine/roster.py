"""Finds each talent's hooks from the rules' roster, compiles them, and links them into a search."""

import functools
import importlib
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from clifftop.engine.native.memory import Record
from clifftop.engine.native.pointers import is_callback, pointer_to
from clifftop.games.spires.engine.layout import SEARCH, new_search
from clifftop.games.spires.engine.movegen import generator, turns, wins
from clifftop.games.spires.engine.movegen.hooks import HOOKS, SHARED, Hook
from clifftop.games.spires.engine.movegen.position import NUMBER, Position
from clifftop.games.spires.rules.talents import FAMILY_OF, TALENTS

NAMES = (None, *TALENTS)  # by number
assert len(NAMES) <= NUMBER + 1


class Compiled(NamedTuple):
    """One talent, ready to link."""

    pointers: Mapping[str, int]  # by hook
    once_a_game: bool = False
    may_repeat: bool = False


def _pointer(function: Callable[..., Any], signature: Hook) -> int:
    examples = {"s": np.zeros(1, SEARCH)[0], "p": Position(0, 0, 0, 0, 0, 0, 0, 0, 0, 0)}
    arguments = (examples.get(word, 0) for word in signature.arguments.split())
    return pointer_to(function, examples.get(signature.result, 0), *arguments)


@functools.cache
def compile_shared() -> Mapping[str, int]:
    shared = generator.generate_with_talents, wins.winning_sites_by_hooks, turns.before_last_build
    return {each.__name__: _pointer(each, SHARED[each.__name__]) for each in shared}


def compile_module(module: ModuleType, once_a_game: bool = False) -> Compiled:
    pointers = {}
    for name, value in vars(module).items():
        # A hook that several talents share is imported under a name of its own, too.
        is_own_hook = is_callback(value) and value.__module__ == module.__name__
        if (is_own_hook and name not in HOOKS) or (name in HOOKS and not is_callback(value)):
            raise RuntimeError(
                f"{module.__name__}.{name} needs both @hook and a name from {', '.join(HOOKS)}."
            )
        if name in HOOKS:
            function = wins.for_each_site(value) if name == "can_win" else value
            pointers[name] = _pointer(function, HOOKS[name])
    return Compiled(pointers, once_a_game, getattr(module, "MAY_REPEAT", False))


@functools.cache
def compile_talent(name: str | None) -> Compiled:
    if name is None:
        return Compiled({})
    module = importlib.import_module(f"{__package__}.talents.{FAMILY_OF[name]}.{name}")
    return compile_module(module, TALENTS[name].keeps == "spent")


def numbers_in(p: Position) -> tuple[int, ...]:
    """Those of its two talents, the lower first. The base game has none."""
    return () if p.talent is None else tuple(sorted((p.talent & NUMBER, p.rival_talent & NUMBER)))


def link(record: Record, p: Position) -> None:
    """Readies `record` for the talents of `p`."""
    numbers = numbers_in(p)
    for number, rival in zip(numbers, reversed(numbers), strict=True):
        link_side(record, number, compile_talent(NAMES[number]), compile_talent(NAMES[rival]))
    record["keeps_state"] = any(record["tokens"][n] or record["once_a_game"][n] for n in numbers)


def link_side(record: Record, number: int, talent: Compiled, rival: Compiled) -> None:
    for name, pointer in compile_shared().items():
        record[name] = pointer
    for name in HOOKS:
        record[name][number] = talent.pointers.get(name, 0)
    is_bound = any(HOOKS[name].binds_rival for name in rival.pointers)
    asks_hooks = is_bound or any(HOOKS[name].changes_rules for name in talent.pointers)
    record["is_bound"][number], record["asks_hooks"][number] = is_bound, asks_hooks
    record["wins_plainly"][number] = not asks_hooks and "can_win" not in talent.pointers
    record["once_a_game"][number] = talent.once_a_game
    record["may_repeat"][number] = talent.may_repeat or "slide" in rival.pointers


def linked_search(p: Position) -> Record:
    record = new_search()
    link(record, p)
    return record
