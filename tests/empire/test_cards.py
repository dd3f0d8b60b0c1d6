import pytest

from clifftop import IllegalMove, InvalidInput, Result
from clifftop.core.messages import ENGLISH
from clifftop.games import GAMES
from clifftop.games.empire.rules import RULESETS
from clifftop.games.empire.rules.cards import by_colour
from tests.empire.positions import arranged, kinds, towers_of
from tests.kit import played

# Ember's 0,0a touches 1,0a, 0,-1c and the boost on -1,0a. 0,-2a is far away.
BASE = "0,-2a:1:3 0,0a:0:1 1,0a:1:1"


def test_each_deck_has_twenty_cards():
    assert list(map(len, by_colour(RULESETS[1].cards))) == [20] * 3


@pytest.mark.parametrize(
    ("card", "target", "towers"),
    [
        ("y.scaffold", "0,0a", "0,-2a:1:3 0,0a:0:3 1,0a:1:1"),
        ("y.settle", "0,-1c", "0,-2a:1:3 0,-1c:0:1 0,0a:0:1 1,0a:1:1"),
        ("y.outpost", "0,-2b", "0,-2a:1:3 0,-2b:0:1 0,0a:0:1 1,0a:1:1"),
        ("r.topple", "0,-2a", "0,-2a:1:2 0,0a:0:1 1,0a:1:1"),
        ("r.topple", "1,0a", "0,-2a:1:3 0,0a:0:1"),
        ("r.raze", "1,0a", "0,-2a:1:3 0,0a:0:1"),
        ("r.seize", "1,0a", "0,-2a:1:3 0,0a:0:1 1,0a:0:1"),
    ],
)
def test_an_action_card_has_its_effect_and_goes_on_its_pile(card, target, towers):
    after = arranged(BASE, card).play(f"play {card[2:]} {target}")
    assert (towers_of(after), after.hand(0), kinds(sum(after.piles, ()))) == (
        towers,
        (),
        [card[2:]],
    )


@pytest.mark.parametrize(
    ("card", "target"),
    [
        ("y.scaffold", "1,0a"),
        ("y.settle", "0,-2b"),
        ("y.outpost", "1,0a"),
        ("r.topple", "0,0a"),
        ("r.raze", "0,-2a"),
    ],
)
def test_a_wrong_target_is_refused_with_the_cards_words(card, target):
    with pytest.raises(IllegalMove, match="cannot be aimed"):
        arranged(BASE, card).play(f"play {card[2:]} {target}")


def test_scaffold_stops_at_level_3_and_raze_takes_a_whole_tower():
    state = arranged("0,0a:0:2 1,0a:1:3 0,-2a:1:1", "y.scaffold r.raze")
    assert towers_of(played(state, "play scaffold 0,0a", "play raze 1,0a")) == "0,-2a:1:1 0,0a:0:3"


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("y.scaffold", "level 3"),
        ("r.seize", "level-1"),
        ("b.pickpocket", "holds a card"),
        ("b.ward", "aimed at you"),
    ],
)
def test_a_card_with_no_target_cannot_be_played_and_says_why(card, words):
    state = arranged("0,0a:0:3 1,0a:1:2", card)
    assert state.moves() == ["end"]
    assert words in str(
        GAMES["empire"].presenter.scene(state, 0)["unplayable"][str(state.hand(0)[0])]
    )


def test_survey_discovers_and_the_phase_goes_on():
    after = played(arranged(BASE, "b.survey"), "play survey", "lay 0,1 0")
    assert (len(after.land.tiles), after.moves()) == (6, ["end"])


def test_pickpocket_takes_a_card_that_only_the_two_are_told():
    state = arranged(BASE, "b.pickpocket", "r.raze", players=3)
    after, describe = state.play("play pickpocket 1"), GAMES["empire"].presenter.describe
    assert (kinds(after.hand(0)), after.hand(1)) == (["raze"], ())
    told = [
        "Raze" in describe(state, "play pickpocket 1", after, seat).text.render(ENGLISH)
        for seat in (0, 1, 2, None)
    ]
    assert told == [True, True, False, False]


