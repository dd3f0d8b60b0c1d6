"""How soon the computer answers in Empire tells nothing of its hand."""

import asyncio

import pytest

import clifftop
from clifftop.api.pace import Pace
from clifftop.core.bots import DEFAULT_MS
from clifftop.games import GAMES
from tests.kit import random_game, rng
from tests.simulation import GUEST, Simulation

KINDS = ["random", *(level.name for level in GAMES["empire"].levels), GUEST]
every_kind = pytest.mark.parametrize("kind", KINDS)


@pytest.fixture(scope="module")
def hands():
    """One attack, as the attacker sees it: on a victim with a Ward, and on one with none."""
    states = (state for seed in range(50) for state in random_game("empire", seed, 300)[0])
    warded = next(state for state in states if "ward" in state.moves())
    attacker = 1 - warded.to_move
    samples = (warded.sample(attacker, rng(seed)) for seed in range(100))
    bare = next(state for state in samples if state.moves() == ["allow"])
    assert bare.view(attacker) == warded.view(attacker)
    return warded, bare


def thinking(seconds):
    """Like Hard, it thinks only when it has a choice."""
    return lambda state: seconds if len(state.moves()) > 1 else 0.001


def usual(kind):
    return thinking(DEFAULT_MS / 1000 if kind in ("hard", GUEST) else 0.05)


def delays(monkeypatch, hands, thought, story):
    """What `story` measures with each hand, on servers that are otherwise alike."""
    simulations = (Simulation(monkeypatch, thought) for _ in hands)
    return [each.run(story(each, hand)) for each, hand in zip(simulations, hands, strict=True)]


@every_kind
def test_with_a_ward_or_without_it_takes_as_long_from_a_cold_start_on(monkeypatch, hands, kind):
    async def twice(simulation, hand):
        return [await simulation.delay(hand, kind) for _ in range(2)]

    warded, bare = delays(monkeypatch, hands, usual(kind), twice)
    assert warded == bare
    assert bare[1] == (0.6 if kind in ("hard", GUEST) else 0.15)


@every_kind
@pytest.mark.parametrize("others", [2, 3, 9])
def test_nor_does_a_wait_in_the_queue_show_it(monkeypatch, hands, kind, others):
    async def behind_others(simulation, hand):
        await simulation.delay(hands[1], kind)
        for _ in range(others):
            simulation.start(hands[0], kind)
        await asyncio.sleep(0.01)
        return await simulation.delay(hand, kind)

    warded, bare = delays(monkeypatch, hands, usual(kind), behind_others)
    assert warded == bare


@every_kind
def test_nor_does_a_player_that_keeps_overrunning_its_pace(monkeypatch, hands, kind):
    async def after_two_overruns(simulation, hand):
        for _ in range(2):
            await simulation.delay(hands[0], kind)
        return await simulation.delay(hand, kind)

    assert delays(monkeypatch, hands, thinking(1.7), after_two_overruns) == [2.4, 2.4]


def test_one_stall_slows_no_later_decision_and_a_slow_spell_is_forgotten():
    pace = Pace(0.5)
    assert [pace.wait_after(seconds) for seconds in (3, 0, 1.5, 0)] == [1, 0.5, 0.5, 2]
    assert [pace.wait_after(0) for _ in range(40)][-1] == 0.5


def test_spectators_of_computers_learn_no_more(monkeypatch, hands):
    async def watched(simulation, hand):
        return await simulation.delay(hand, "hard", rival="hard")

    warded, bare = delays(monkeypatch, hands, usual("hard"), watched)
    assert warded == bare


def test_nothing_is_held_back_without_secrets(monkeypatch):
    async def warm(simulation, state):
        return [await simulation.delay(state, "easy") for _ in range(2)][1]

    states = clifftop.new("spires"), clifftop.new("rise")
    assert delays(monkeypatch, states, lambda state: 0.01, warm) == [0.01, 0.01]
