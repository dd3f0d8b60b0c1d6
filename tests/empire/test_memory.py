"""A seat remembers what it has seen, and every sample of its is true to that."""

from collections import Counter
from dataclasses import replace

import pytest

import clifftop
from clifftop import InvalidInput
from clifftop.games.empire.engine import bridge, dealing, search
from clifftop.games.empire.engine.game import DEALT, ROOT
from clifftop.games.empire.engine.nnue import shape
from clifftop.games.empire.rules.cards import COLOURS
from clifftop.games.empire.rules.memory import are_sound
from tests.empire.positions import arranged, kinds
from tests.kit import played, random_game, rng

THREE = "0,0a:0:1 1,0a:1:1 0,1a:2:1"


def hands_imagined(state, seat, holder):
    return {" ".join(kinds(state.sample(seat, rng(n)).hand(holder))) for n in range(60)}


def after_a_theft(stolen="y.topple", third=""):
    return arranged(THREE, "b.pickpocket", stolen, third, players=3).play("play pickpocket 1")


def with_no_yellow_deck(state):
    return replace(state, decks=((), *state.decks[1:]), piles=(state.decks[0], *state.piles[1:]))


def test_only_the_victim_remembers_a_stolen_card():
    state, other = after_a_theft(), after_a_theft("y.settle")
    assert hands_imagined(state, 1, 0) == {"topple"}
    assert state.view(1)["known"] == [{"card": "yellow topple", "holder": 0}]
    for seat in (2, None):
        assert len(hands_imagined(state, seat, 0)) > 1
        assert state.view(seat) == other.view(seat)
        assert str(state.sample(seat, rng())) == str(other.sample(seat, rng()))


def test_a_card_is_forgotten_once_one_like_it_is_played():
    state = arranged(THREE, "b.pickpocket y.topple", "y.topple", players=3)
    state = played(state, "play pickpocket 1", "play topple 0,1a")
    assert kinds(state.hand(0)) == ["topple"]
    assert len(hands_imagined(state, 1, 0)) > 1


def test_everybody_knows_a_starting_card():
    state = clifftop.new("empire", even_start=True)
    assert hands_imagined(state, 0, 1) == hands_imagined(state, None, 1) == {"survey"}


@pytest.mark.parametrize(("beside", "holder"), [("", 2), ("y.settle", None)])
def test_a_known_card_is_followed_when_a_third_player_steals(beside, holder):
    state = arranged(THREE, f"b.pickpocket {beside}", "y.topple", "b.pickpocket", players=3)
    state = replace(state.play("play pickpocket 1"), active=2).play("play pickpocket 0")
    assert state.view(1)["known"] == [{"card": "yellow topple", "holder": holder}]
    for seed in range(20):
        sample = state.sample(1, rng(seed))
        assert "topple" in kinds(sample.hand(0) + sample.hand(2))


def test_a_deck_that_runs_out_gives_away_the_cards_of_its_colour():
    state = arranged(THREE, "", "y.topple", "y.settle", players=3, phase="action")
    state = with_no_yellow_deck(state).play("draw yellow")
    assert hands_imagined(state, 0, 1) == {"topple", "settle"}
    alone = arranged("0,0a:0:2 1,0a:1:1", "", "y.topple y.settle", phase="action")
    assert hands_imagined(with_no_yellow_deck(alone).play("draw yellow"), 0, 1) == {"settle topple"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_memory_stays_true_and_is_written_down(trial, players):
    games = (random_game("empire", seed, 250, rules=trial, players=players) for seed in range(3))
    states = [state for game, _ in games for state in game]
    assert sum(bool(state.known) for state in states) > 20
    assert all(are_sound(state.known, state.hands) for state in states)
    for state in states[::20]:
        assert clifftop.parse("empire", str(state)).known == state.known
        sample = state.sample(0, rng())
        assert are_sound(sample.known, sample.hands)
        assert (sample.view(0), sample.view(None)) == (state.view(0), state.view(None))


@pytest.mark.parametrize(
    "known", ["1:y.settle:0", "1:y.topple:2", "1:y.topple:*/1:y.topple:0", "*:y.topple:0"]
)
def test_a_position_that_misremembers_is_refused(known):
    text = str(after_a_theft()).replace("known=1:y.topple:0", f"known={known}")
    with pytest.raises(InvalidInput, match="'known' must agree"):
        clifftop.parse("empire", text)


def test_the_search_deals_only_what_its_seat_could_believe():
    state = arranged(THREE, "b.pickpocket r.raze", "y.topple", "y.settle y.outpost", players=3)
    state = replace(state.play("play pickpocket 1"), active=1, phase="action")
    state = with_no_yellow_deck(state).play("draw yellow")
    numbers, s = (
        state.ruleset.different_cards,
        search.new_search(shape.NETWORKS.shipped("base"), 1, rng()),
    )
    bridge.remember(s, state)
    games, reds = bridge.load(state, 0), Counter()
    for chance in range(200):
        games[DEALT] = games[ROOT]
        games[DEALT]["chance"] = chance
        dealing.determinize(s, games[DEALT])
        first, _, third = (
            [numbers[n] for n in row.nonzero()[0]] for row in games[DEALT]["counts"][:3]
        )
        assert kinds(third) == ["outpost", "settle"]
        assert [card.colour for card in first] == [COLOURS[0], COLOURS[2]]
        assert first[0].kind == "topple"
        reds[first[1].kind] += 1
    assert set(reds) == {"scaffold", "topple", "raze", "seize"}
