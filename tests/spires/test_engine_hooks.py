"""Tries the hooks that no talent of the roster needs, on talents that exist only here.

Each class stands for a talent's module. They are held to the reference counts, and to the rules'
own trial talents.
"""

# ruff: noqa: N805

import re
from dataclasses import replace

import numpy as np
import pytest

from clifftop.engine.native.bits import lowest_bit
from clifftop.engine.native.jit import inline
from clifftop.games.spires.engine import counting, roster
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.layout import new_search
from clifftop.games.spires.engine.movegen.allowed import closed_squares
from clifftop.games.spires.engine.movegen.bitboards import BOARD, around, beyond, lowest
from clifftop.games.spires.engine.movegen.hooks import hook
from clifftop.games.spires.engine.movegen.position import (
    NUMBER,
    STATE_SHIFT,
    higher,
    in_reach,
    moved,
    state_of,
    with_state,
)
from clifftop.games.spires.engine.movegen.turns import WINS, details_of, mover_of, with_details
from clifftop.games.spires.engine.movegen.writing import put
from clifftop.games.spires.engine.nnue import files
from clifftop.games.spires.engine.searcher import Searcher
from clifftop.games.spires.rules import parse
from clifftop.games.spires.rules.squares import read_square
from clifftop.games.spires.rules.talents import TALENTS
from tests.kit import reference, rng
from tests.spires.networks import learners_value, searched_value
from tests.spires.positions import ROSTER, crowded_position, talents_in
from tests.spires.trial_talents import TRIALS

WINDS = {"n": 5, "ne": 6, "e": 1, "se": -4, "s": -5, "sw": -6, "w": -1, "nw": 4}
OFFSETS = np.array([0, *WINDS.values()])


@inline
def downwind(talent, builder):
    square = lowest_bit(builder) + OFFSETS[state_of(talent)]
    return 1 << square if square >= 0 else 0


class Polisher:
    @hook
    def slide(p, source, target, ground):
        while beyond(source, target) & ground & ~higher(p, target):
            source, target = target, beyond(source, target)
        return target


class Drover:
    @hook
    def required_steps(p, builder):
        return higher(p, builder)


class Minstrel:
    @hook
    def limit_stops(p, builder, rivals):
        return around(rivals) if builder & around(p.rivals) else BOARD


class Inspector:
    @hook
    def limit_tiers(p):
        return ~around(p.rivals)


@hook
def apply_details_as_state(p, prefix):
    return with_state(moved(p, prefix & BOARD, p.rivals), details_of(prefix))


class Miller:
    apply = apply_details_as_state

    @hook
    def reach(p, builder):
        return in_reach(p, builder) & ~downwind(p.talent, builder)

    @hook
    def limit_steps(p, builder):
        return ~downwind(p.rival_talent, builder)

    @hook
    def builds(s, start, end, p):
        at = end
        for index in range(start, end):
            for wind in range(1) if state_of(p.talent) else range(1, 9):
                at = put(s, at, with_details(s.prefixes[index], wind), s.sites[index])
        return at


class Sculptor:
    apply = apply_details_as_state

    @hook
    def closed(talent, to_rival):
        return state_of(talent)

    @hook
    def builds(s, start, end, p):
        at = end
        for index in range(start, end):
            prefix, taken = s.prefixes[index], p.caps | p.rivals | closed_squares(s, p)
            spots = around(mover_of(p, prefix)) & ~(prefix | taken)
            while spots:
                sites = s.sites[index] & ~(lowest(spots) & p.level_3)
                at = put(s, at, with_details(prefix, lowest(spots)), sites)
                spots &= spots - 1
        return at


class Stiltwalker:
    apply = apply_details_as_state

    @hook
    def reach(p, builder):
        if state_of(p.talent):
            return in_reach(p, builder)
        return around(builder) & ~(builder | (0 if builder & p.level_1 else p.level_3))

    @hook
    def builds(s, start, end, p):
        for index in range(start, end):
            prefix = s.prefixes[index]
            if not prefix & WINS and mover_of(p, prefix) & ~in_reach(p, p.own & ~prefix):
                s.prefixes[index] = with_details(prefix, 1)
        return end


