from dataclasses import replace
from datetime import date

import pytest

import clifftop
from benchmarks.empire import soak
from clifftop import IllegalMove, Result
from clifftop.games.empire import setup
from clifftop.games.empire.rules import RULESETS
from clifftop.games.empire.rules.land import Face, Space, Tile
from tests.empire.positions import arranged, cards, kinds, towers_of
from tests.kit import played, rng

BASE = "0,0a:0:1 1,0a:1:1"


def test_every_layout_has_a_space_for_each_player_and_no_boost():
    for ruleset in RULESETS.values():
        for name, _, players, *_ in ruleset.layouts:
            state = clifftop.new("empire", rules=ruleset.number, players=players, layout=name)
            assert len(state.moves()) == players
            assert not any(tile.face.boost for tile in state.land.tiles)
    stack = RULESETS[1].stack
    assert (len(stack), sum(face.boost for face in stack)) == (30, 10)


def test_first_towers_go_down_in_reverse_turn_order():
    state, seats = clifftop.new("empire", players=4, first=1), []
    for _ in range(4):
        seats.append(state.to_move)
        state = state.play(state.moves()[0])
    assert (seats, state.to_move, state.hands) == ([0, 3, 2, 1], 1, ((),) * 4)


def test_an_even_start_gives_the_second_of_two_a_survey():
    state = clifftop.new("empire", even_start=True, first=1)
    assert (kinds(state.hand(0)), len(state.decks[1])) == (["survey"], 19)
    with pytest.raises(clifftop.InvalidInput, match="two players"):
        clifftop.new("empire", even_start=True, players=3)


@pytest.mark.parametrize(
    ("birthdays", "today", "firsts"),
    [
        ([(6, 14), (6, 15), (6, 16)], date(2027, 6, 15), {1}),
        ([(1, 2), (12, 1), None], date(2027, 12, 2), {0}),
        ([(2, 29), (3, 1), (3, 2)], date(2027, 3, 1), {0, 1}),
        ([(2, 29), (3, 1)], date(2028, 2, 28), {0}),
        ([None, None, None], date(2027, 1, 1), {0, 1, 2}),
    ],
)
def test_the_soonest_birthday_goes_first_and_ties_go_by_lot(birthdays, today, firsts):
    assert {setup.settle({}, birthdays, today, rng(seed))["first"] for seed in range(30)} == firsts


def test_edges_belong_to_spaces_and_adjacency_follows_them():
    assert [Tile((0, 0), Face("red"), 1).space_at(edge).part for edge in range(6)] == [
        2,
        0,
        0,
        1,
        1,
        2,
    ]
    adjacent = arranged(BASE).land.adjacent[Space((0, 0), 0)]
    assert sorted(map(str, adjacent)) == ["-1,0a", "0,-1c", "1,0a"]


@pytest.mark.parametrize(
    ("face", "count"),
    [(Face("yellow", True), 1), (Face("blue"), 3), (Face("red"), 2), (Face("red", True), 6)],
)
def test_rotations_that_come_to_the_same_are_one_move(face, count):
    state = arranged(BASE, phase="action")
    state = replace(state, stack=(face, *state.stack)).play("discover")
    assert state.view(1)["revealed"] == face._asdict()
    assert len([move for move in state.moves() if move.startswith("lay 0,1 ")]) == count
    with pytest.raises(IllegalMove, match="space with your tower"):
        state.play("lay 2,0 0")


def test_the_three_actions_and_no_pass_while_one_is_possible():
    state = arranged(BASE, phase="action")
    assert state.moves() == ["draw yellow", "build 0,0a", "build -1,0a", "build 0,-1c", "discover"]
    with pytest.raises(IllegalMove, match="only when"):
        state.play("pass")


def test_an_empty_deck_is_reshuffled_from_its_pile_and_with_neither_there_is_a_pass():
    state = arranged("0,0a:0:3 1,0a:1:1", tiles=(), phase="action")
    drawn = replace(
        state, decks=((), *state.decks[1:]), piles=(tuple(cards("y.settle")), (), ())
    ).play("draw yellow")
    assert (kinds(drawn.hand(0)), drawn.piles[0]) == (["settle"], ())
    bare = replace(state, decks=((), *state.decks[1:]), stack=())
    assert (bare.moves(), bare.play("pass").moves()) == (["pass"], ["end"])


def test_the_hand_limit_holds_before_a_play_and_before_the_end():
    state = arranged(BASE, "y.scaffold " * 5 + "y.settle")
    assert all(move.startswith("discard") for move in state.moves())
    with pytest.raises(IllegalMove, match="over the hand limit of 5"):
        played(state, "discard settle", "discard scaffold")


