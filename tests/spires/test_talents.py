"""Rulings of single talents that their counts do not show."""

import json
import re

import pytest

import clifftop
from clifftop import Result
from clifftop.core.messages import Reader
from clifftop.core.state import MANY_MOVES
from clifftop.core.steps import LATER, choice_after, path_of, steps_as_json, taken
from clifftop.games import GAMES
from clifftop.games.spires.rules import parse
from tests.kit import played

SPIRES = GAMES["spires"]
FLAT = "00000/00000/00000/00000/00000"
OPEN = f"{FLAT} b4,d2 b2,d4 e"
RICH = f"{OPEN} banker[40],-"
FOUR_SPIRES = "44440/00000/00300/00000/00000 b2,e1 a1,d4"


def told(state, move):
    entry = SPIRES.presenter.describe(state, move, state.play(move), None)
    return Reader(names=("Ann", "Bob")).read(entry.text)


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (f"{OPEN} lamplighter,-", "b4-c3-c4+c5", "only after a move onto the rim"),
        (f"{FLAT} a1,b4,d2 b2,d4 e foreman,-", "b4-b5+a5", "did not move"),
        (f"{OPEN} banker[1],-", "b4-c3+c4+c4+c4", "no more builds"),
        (f"{OPEN} thatcher[d2],-", "b4-b5^a5", "only beside its marked builder"),
        (f"{OPEN} thatcher[d2],-", "b4-b5+e1", "only caps"),
        ("00000/00000/32000/00000/00000 b3,e1 a5,e5 e -,gatekeeper", "b3-a3", "by a build"),
        (f"{OPEN} -,-", "b4-c3+c4@c4", "cannot be used"),
    ],
)
def test_a_forbidden_move_gets_its_rule(position, move, words):
    with pytest.raises(clifftop.IllegalMove, match=words):
        parse(position).play(move)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (f"{OPEN} banker,morpheus", "Only one side may have the talent Banker"),
        (f"{OPEN} banker[many],-", "whole number"),
        (f"{OPEN} banker[-1],-", "whole number"),
        (f"{OPEN} banker[1][2],-", "no talent"),
        (f"{OPEN} mason[2],-", "keeps nothing"),
        (f"{OPEN} -[2],-", "keeps nothing"),
        (f"{OPEN} thatcher[b2],-", "needs a builder of Ember’s"),
        (f"{OPEN} foreman,-", "Ember needs 3 builders"),
        (f"{FLAT} a1,b4,d2 b2,d4 e -,-", "Ember has only 2 builders"),
        (f"{FLAT} b4,d2 b2,d4 t mason,- won:e", "no other way to win"),
        (f"{FLAT} b4,d2 b2,d4 t acrobat,- won:e counted", "no win of the kind"),
    ],
)
def test_an_impossible_position_is_refused(position, words):
    with pytest.raises(clifftop.InvalidInput, match=words):
        parse(position)


def test_a_talents_state_is_written_in_one_way():
    assert str(parse(f"{OPEN} Morpheus [ 0 ], selene[ B2]")) == f"{OPEN} banker,thatcher[b2]"


@pytest.mark.parametrize(
    ("position", "move", "text"),
    [
        (f"{OPEN} -,-", "b4-c3+c4", "Ann moved from b4 to c3 and built level 1 on c4."),
        (
            f"{OPEN} lamplighter,-",
            "b4-a4-a3-b3+c3",
            "Ann moved from b4 to b3 by way of a4 and a3. Ann built level 1 on c3.",
        ),
        (f"{OPEN} banker[1],-", "b4-c3", "Ann moved from b4 to c3. Ann has 2 builds saved."),
        (
            f"{OPEN} banker[3],-",
            "b4-c3+c4+b3+c2+c4",
            "Ann moved from b4 to c3. Ann built level 1 on b3 and c2. Ann built level 2 on c4.",
        ),
        (
            f"{FOUR_SPIRES} e -,surveyor",
            "b2-b3+c3",
            "Ann moved from b2 to b3 and capped c3."
            " The Surveyor counted five complete spires. Bob won.",
        ),
    ],
)
def test_the_log_tells_the_whole_turn(position, move, text):
    assert told(parse(position), move) == text


