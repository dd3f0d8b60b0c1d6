"""Rise, Empire and dealt talents in OpenSpiel: chance nodes, information states and resampling."""

import itertools
import math
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import clifftop
import clifftop.adapters.openspiel
from clifftop.games.empire.dealing import redeal
from clifftop.games.empire.dealing.facts import CardFact, NewDeck
from clifftop.games.empire.rules.cards import Card
from tests.kit import rng


def load(name):
    return pyspiel.load_game(f"clifftop_{name}")


def walk(name, seed, limit=10_000):
    """The states of a random game, in which cards are often drawn and stolen."""
    state, chance = load(name).new_initial_state(), rng(seed)
    while not state.is_terminal() and len(state.history()) < limit:
        yield state.clone()
        if state.is_chance_node():
            actions, weights = zip(*state.chance_outcomes(), strict=True)
        else:
            actions = state.legal_actions()
            texts = map(state.action_to_string, actions)
            weights = [30 if "draw" in text or "pickpocket" in text else 1 for text in texts]
        state.apply_action(chance.choices(actions, weights)[0])
    yield state


def act(state, *texts):
    for text in texts:
        state.apply_action(state.string_to_action(text))
    return state


@pytest.mark.parametrize(
    "name",
    [
        "spires(talents=dealt)",
        "spires(talents=draft,rules=2,supply=unlimited)",
        "rise(variant=towers)",
        "empire(even_start=True,first=1,layout=fields)",
        "empire(players=3,rules=2)",
        "empire(players=4,difficulty=hardcore)",
    ],
)
def test_openspiels_own_test_passes(name):
    pyspiel.random_sim_test(load(name), num_sims=1, serialize=True, verbose=False)


def test_a_game_says_what_kind_it_is():
    kind = pyspiel.GameType
    for name, has_chance, has_secrets in (
        ("spires", False, False),
        ("spires(ember=mason)", False, False),
        ("spires(talents=dealt)", True, False),
        ("rise", False, False),
        ("empire", True, True),
    ):
        said = load(name).get_type()
        assert (said.chance_mode == kind.ChanceMode.EXPLICIT_STOCHASTIC) == has_chance
        assert (said.information == kind.Information.IMPERFECT_INFORMATION) == has_secrets


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("rise", {}),
        ("rise", {"variant": "towers"}),
        ("rise", {"variant": "towers", "start": "single"}),
        ("empire", {"players": 3, "layout": "row", "first": 2, "difficulty": "beginner"}),
        ("empire", {"rules": 2}),
        ("spires", {"talents": "-,hera", "supply": "unlimited"}),
    ],
    ids=str,
)
def test_the_parameters_are_the_options_and_survive_serialisation(game, options):
    loaded = pyspiel.load_game(str(pyspiel.load_game(f"clifftop_{game}", options)))
    assert loaded.new_initial_state().position.view(0) == clifftop.new(game, **options).view(0)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("empire(players=5)", "Option players is"),
        ("empire(layout=row)", "layout for 2 players"),
        ("rise(start=short)", "Option start is"),
        ("spires(talents=dealt,ember=mason)", "either the parameter talents"),
    ],
)
def test_a_wrong_parameter_is_refused(name, words):
    with pytest.raises(clifftop.InvalidInput, match=words):
        load(name)


def test_easy_plays_a_game_of_three_to_a_zero_sum():
    state, chance = load("empire(players=3)").new_initial_state(), rng()
    bot = clifftop.bot("empire", "easy", seed=1)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(chance.choice(state.legal_actions()))
            continue
        for action in state.actions_of(bot.choose(state.position)):
            state.apply_action(action)
    returns = state.returns()
    assert returns[state.position.result.winner] == 1 and sum(returns) == 0
    assert min(returns) == state.get_game().min_utility()


@pytest.mark.parametrize("way", ["dealt", "draft"])
@pytest.mark.parametrize("rules", [1, 2])
def test_talents_come_as_often_as_the_library_deals_them(way, rules):
    game, deals = load(f"spires(talents={way},rules={rules})"), 500
    firsts, surprise = Counter(), 0
    for seed in range(deals):
        dealt = clifftop.new("spires", talents=way, rules=rules, seed=seed)
        first, *rest = dealt.offer or dealt.talents
        firsts[first] += 1
        if seed < 15:
            assert act(game.new_initial_state(), first, *rest).position == dealt
    root = game.new_initial_state()
    for action, chance in root.chance_outcomes():
        expected = deals * chance
        surprise += (firsts.pop(root.action_to_string(action), 0) - expected) ** 2 / expected
    freedom = len(root.chance_outcomes()) - 1
    assert not firsts and surprise < freedom + 3 * math.sqrt(2 * freedom)


