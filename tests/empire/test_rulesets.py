"""Everything follows a state's own ruleset. test_engine.py holds the engine to the trial one."""

from dataclasses import replace

import pytest

import clifftop
from clifftop import IllegalMove, InvalidInput
from clifftop.adapters.pettingzoo import env
from clifftop.core.bots import Budget
from clifftop.core.records.reader import read_record
from clifftop.core.steps import path_of
from clifftop.games import GAMES
from clifftop.games.empire import encoding
from clifftop.games.empire.rules import RULESETS
from clifftop.games.empire.rules.effects import Effect
from tests.empire.positions import arranged, kinds, towers_of
from tests.empire.trial import TRIAL
from tests.kit import played, random_game, record_of, rng

EMPIRE = GAMES["empire"]
# Ember's 0,0a touches 1,0a and 0,-1c. 0,-2a is far away.
BASE = "0,-2a:1:2 0,0a:0:1 1,0a:1:3"


def test_a_game_is_set_up_by_its_ruleset(trial):
    state = clifftop.new("empire", rules=trial, players=3, first=2)
    assert [kinds(hand) for hand in state.hands] == [["scaffold"], ["crane"], []]
    assert (list(map(len, state.decks)), len(state.stack)) == ([20, 14, 21], 33)
    assert [tile.face.colour for tile in state.land.tiles] == ["red"]
    evened = clifftop.new("empire", rules=trial, even_start=True)
    assert kinds(evened.hand(1)) == ["raze", "scaffold"]
    with pytest.raises(InvalidInput, match="valley or fields, not row"):
        clifftop.new("empire", rules=trial, players=3, layout="row")


@pytest.mark.parametrize(
    ("card", "target", "towers"),
    [
        ("y.scaffold", "0,0a", "0,-2a:1:2 0,0a:0:2 1,0a:1:3"),
        ("y.settle", "0,-1c", "0,-2a:1:2 0,-1c:0:2 0,0a:0:1 1,0a:1:3"),
        ("r.crane", "0,-2b", "0,-2a:1:2 0,-2b:0:3 0,0a:0:1 1,0a:1:3"),
        ("r.topple", "1,0a", "0,-2a:1:2 0,0a:0:1 1,0a:1:1"),
        ("b.raze", "0,-2a", "0,0a:0:1 1,0a:1:3"),
        ("r.seize", "0,-2a", "0,-2a:0:2 0,0a:0:1 1,0a:1:3"),
    ],
)
def test_a_card_has_the_effect_that_its_ruleset_gives_it(trial, card, target, towers):
    assert towers_of(arranged(BASE, card, rules=trial).play(f"play {card[2:]} {target}")) == towers


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("play topple 0,-2a", "top 2 levels off a rival tower next to"),
        ("play seize 1,0a", "level 2 or lower"),
    ],
)
def test_a_refusal_quotes_the_card_as_its_ruleset_has_it(trial, move, words):
    with pytest.raises(IllegalMove, match=words):
        arranged(BASE, "r.topple r.seize", rules=trial).play(move)


def test_at_beginner_a_final_tower_of_any_level_cannot_be_seized(trial):
    state = arranged("0,0a:0:1 1,0a:1:2", "r.seize", rules=trial, difficulty="beginner")
    assert state.moves() == ["end"]


def test_the_wards_colours_decide_who_is_asked(trial):
    def after_a_theft_from(hand):
        return arranged(BASE, "b.pickpocket", hand, rules=trial).play("play pickpocket 1")

    assert kinds(after_a_theft_from("b.survey " * 3).hand(0)) == ["survey", "survey"]
    assert kinds(after_a_theft_from("b.survey").hand(0)) == ["survey"]
    assert after_a_theft_from("y.settle").moves() == ["allow"]
    assert kinds(after_a_theft_from("r.ward").play("ward").piles[2]) == ["ward"]


