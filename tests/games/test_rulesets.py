"""With a newer ruleset beside it, `rules` is still 1 wherever it is left out."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import clifftop
from clifftop.arena.match import Match
from clifftop.arena.workers import Workers
from clifftop.cli import main
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from tests.kit import plan, random_game, record_of, rng

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True)
def newest(game, monkeypatch):
    """The number of a ruleset that exists only here."""
    rulesets = GAMES[game].rules.RULESETS
    first, number = rulesets[1], max(rulesets) + 1
    # A Spires position tells its rulesets apart only by their boxes.
    changes = {"box": first.box._replace(caps=17)} if game == "spires" else {}
    monkeypatch.setitem(rulesets, number, replace(first, number=number, **changes))
    assert GAMES[game].newest_rules == number
    return number


def read(text):
    return read_record(text.encode(), find)


def test_the_library_plays_by_the_first_rules_unless_told(game, newest):
    first = clifftop.new(game, seed=1)
    assert first == clifftop.new(game, seed=1, rules=1) == clifftop.new(game, seed=1, rules=None)
    assert first.ruleset.number == clifftop.parse(game, str(first)).ruleset.number == 1
    assert first != clifftop.new(game, seed=1, rules=newest)
    with pytest.raises(clifftop.InvalidInput, match=f"Option rules is 1.* or {newest}, not 0"):
        clifftop.new(game, rules=0)


def test_a_state_keeps_its_ruleset_through_all_that_follows(game, newest):
    ruleset = GAMES[game].rules.RULESETS[newest]
    for state in random_game(game, 1, 30, rules=newest)[0][:-1]:
        again = clifftop.parse(game, str(state))
        assert again == state
        assert all(s.ruleset is ruleset for s in (again, state.sample(0, rng()), state.forfeit(0)))


def test_a_record_names_its_rules_and_without_them_has_the_first(game, newest):
    assert "Options: rules=1 " in record_of(game, [])
    states, moves = random_game(game, 1, 10, rules=newest)
    assert read(record_of(game, moves, 1, rules=newest)).states == tuple(states)
    unnamed = read(f"Game: {game}\nSeed: 1")
    assert (unnamed.options["rules"], unnamed.states[0].ruleset.number) == (1, 1)


def test_a_records_rules_follow_from_its_position_and_may_not_contradict_it(game, newest):
    state = clifftop.new(game, seed=1, rules=newest)
    assert read(f"Game: {game}\nPosition: {state}").options["rules"] == newest
    with pytest.raises(clifftop.InvalidInput, match=f"the position has rules={newest}"):
        read(record_of(game, [], position=state))


def test_a_command_plays_by_the_first_rules_unless_told(game, newest, tmp_path):
    for number, flags in ((1, []), (newest, ["-o", f"rules={newest}"])):
        file = tmp_path / f"{number}.txt"
        assert main(["play", game, "easy", "easy", "--seed", "1", "--save", str(file), *flags]) == 0
        assert read_record(file.read_bytes(), find).states[-1].ruleset.number == number


def test_a_match_names_its_rules_and_is_not_resumed_under_others(game, newest, tmp_path):
    first = plan(game, "easy", "easy")
    with ThreadPoolExecutor(1) as here:
        match = Match(replace(first, options=first.options | {"rules": newest}), 1, None, tmp_path)
        (outcome,) = match.play(Workers(here, lambda: 1))
    assert read(outcome.record).states[-1].ruleset.number == newest
    assert json.loads((tmp_path / "match.json").read_text())["options"]["rules"] == newest
    assert first.options["rules"] == 1
    with pytest.raises(clifftop.InvalidInput, match="a different value for “options”"):
        Match(first, 1, None, tmp_path)