def test_a_draw_or_a_tile_is_as_likely_as_its_share_of_what_is_left():
    state = act(load("empire").new_initial_state(), "place 0,0a", "place 0,0b")

    def odds(state):
        return {state.action_to_string(action): p for action, p in state.chance_outcomes()}

    assert odds(act(state.clone(), "discover"))["red tile with a boost"] == 3 / 30
    assert odds(act(state, "draw", "draw blue"))["blue ward"] == 4 / 20
    assert odds(act(state, "blue ward", "end", "draw", "draw blue"))["blue ward"] == 3 / 19
    with pytest.raises(clifftop.IllegalMove, match="not legal"):
        state.apply_action(0)  # a yellow card


def told(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
        state.current_player(),
        state.legal_actions() if seat == state.current_player() else None,
    )


def test_only_the_drawer_learns_a_card():
    game = load("empire")
    moves = ("place 0,0a", "place 0,0b", "draw", "draw blue")
    ward, survey = (act(game.new_initial_state(), *moves, f"blue {c}") for c in ("ward", "survey"))
    assert told(ward, 1) == told(survey, 1)
    assert all(a != b for a, b in zip(told(ward, 0)[:3], told(survey, 0), strict=False))
    assert ward.information_state_string(1).endswith("0: draw blue\n0 draws blue")
    for recalls in (False, True):
        nobody = pyspiel.PrivateInfoType.NONE
        kind = pyspiel.IIGObservationType(perfect_recall=recalls, private_info=nobody)
        public = make_observation(game, kind)
        assert public.string_from(ward, 0) == public.string_from(survey, 0)


@pytest.mark.parametrize("name", ["empire", "empire(players=4,rules=2)"])
def test_an_information_state_recalls_all_that_its_seat_saw_and_did(name):
    before, decisions = {}, set()
    for state in walk(name, 1, 250):
        for seat in range(state.num_players()):
            known = state.information_state_string(seat)
            if seat == state.current_player():
                assert known not in decisions
                decisions.add(known)
            if seat != state.current_player() or not state._node.tapping.taps:
                assert known.startswith(before.get(seat, ""))
                before[seat] = known


@pytest.mark.parametrize("name", ["empire(rules=2)", "empire(players=3)", "empire(players=4)"])
def test_a_resampled_state_looks_the_same_and_owes_nothing_to_the_secrets(name):
    states, chance, changed = list(walk(name, 3, 400)), rng(), 0
    assert " steals " in states[-1].information_state_string(0)
    for state in (*chance.sample(states, 5), states[-1]):
        seat = chance.randrange(state.num_players())
        other = state.resample_from_infostate(seat, lambda: 0.5)
        assert told(other, seat) == told(state, seat)
        assert other.resample_from_infostate(seat, lambda: 0.5).history() == other.history()
        changed += other.position.hands != state.position.hands
    assert changed


def test_cards_are_redealt_as_chance_would_have_them():
    """Seat 1 draws two of these, and 2 one. Then 2 steals from 1, and shows a Ward."""
    deck = tuple(Card("blue", kind) for kind in ("settle", "survey", "survey", "ward", "ward"))
    back, ward = Card("blue", ""), deck[-1]
    draws = (CardFact(seat, "draws", back) for seat in (1, 1, 2))
    seen = [
        NewDeck("blue", deck),
        *draws,
        CardFact(2, "steals", back, 1),
        CardFact(2, "shows", ward),
    ]
    exact = Counter()
    for first, second, third in itertools.permutations(deck, 3):
        for stolen in (first, second):
            exact[tuple(map(str, (first, second, third, stolen)))] += (third, stolen).count(ward)
    chance, count = rng(), 2000
    sampled = Counter(tuple(redeal(seen, chance)) for _ in range(count))
    assert sampled.keys() == (+exact).keys()
    assert all(abs(sampled[key] / count - exact[key] / exact.total()) < 0.02 for key in sampled)


def test_information_set_mcts_chooses_a_move():
    game, chance = load("empire"), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, chance, max_length=5)
    bot = ismcts.ISMCTSBot(game, evaluator, 2, 20, random_state=chance)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, chance.uniform))
    state = next(
        state
        for state in itertools.islice(walk("empire", 1), 30, None)
        if state.current_player() >= 0 and len(state.legal_actions()) > 1
    )
    assert bot.step(state) in state.legal_actions()


def test_a_whole_turn_of_spires_has_its_actions_too():
    state, bot = load("spires").new_initial_state(), clifftop.bot("spires", "easy", seed=1)
    assert state.actions_of("PA1 PB1") == [128, 129]
    while not state.is_terminal():
        after = state.position.play(move := bot.choose(state.position))
        (action,) = state.actions_of(move.upper())
        state.apply_action(action)
        assert state.position == after
