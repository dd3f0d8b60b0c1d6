import pytest

from clifftop import Result
from clifftop.games.spires.rules import parse
from tests.spires.talents.kit import CLIMBED, builders, level, position, refusal, talents


def test_a_gatekeeper_stops_the_matchmaker_but_not_the_trapper():
    assert not position("a3,b1 c5,e5", "matchmaker,gatekeeper", a3=1, a2=1).winning_moves()
    state = position("a2,c3 b3,e5", "trapper,gatekeeper", a2=2, a3=3)
    assert state.play("a2-a3").result == Result(0, "trapped")


def test_a_miners_step_down_bans_climbing_for_one_turn():
    state = position("b2,e1 d4,e5", "miner,-", b2=1, d4=2, d5=3)
    assert "Miner moved down" in refusal(state.play("b2-b3+b2"), "d4-d5")
    assert not state.play("e1-e2+e1").no_climb


def test_a_drover_makes_the_rival_climb_even_instead_of_winning():
    state = position("b2,e1 a5,e5", "acrobat,drover", b2=2, e2=1)
    assert "Drover makes you move up" in refusal(state, "b2-b3")
    assert {move[:5] for move in state.moves()} == {"e1-e2"}


def test_any_one_step_up_satisfies_a_drover():
    state = position("b2,e1 a5,e5", "courier,drover", b2=1, d4=1)
    assert state.play("b2-c3-d4+d3").result is None
    assert "Drover" in refusal(state, "b2-c3+c4")


def test_a_once_a_game_power_obeys_the_drovers_duty_but_does_not_create_it():
    assert "e1-e2+e1" in position("b2,e1 a5,e5", "stiltwalker,drover", c3=2).moves()
    assert "Drover" in refusal(position("b2,e1 a5,e5", "smuggler,drover", c3=1), "@a1+a2")


def test_an_apothecary_stops_the_highest_builder_unless_another_is_as_high():
    assert "highest builder" in refusal(position("b2,e1 a5,e5", "-,apothecary", b2=1), "b2-b3+b2")
    assert "b2-b3+b2" in position("b2,e1 a5,e5", "-,apothecary", b2=1, e1=1).moves()


def test_an_apothecary_blocks_a_lone_builder():
    assert position("b2 a5,e5", "recruiter,apothecary", c3=1).result == Result(1, "blocked")


def test_a_sleeping_builder_may_still_build():
    assert level(position("b2,e1 a5,e5", "runner,apothecary", b2=1).play("b2+a1"), "a1") == 1


@pytest.mark.parametrize(("name", "wins"), [("-", []), ("angler", ["c3-d4"])])
def test_a_win_must_end_beside_the_minstrel_except_the_anglers(name, wins):
    assert position("c3,e1 a5,b2", f"{name},minstrel", c3=2, d4=3).winning_moves() == wins


def test_a_minstrel_is_judged_after_forcing_and_before_removing():
    assert "Minstrel" in refusal(position("c3,e1 a5,b2", "angler,minstrel"), "c3-d4+d5")
    assert position("c3,e1 a5,b2", "angler,minstrel").play("c3-d4@b2+d5").result is None
    assert builders(position("b3,e1 a2,d3", "lancer,minstrel").play("b3-c3+c4")) == "c3,e1 a2"


def test_runners_pass_each_other_to_stay_beside_a_minstrel():
    # The ground is one diagonal, with a siding on b4. Only the builder on b2 is bound.
    state = parse("11110/10101/11011/10111/01111 b2,c3 a2,e4 e runner,minstrel")
    assert "Minstrel" in refusal(state, "c3-d4,b2-c3+b2")
    assert "c3-b4,b2-d4,b4-c3+b2" in state.moves()


def test_an_inspector_allows_caps_but_no_tiers_beside_it():
    assert "Inspector" in refusal(position("b2,e1 a5,d4", "-,inspector"), "b2-b3+c3")
    assert "b2-b3+c3" in position("b2,e1 a5,d4", "-,inspector", c3=3).moves()
    assert "b2-b3^c3" in position("b2,e1 a5,d4", "roofer,inspector").moves()
    assert "Inspector" in refusal(position("b2,e1 a5,d4", "scaffolder,inspector"), "b2-c3+c3")


def test_a_slide_stops_at_higher_ground_and_follows_only_a_step_that_does_not_win():
    after = position("a1,e1 a5,e5", "-,polisher", a1=1, b2=1, d4=1).play("a1-b2+c4")
    assert builders(after) == "c3,e1 a5,e5"
    won = position("a1,e1 a5,e5", "-,polisher", a1=2, b2=3).play("a1-b2")
    assert (won.result, builders(won)) == (CLIMBED, "b2,e1 a5,e5")


def test_a_slide_is_no_step_down():
    heights = {"a1": 2, "b2": 2}
    assert not position("a1,e1 a5,e5", "miner,polisher", **heights).play("a1-b2+d3").no_climb
    assert "a1-b2" not in position("a1,e1 a5,e5", "acrobat,polisher", **heights).winning_moves()


def test_only_a_weavers_marked_builder_steps_straight():
    state = position("b2,d2 a5,e5", "weaver[b2],-")
    assert "unmarked" in refusal(state, "d2-d3+d4")
    assert "Weaver lets you move only diagonally" in refusal(state.play("b2-b3+b2"), "a5-a4+a5")


def test_a_mark_follows_a_winning_step_and_goes_with_a_removed_builder():
    assert (
        talents(position("b2,d2 a5,e5", "weaver[b2],-", b2=2, b3=3).play("b2-b3")) == "weaver[b3],-"
    )
    assert talents(position("b2,e1 d4,e5", "lancer,weaver[d4]").play("b2-c3+c4")) == "lancer,weaver"
