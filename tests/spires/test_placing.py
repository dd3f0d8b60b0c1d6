"""Hard's placements in a game with talents."""

import pytest

import clifftop
from clifftop.core.bots import Budget
from clifftop.games import GAMES
from clifftop.games.spires import engine
from clifftop.games.spires.engine import placing
from clifftop.games.spires.rules import parse
from clifftop.games.spires.rules.squares import NAMES
from tests.kit import played, rng

BUDGET = Budget(None, 20_000)


def planned(state, seed=0, budget=BUDGET):
    return placing.best(state, engine.searcher_for(state, budget), budget, rng(seed))


@pytest.mark.parametrize(
    ("talent", "count"),
    [("mason", 300), ("foreman", 2300), ("thatcher", 600), ("lancer", 120), ("matchmaker", 48)],
)
def test_the_line_ups_are_those_that_the_rules_allow(talent, count):
    state = clifftop.new("spires", talents=f"{talent},-")
    line_ups = placing._line_ups(state, 0).squares
    assert len(line_ups) == count
    ends = {played(state, *(NAMES[at] for at in squares)) for squares in line_ups[::7]}
    assert len(ends) == len(line_ups[::7]) and {end.side for end in ends} == {1}


@pytest.mark.parametrize("talents", ["foreman,thatcher", "thatcher,-"])
def test_a_plan_places_all_that_is_left_from_any_moment(talents):
    state = clifftop.new("spires", talents=talents)
    while state.phase == "place":
        plan = planned(state)
        assert played(state, *plan).phase == "play"
        state = state.play(plan[0])


def test_placements_vary_with_the_seed_and_repeat_with_it():
    def opening(seed):
        state, bot = clifftop.new("spires", talents="mason,porter"), hard(seed)
        while state.phase == "place":
            state = state.play(bot.choose(state))
        return state

    def hard(seed):
        return GAMES["spires"].bot("hard", seed, BUDGET)

    assert len({opening(seed) for seed in range(10)}) > 6
    assert opening(1) == opening(1)


@pytest.mark.parametrize("seed", range(3))
def test_tide_takes_the_square_that_ember_would_win_on(seed):
    state = parse("00000/00000/00000/00000/23000 a1,e5 - t mason,porter")
    assert "b1" in planned(state, seed)


def test_placing_keeps_within_its_nodes(monkeypatch):
    spent, search, evaluate = [], placing._Sieve._search, placing._evaluate

    def counted_search(sieve, *arguments):
        value = search(sieve, *arguments)
        spent.append(int(sieve._record["nodes"]))
        return value

    state = clifftop.new("spires", talents="foreman,mason")
    engine.prepare("talents")
    monkeypatch.setattr(placing._Sieve, "_search", counted_search)
    monkeypatch.setattr(placing, "_evaluate", lambda *a: (spent.append(a[-1].size), evaluate(*a)))
    planned(state, budget=Budget(None, 200_000))
    assert 150_000 < sum(spent) <= 200_000


def test_with_very_few_nodes_the_book_places():
    state, budget = clifftop.new("spires", talents="mason,porter"), Budget(None, 100)
    assert planned(state, budget=budget) == []
    assert GAMES["spires"].bot("hard", 1, budget).choose(state) in state.moves()


def test_an_analysis_of_a_draft_goes_on_through_the_placements():
    state = clifftop.new("spires", talents="draft", seed=1)
    found = engine.analyse(state, BUDGET, rng())
    assert played(state, *found.line[:6]).phase == "play" and len(found.line) > 6