def test_the_reference_and_the_coach_tell_what_the_ruleset_says(trial):
    first, changed = (EMPIRE.presenter.reference(EMPIRE.ruleset({"rules": n})) for n in (1, trial))
    assert str(first["cards"]["scaffold"]["text"]).startswith("Add 2 levels")
    assert str(changed["cards"]["scaffold"]["text"]).startswith("Add a level")
    assert str(changed["cards"]["crane"]["text"]) == "Start a level-3 tower on any vacant space."
    assert changed["cards"]["ward"]["counts"] == {"yellow": 2, "blue": 0, "red": 2}
    assert (changed["lands"]["yellow"]["count"], changed["even_start_card"]) == (20, "red raze")
    assert list(changed["layouts"]["3"]) == ["valley", "fields"]
    state = arranged(BASE, "y.scaffold", rules=trial)
    assert "one level short" in str(EMPIRE.coach.reason(state, "play scaffold 0,0a"))


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_every_part_plays_a_whole_game_by_it(trial, level):
    states, moves = random_game("empire", 5, 150, level, rules=trial, players=3)
    presenter, wide = EMPIRE.presenter, encoding.WIDE
    for state, move, after in zip(states, moves, states[1:], strict=False):
        assert clifftop.parse("empire", str(state)) == state
        assert state.sample(0, rng()).ruleset is TRIAL
        assert str(presenter.describe(state, move, after, 0).text).endswith(".")
        assert str(EMPIRE.coach.reason(state, move)).startswith("This ")
        taps = path_of(presenter.steps(state, state.to_move), move)
        assert max(wide.actions(state, taps[:1])) < wide.ACTIONS
        assert len(wide.observation(state, 0, [])) == wide.OBSERVATION_SIZE
    record = record_of("empire", moves, 5, rules=trial, players=3)
    assert read_record(record.encode(), GAMES.__getitem__).states[-1] == states[-1]


def test_hard_sees_the_win_that_only_its_ruleset_gives(trial):
    towers = "0,0a:0:3 -1,0a:0:3 0,-1a:0:3 0,-1b:0:3 1,0a:1:1"
    state = arranged(towers, "r.crane", rules=trial)
    move = EMPIRE.bot("hard", 1, Budget(None, 5000)).choose(state)
    assert state.play(move).result.winner == 0
    assert "crane" in EMPIRE.presenter.missed_win(state, "end")


@pytest.mark.parametrize("even_start", [False, True])
def test_a_position_names_its_rules_and_the_options_follow(trial, even_start):
    state = clifftop.new("empire", rules=trial, even_start=even_start)
    assert str(state).startswith(f"rules={trial} ")
    options = EMPIRE.options_at(state, {})
    assert (options["rules"], options["even_start"]) == (trial, even_start)
    with pytest.raises(InvalidInput, match=f"rules={trial}"):
        EMPIRE.options_at(state, {"rules": 1})
    with pytest.raises(InvalidInput, match="There is no card"):
        clifftop.parse("empire", str(state).partition(" ")[2])


def test_a_position_with_unknown_rules_is_refused():
    with pytest.raises(InvalidInput, match="not 78"):
        clifftop.parse("empire", f"rules=78 {clifftop.new('empire')}")


def test_the_first_rules_do_not_change_when_others_are_added(request):
    alone = random_game("empire", 3, 60, "normal")
    request.getfixturevalue("trial")
    states, moves = random_game("empire", 3, 60, "normal")
    assert (states, moves) == alone
    assert "rules" not in str(states[-1])
    assert clifftop.parse("empire", f"rules=1 {states[0]}") == states[0]
    assert played(states[0], *moves).ruleset is RULESETS[1]


def test_only_later_rules_get_larger_spaces_in_pettingzoo(trial):
    def sizes(**options):
        game = env("empire", **options)
        game.reset(seed=1)
        return game.action_space("player_0").n, len(game.last()[0]["observation"])

    assert sizes() == (308, 699)
    assert sizes(rules=trial) == (502, 971)


def test_the_option_layout_offers_every_rulesets_layouts():
    (option,) = (option for option in EMPIRE.options if option.name == "layout")
    assert {one.name for each in RULESETS.values() for one in each.layouts} == set(option.choices)


@pytest.mark.parametrize(
    "effect", [Effect("discover", instant=True), Effect("raise", 0), Effect("steal", adjacent=True)]
)
def test_an_effect_that_the_rules_cannot_play_is_caught_at_once(effect):
    with pytest.raises(AssertionError, match="crane cannot have"):
        replace(TRIAL, card_kinds=(TRIAL.card_kinds[0]._replace(effect=effect),))