KINDS = (Polisher, Drover, Minstrel, Inspector, Miller, Sculptor, Stiltwalker)
STAND_INS = {kind.__name__.lower(): kind for kind in KINDS}


def compiled(name):
    if name not in STAND_INS:
        return roster.compile_talent(None if name == "-" else name)
    for value in vars(STAND_INS[name]).values():
        # The cache would not notice a change in the engine, as this file is outside it.
        if hasattr(value, "_cache"):
            value._cache.disable()
    return roster.compile_module(STAND_INS[name], once_a_game=name == "stiltwalker")


def state_in(text):
    kept = text.partition("[")[2].removesuffix("]")
    if kept in WINDS:
        return list(WINDS).index(kept) + 1
    return 0 if not kept else 1 if kept == "used" else 1 << read_square(kept)


def cases():
    for case in reference("spires-more-talent-counts"):
        names = {*talents_in(case["position"])}
        if names & {*STAND_INS} and names <= {"-", *TALENTS, *STAND_INS}:
            yield pytest.param(case["position"], case["counts"], id=case["position"])


def counts_of(text, depth):
    # The rules read the position with a Mason in the place of each stand-in.
    state = parse(re.sub(rf"({'|'.join(STAND_INS)})(\[\w+\])?", "mason", text))
    names, written = state.by_side(talents_in(text)), state.by_side(text.split()[4].split(","))
    position, record = position_of(state), new_search()
    words = [position.talent, position.rival_talent]
    for side, name in enumerate(names):
        if name in STAND_INS:
            words[side] = NUMBER - side | state_in(written[side]) << STATE_SHIFT
        roster.link_side(record, words[side] & NUMBER, compiled(name), compiled(names[1 - side]))
    position = position._replace(talent=words[0], rival_talent=words[1])
    return [counting.perft(record, position, turns) for turns in range(1, depth + 1)]


@pytest.fixture
def trials(monkeypatch):
    for name, talent in TRIALS.items():
        monkeypatch.setitem(TALENTS, name, talent)


@pytest.mark.parametrize(("text", "counts"), list(cases()))
def test_the_reference_counts(text, counts):
    assert counts_of(text, len(counts)) == counts


@pytest.mark.parametrize("talent", ROSTER)
def test_it_obeys_every_way_of_binding_it(trials, talent):
    chance = rng(str(talent))
    for rival in sorted({*STAND_INS} & {*TRIALS}) * 2:
        # The rules do not say how a slide goes with these ways of moving.
        if (rival, talent) not in (("polisher", "runner"), ("polisher", "lamplighter")):
            state = crowded_position(chance, (talent, rival))
            assert counts_of(str(state), 1) == [len(state.children())], str(state)


@pytest.mark.parametrize("talent", ROSTER)
def test_it_plays_and_is_evaluated_with_a_lone_builder(trials, talent):
    # A Lancer may have removed the others. It changes nothing in its rival's turn.
    chance, network = rng(str(talent)), files.shipped("talents")
    state = crowded_position(chance, (talent, "lancer"))
    mark = state.memories[0].mark
    own = state.builders[0][:1] if mark is None else (mark,)
    state = replace(state, builders=(own, state.builders[1]))
    known = replace(state, talents=(talent, "mason"))
    position = position_of(known)
    assert counting.perft(roster.linked_search(position), position, 1) == len(state.children())
    value = searched_value(Searcher(network, transposition_bits=4), known)
    assert value == learners_value(network, known)


def test_a_misspelt_hook_is_refused():
    class Careless:
        @hook
        def limit_step(p, builder):
            return 0

    with pytest.raises(RuntimeError, match="limit_step needs both @hook and a name from"):
        roster.compile_module(Careless)
