"""Holds the compiled move generator, and its tests for a win, to the rules."""

import functools
from collections import Counter
from dataclasses import replace
from itertools import filterfalse

import numba
import pytest

from clifftop.core.bots import Budget
from clifftop.core.errors import InvalidInput
from clifftop.engine.native.transposition import WIN
from clifftop.games.spires import engine
from clifftop.games.spires.engine import counting, roster
from clifftop.games.spires.engine.bridge import move_reaching, position_of, state_after
from clifftop.games.spires.engine.movegen.generator import generate
from clifftop.games.spires.engine.movegen.listing import play
from clifftop.games.spires.engine.movegen.wins import can_win
from clifftop.games.spires.engine.search import picker
from clifftop.games.spires.rules import parse
from clifftop.games.spires.rules.board import Box
from clifftop.games.spires.rules.rulesets import FIRST_RULESET
from clifftop.games.spires.rules.squares import SQUARES
from tests.kit import reference, rng
from tests.spires.positions import ROSTER, crowded_position, rivals_of, talent_counts


@numba.njit
def sees_a_win(s, p):
    return can_win(s, p)


@numba.njit
def list_safe_turns(s, p, ply, floor, enough):
    turns = picker.start(s, ply, ply, ply)
    turns.next_prefix, turns.prefixes_end = generate(s, p, ply)
    picker.list_turns(s, p, ply, floor, enough)
    return turns.turns_end


@functools.cache
def searcher_by(network):
    state = parse(f"00000/00000/00000/00000/00000 a1,a2 b1,b2 e {network},-")
    return engine.searcher_for(state, Budget(None, 1))


def record_for(state):
    searcher = searcher_by("mason" if any(state.talents) else "-")
    searcher.pairing.fit(position_of(state))
    return searcher.record


def pieces(state):
    return state.heights, state.caps, state.builders, state.memories, state.no_climb


def assert_same_turns(state):
    position = position_of(state)
    record = roster.linked_search(position)
    outcomes = counting.outcomes(record, position)
    if record["may_repeat"].any():
        outcomes = set(outcomes)
    # The rules lift a ban on climbing when the game ends. The engine never reads it again.
    outcomes = [(child._replace(no_climb=0) if ends else child, ends) for child, ends in outcomes]
    ours = Counter((pieces(state_after(state, child)), ends) for child, ends in outcomes)
    theirs = Counter((pieces(child), bool(child.verdict)) for child in state.children().values())
    assert ours == theirs, str(state)


def lofty_position(chance, talents):
    """Most squares are high, so that wins and near misses of every kind are common."""
    state = crowded_position(chance, talents)
    levels = chance.choice(((0, 1, 2, 2, 3), (1, 2, 3, 3), (0, 1, 1, 2, 2, 2, 3)))
    heights = [chance.choice(levels) for _ in SQUARES]
    for square in state.caps:
        heights[square] = 3
    return replace(state, heights=tuple(heights), unlimited=True)


def narrowed(chance, state):
    """With more caps, until it has few enough turns for the rules to list them quickly."""
    taken = {*state.builders[0], *state.builders[1], *state.caps}
    taken |= state.memories[0].squares | state.memories[1].squares
    low = [at for at in SQUARES if at not in taken and state.heights[at] < 3]
    chance.shuffle(low)
    while low and len(state.caps) < FIRST_RULESET.box[-1] and engine.perft(state, 1) > 400:
        state = replace(state, caps=state.caps | {low.pop()})
    return state


def is_counted_out(state):
    return any(state.talent_of(seat).wins_on(state.turn().board) for seat in (0, 1))


def pairings_of(talent):
    """Those in which it is to move."""
    return [(talent, rival) for rival in rivals_of(talent)]


@pytest.mark.parametrize(
    "case", reference("spires-counts") + talent_counts(), ids=lambda case: case["position"]
)
def test_the_reference_counts(case):
    state, depths = parse(case["position"]), range(1, len(case["counts"]) + 1)
    assert [engine.perft(state, depth) for depth in depths] == case["counts"]