def test_a_lamplighter_may_go_round_for_ever_and_its_taps_leave_the_loops_out():
    state = parse(f"{OPEN} lamplighter,-")
    move = "b4" + "-a4-a3" * 20 + "+a2"
    assert state.play(move) == state.play("b4-a3+a2")
    taps = []
    for step in path_of(SPIRES.presenter.steps(state, 0), move):
        taps = taken(taps, step)
    assert "".join(tap.text for tap in taps) == "b4-a4-a3+a2"


def test_a_foreman_places_three_builders_and_undo_takes_them_back_together():
    states = [clifftop.new("spires", talents="foreman,-")]
    for square in ("a1", "b1", "c1"):
        states.append(states[-1].play(square))
    assert [state.to_move for state in states] == [0, 0, 0, 1]
    assert [SPIRES.presenter.undo_passes(at, states[3]) for at in states[:3]] == [False, True, True]


def test_the_mark_goes_to_the_first_builder_and_follows_it_when_it_is_swapped():
    state = played(clifftop.new("spires", talents="trader,thatcher"), "a1", "b2", "c3", "a5")
    assert state.view(None)["memories"] == ["", "c3"]
    assert state.play("b2-c3+c4").view(None)["memories"] == ["", "b2"]


def test_whoever_builds_the_fifth_spire_the_surveyor_wins():
    theirs, ours = parse(f"{FOUR_SPIRES} e -,surveyor"), parse(f"{FOUR_SPIRES} e surveyor,-")
    assert str(theirs.play("b2-b3+c3")).endswith(" e -,surveyor won:t")
    assert theirs.play("b2-b3+c3").result == Result(1, "counted")
    assert str(SPIRES.presenter.warning(theirs, "b2-b3+c3")) == "This loses you the game."
    assert "can build on c3 and win" in str(SPIRES.presenter.warning(theirs, "b2-b1+c1"))
    assert SPIRES.presenter.missed_win(ours, "b2-b1+c1") in ours.winning_moves()
    for seed in range(10):
        easy = SPIRES.bot("easy", seed)
        assert theirs.play(easy.choose(theirs)).result is None
        assert ours.play(easy.choose(ours)).result == Result(0, "counted")


def test_a_count_overrides_the_rivals_climb_but_not_the_surveyors_own():
    position = "44444/00000/00300/02000/00000 b2,e1 a1,d4 e"
    assert parse(f"{position} -,surveyor").play("b2-c3").result == Result(1, "counted")
    assert parse(f"{position} surveyor,-").play("b2-c3").result == Result(0, "climbed")


def test_a_winning_move_leaves_the_savings_as_they_were():
    after = parse("00000/00000/00300/02000/00000 b2,e1 a5,e5 e banker[2],-").play("b2-c3")
    assert "banker[2]" in str(after)


def test_a_rich_banker_is_played_without_listing_its_turns():
    state = parse(f"{RICH} unlimited")
    move = "b4-c3" + "".join(f"+{at}" * 4 for at in ("c2", "b3", "d3", "b4", "c4"))
    after = state.play(move)
    assert (len(after.caps), after.memories[0].number) == (5, 21)
    assert state.move_to(after) == move
    assert len(state.some_moves()) == MANY_MOVES
    for level in ("random", "easy"):
        assert state.play(SPIRES.bot(level, 1).choose(state)).side == 1


def test_a_wall_of_many_builds_is_warned_of():
    state = parse("00000/00000/00000/00000/00000 b3,e5 a2,b1 t banker[12],- unlimited")
    assert "leave you with no move" in str(SPIRES.presenter.warning(state, "a2-a1+a2"))


def test_a_rich_bankers_taps_are_sent_in_small_parts():
    first, places = SPIRES.presenter.steps(parse(RICH), 0), []
    for _ in range(12):
        sent = steps_as_json(choice_after(first, places))
        assert len(json.dumps(sent, default=str)) < 150_000
        assert LATER not in [step.get("then") for step in sent[0]["steps"]]
        places.append(0)
    sent = steps_as_json(first)
    assert any(step.get("then") == LATER for choice in sent for step in choice["steps"])
    with pytest.raises(clifftop.InvalidInput, match="do not begin a move"):
        choice_after(first, [0, 99])


@pytest.mark.parametrize("name", ["courier", "mason", "runner", "planner", "lamplighter", "banker"])
def test_an_ordinary_turn_is_sent_whole(name):
    sent = steps_as_json(SPIRES.presenter.steps(parse(f"{OPEN} {name},-"), 0))
    assert not re.search(f'"then": {LATER}', json.dumps(sent, default=str))