def test_a_card_held_in_two_colours_must_be_named_in_full():
    with pytest.raises(InvalidInput, match="two colours"):
        arranged(BASE, "y.topple r.topple").play("play topple 1,0a")


@pytest.mark.parametrize(
    ("hand", "answers"), [("b.ward", ["allow", "ward"]), ("b.survey", ["allow"])]
)
def test_whoever_holds_a_blue_card_is_asked(hand, answers):
    asked = arranged(BASE, "r.raze", hand).play("play raze 1,0a")
    assert (asked.to_move, asked.moves(), towers_of(asked)) == (1, answers, BASE)
    assert GAMES["empire"].presenter.forced_move(asked) is None
    assert towers_of(asked.play("allow")) == "0,-2a:1:3 0,0a:0:1"


def test_with_open_hands_only_the_holder_of_a_ward_is_asked():
    forced = [
        GAMES["empire"].presenter.forced_move(
            arranged(BASE, "r.raze", hand).play("play raze 1,0a"), True
        )
        for hand in ("b.ward", "b.survey")
    ]
    assert forced == [None, "allow"]


def test_a_ward_is_not_answered_and_both_cards_are_spent():
    after = played(
        arranged(BASE, "b.pickpocket b.ward", "b.ward y.settle"), "play pickpocket 1", "ward"
    )
    assert (after.to_move, kinds(after.hand(1)), kinds(after.piles[1])) == (
        0,
        ["settle"],
        ["pickpocket", "ward"],
    )


def test_above_five_cards_a_warder_discards_down_to_five_keeping_the_ward():
    state = played(arranged(BASE, "r.raze", "b.ward" + " y.scaffold" * 6), "play raze 1,0a", "ward")
    assert (state.to_move, state.moves()) == (1, ["discard yellow scaffold"])
    after = played(state, "discard scaffold", "discard scaffold")
    assert (after.to_move, len(after.hand(1)), towers_of(after)) == (0, 4, BASE)


@pytest.mark.parametrize(
    ("card", "towers"),
    [
        ("y.windfall", "0,-1a:0:1 0,0a:0:3 1,0a:1:1"),
        ("y.tremor", "0,-1a:0:1 0,0a:0:1 1,0a:1:1"),
        ("r.landslide", "0,-1a:0:1 1,0a:1:1"),
    ],
)
def test_an_instant_falls_on_its_drawer_and_no_ward_stops_it(card, towers):
    state = arranged("0,0a:0:2 0,-1a:0:1 1,0a:1:1", "b.ward", top=card, phase="action")
    drawn = state.play("draw yellow" if card[0] == "y" else "draw red")
    assert all(move.startswith("resolve") for move in drawn.moves())
    assert drawn.view(1)["instants"]
    assert towers_of(drawn.play(f"resolve {card[2:]} 0,0a")) == towers


def test_flood_discards_a_chosen_card_and_does_nothing_to_an_empty_hand():
    pieces = {"top": "b.flood", "phase": "action"}
    after = played(
        arranged("0,-2a:0:1 1,0a:1:1", "y.settle r.raze", **pieces),
        "draw blue",
        "resolve flood raze",
    )
    assert kinds(after.hand(0)) == ["settle"]
    assert arranged("0,-2a:0:1 1,0a:1:1", **pieces).play("draw blue").moves() == ["end"]


def test_a_resolved_instant_joins_its_pile_when_the_turn_ends():
    state = played(
        arranged(BASE, top="y.windfall", phase="action"), "draw yellow", "resolve windfall 0,0a"
    )
    assert (state.piles[0], kinds(state.play("end").piles[0])) == ((), ["windfall"])


def test_a_fifth_tall_tower_crowns_at_once_with_nothing_left_to_resolve():
    towers = "0,0a:0:3 -1,0a:0:3 0,-1a:0:3 0,-1b:0:3 0,-1c:0:2 1,0a:1:1"
    after = played(arranged(towers, top="y.windfall y.tremor"), "end", "resolve windfall 0,-1c")
    assert (after.result, after.instants) == (Result(0, "crowned"), ())