@pytest.mark.parametrize("case", reference("spires-rulings"), ids=lambda case: case["ruling"])
def test_the_rulings(case):
    assert_same_turns(parse(case["position"]))


@pytest.mark.parametrize("talent", ROSTER)
def test_its_turns_are_the_rules_in_every_pairing_with_the_box_and_without(talent):
    chance = rng(str(talent))
    for talents in pairings_of(talent):
        assert_same_turns(narrowed(chance, lofty_position(chance, talents)))
        is_nearly_empty = chance.random() < 2 / 3
        assert_same_turns(narrowed(chance, crowded_position(chance, talents, is_nearly_empty)))


@pytest.mark.parametrize("talent", ROSTER)
def test_a_win_is_seen_exactly_when_the_rules_have_one(talent):
    chance, answers = rng(str(talent)), set()
    for talents in pairings_of(talent):
        boxed = crowded_position(chance, talents, nearly_empty_box=True)
        record = roster.linked_search(position_of(boxed))
        states = boxed, *(lofty_position(chance, talents) for _ in range(3))
        for state in filterfalse(is_counted_out, states):
            answers.add(wins := bool(state.winning_moves()))
            assert sees_a_win(record, position_of(state)) == wins, str(state)
    assert answers == {False, True}


@pytest.mark.parametrize("talent", ROSTER)
def test_the_search_lists_exactly_the_turns_that_hand_over_no_win(talent):
    chance = rng(str(talent))
    for rival in chance.choices(rivals_of(talent), k=4):
        states = (lofty_position(chance, (rival, talent)) for _ in range(1000))
        state = narrowed(chance, next(state for state in states if not state.winning_moves()))
        record, position = record_for(state), position_of(state)
        turns = record["turns"][: list_safe_turns(record, position, 0, -WIN, WIN)].tolist()
        ours = {pieces(state_after(state, play(record, position, turn)[0])) for turn in turns}
        children = state.children().values()
        safe = [child for child in children if not child.verdict and not child.winning_moves()]
        assert ours == set(map(pieces, safe)), str(state)


@pytest.mark.parametrize("box", [Box(0, 0, 0, 0), Box(4, 2, 1, 0), Box(5, 1, 1, 300)])
@pytest.mark.parametrize("talents", ["-,-", "mason,roofer"])
def test_the_box_is_the_rulesets(box, talents):
    heights = "00000/00130/01000/00100/00000" if any(box) else "/".join(["00000"] * 5)
    state = parse(f"{heights} b4,d2 b2,e4 e {talents}")
    changed = replace(state, ruleset=replace(FIRST_RULESET, box=box))
    assert len(changed.children()) < len(state.children())
    assert_same_turns(changed)


def test_a_count_with_too_many_turns_is_refused():
    state = parse("00000/00000/00000/00000/00000 b4,d2 a1,e5 e banker[40],- unlimited")
    with pytest.raises(InvalidInput, match="too many turns"):
        engine.perft(state, 1)


def test_a_count_has_more_room_than_a_search():
    # The one step, a1-b2, leaves six squares that each take from none to four pieces.
    state = parse("00000/00000/00000/40044/04040 a1,e1 e4,e5 e banker[40],- unlimited")
    assert engine.perft(state, 1) == 5**6


def test_a_warden_s_climb_that_completes_the_rival_s_count_has_a_spelling():
    state = parse("12222/33342/22210/02114/40402 d1,d2 c5,e1 e warden,surveyor unlimited")
    position = position_of(state)
    outcomes = counting.outcomes(roster.linked_search(position), position)
    climbs = [child for child, ends in outcomes if ends and child.no_climb]
    assert climbs and all(state.play(move_reaching(state, c)).result.winner == 1 for c in climbs)
