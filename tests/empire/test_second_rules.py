"""The balanced rules. What is stored of them must never be written anew."""

import json

import pytest

import clifftop
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.games.empire.rules import RULESETS
from tests.empire.positions import arranged, kinds, towers_of
from tests.kit import ROOT

STORED = ROOT / "tests" / "stored" / "empire-rules-2"
EXPECTED = json.loads((STORED / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED["ends"])
def test_a_stored_record_plays_to_the_same_end(name):
    states = read_record((STORED / f"{name}.txt").read_bytes(), find).states
    assert [len(state.moves()) for state in states] == EXPECTED["ends"][name]["legal"]
    assert states[-1] == clifftop.parse("empire", EXPECTED["ends"][name]["position"])


@pytest.mark.parametrize("layout", RULESETS[2].layouts, ids=lambda one: f"{one.players}-{one.name}")
def test_each_layout_is_dealt_as_it_was(layout):
    state = clifftop.new("empire", rules=2, players=layout.players, layout=layout.name, seed=7)
    assert state == clifftop.parse("empire", EXPECTED["starts"][f"{layout.players} {layout.name}"])


@pytest.mark.parametrize("first", [0, 1])
def test_the_second_of_two_starts_with_a_card_and_even_start_adds_none(first):
    state = clifftop.new("empire", rules=2, first=first, seed=1)
    assert (kinds(state.hand(first)), kinds(state.hand(1 - first))) == ([], ["settle"])
    assert state.view(first)["known"] == [{"card": "yellow settle", "holder": 1 - first}]
    assert state == clifftop.new("empire", rules=2, first=first, seed=1, even_start=True)
    assert GAMES["empire"].options_at(state, {"even_start": False})["rules"] == 2


def test_seize_reaches_level_2_and_a_landslide_leaves_a_tall_tower_standing():
    state = arranged("0,0a:0:3 1,0a:1:2 0,-2a:1:1", "r.seize", top="r.landslide", rules=2)
    assert towers_of(state.play("play seize 1,0a")) == "0,-2a:1:1 0,0a:0:3 1,0a:0:2"
    state = arranged("0,-1a:0:3 1,0a:1:2", top="r.landslide", rules=2).play("end")
    assert towers_of(state.play("resolve landslide 0,-1a")) == "0,-1a:0:1 1,0a:1:2"