def test_the_draw_phase_draws_all_first_and_a_hand_may_then_exceed_five():
    state = arranged(
        "0,0a:0:3 0,-1a:0:3 0,-2a:0:3 1,0a:1:1", "y.scaffold " * 5, top="y.tremor r.landslide"
    ).play("end")
    assert (len(state.hand(0)), kinds(state.instants)) == (6, ["landslide", "tremor"])
    after = played(state, "resolve landslide 0,-2a", "resolve tremor 0,0a")
    assert (after.to_move, len(after.hand(0))) == (1, 6)


def test_a_boost_draws_for_every_new_tower_but_not_for_a_level_or_a_seizure():
    assert len(arranged(BASE, phase="action").play("build -1,0a").hand(0)) == 1
    assert len(arranged(BASE, "y.outpost").play("play outpost -1,0a").hand(0)) == 1
    assert arranged("-1,0a:0:1 1,0a:1:1", phase="action").play("build -1,0a").hand(0) == ()
    assert arranged(f"{BASE} -1,0a:1:1", "r.seize").play("play seize -1,0a").hand(0) == ()


def test_at_beginner_a_final_tower_falls_to_level_1_and_is_then_safe():
    state = arranged(
        "0,0a:0:1 1,0a:1:3", "r.raze r.topple r.seize", top="y.tremor", difficulty="beginner"
    )
    after = state.play("play raze 1,0a")
    assert (towers_of(after), after.moves()) == (BASE, ["end"])
    assert replace(after, phase="action").play("draw yellow").moves() == ["end"]


def test_at_standard_you_lose_your_cards_and_may_start_again_or_be_asked_later():
    state = played(arranged(BASE, "r.seize", "y.settle"), "play seize 1,0a", "end")
    assert (state.to_move, state.hand(1), state.moves()[-1]) == (1, (), "decline")
    rebuilt = state.play("place -1,0a")
    assert (rebuilt.to_move, rebuilt.phase, len(rebuilt.hand(1))) == (1, "action", 1)
    assert played(state, "decline", "build 0,0a", "end").phase == "rebuild"


def test_with_no_vacant_space_you_discover_anywhere_and_build_on_that_tile():
    state = played(arranged(BASE, "r.seize", tiles=()), "play seize 1,0a", "end")
    assert state.moves() == ["discover", "decline"]
    assert played(state, "discover", "lay -1,0 0").moves() == ["place -1,0a"]
    stranded = played(
        replace(arranged(BASE, "r.seize", tiles=()), stack=()), "play seize 1,0a", "end"
    )
    assert (stranded.to_move, stranded.round) == (0, 2)


def test_losing_your_final_tower_in_your_own_turn_ends_it():
    state = replace(arranged(BASE, "y.settle"), instants=tuple(cards("y.tremor y.windfall")))
    after = state.play("resolve tremor 0,0a")
    assert (after.to_move, kinds(after.piles[0])) == (1, ["settle", "tremor", "windfall"])


def test_at_hardcore_you_are_out_and_the_last_player_wins():
    three = arranged(
        f"{BASE} 0,1a:2:1", "r.raze r.topple", "y.settle", players=3, difficulty="hardcore"
    ).play("play raze 1,0a")
    assert (three.out, three.hand(1), three.play("end").to_move) == ({1}, (), 2)
    assert three.play("play topple 0,1a").result == Result(0, "survivor")


@pytest.mark.parametrize(("leaver", "next_seat"), [(0, 1), (1, 0)])
def test_no_question_waits_on_a_player_who_leaves(leaver, next_seat):
    asked = arranged(f"{BASE} 0,1a:2:1", "r.raze", "b.ward", players=3).play("play raze 1,0a")
    after = asked.forfeit(leaver, "time")
    assert (after.to_move, after.attack, after.towers_of(leaver), after.hand(leaver)) == (
        next_seat,
        None,
        [],
        (),
    )


def test_a_turned_up_tile_is_not_lost_when_its_player_leaves():
    state = arranged(f"{BASE} 0,1a:2:1", players=3, phase="action")
    assert sorted(state.play("discover").forfeit(0).stack) == sorted(state.stack)


@pytest.mark.parametrize(
    ("towers", "winner"),
    [("0,0a:0:3 1,0a:1:2 0,-1a:1:2", 0), ("0,0a:0:1 1,0a:1:2", 1), (BASE, None)],
)
def test_after_100_rounds_tall_towers_decide_and_then_levels(towers, winner):
    assert arranged(towers, round=100, active=1).play("end").result == Result(winner, "rounds")


def test_random_games_over_all_options_end_with_every_card_and_tile():
    assert {"crowned", "survivor"} <= {soak.play(seed) for seed in range(150)}
