"""What each ruleset deals and offers, and how the computer drafts."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations

import pytest

import clifftop
from clifftop.core.records.reader import read_record
from clifftop.games import GAMES, find
from clifftop.games.spires import odds
from clifftop.games.spires.rules import RULESETS, new, parse
from clifftop.games.spires.rules.talents import may_meet
from scripts.store_deals import fingerprint, folder_of

SECOND = RULESETS[2]
EXPECTED = json.loads((folder_of(SECOND) / "expected.json").read_text("utf-8"))


def test_the_first_ruleset_deals_as_it_always_has():
    assert (
        fingerprint(RULESETS[1])
        == "70ee4f7afe05fe4fb3d816971a0421eb4c09b8f4223579cf43032a43ce4d2d29"
    )


def test_the_second_rulesets_lists_are_frozen():
    assert fingerprint(SECOND) == EXPECTED["fingerprint"]


@pytest.mark.parametrize("mode", ["dealt", "draft"])
def test_a_stored_record_of_the_second_ruleset_plays_to_the_same_end(mode):
    replay = read_record((folder_of(SECOND) / f"{mode}.txt").read_bytes(), find)
    assert replay.options["rules"] == 2
    assert replay.states[-1] == parse(EXPECTED[mode])


@pytest.mark.parametrize("listed", [SECOND.deals, SECOND.drafts], ids=["deals", "drafts"])
def test_each_list_has_every_talent_and_no_mirror_or_banned_pair(listed):
    assert set().union(*listed) == set(SECOND.pool) and len(SECOND.pool) == 55
    assert len(set(listed)) == len(listed)
    for entry in listed:
        assert all(one != other and may_meet(one, other) for one, other in combinations(entry, 2))


def test_every_deal_is_fair_but_one_each_for_the_two_talents_with_no_fair_rival():
    def is_fair(pair):
        return odds.FAIR[0] <= odds.first_player_chance(*pair) <= odds.FAIR[1]

    lopsided = [deal for deal in SECOND.deals if not is_fair(deal)]
    assert lopsided == [("surveyor", "steeplejack"), ("falconer", "archer")]
    pairs = (pair for pair in permutations(SECOND.pool, 2) if {"surveyor", "falconer"} & set(pair))
    assert not any(is_fair(pair) for pair in pairs if may_meet(*pair))


def test_only_what_is_listed_is_dealt_and_offered():
    for seed in range(50):
        assert clifftop.new("spires", rules=2, talents="dealt", seed=seed).talents in SECOND.deals
        draft = clifftop.new("spires", rules=2, talents="draft", seed=seed)
        assert set(draft.offer) in map(set, SECOND.drafts) and parse(str(draft)) == draft


def test_a_talent_with_one_fair_rival_gets_its_share():
    crowd = tuple(combinations(RULESETS[1].pool[1:], 2))
    ruleset = replace(SECOND, deals=(("trader", "mason"), *crowd))
    options = {"talents": "dealt", "supply": "box"}
    counts = Counter(new(ruleset, options, seed).talents[0] for seed in range(500))
    assert 35 < counts["trader"] < 90


def test_the_computer_drafts_by_the_odds_of_its_own_seat(monkeypatch):
    # The Mason is the best talent for the first player, and the Smith for the second.
    chances = {("mason", "smith"): 0.45, ("porter", "smith"): 0.3, ("mason", "porter"): 0.9}
    monkeypatch.setattr(odds, "_chances", lambda: chances)
    state = parse("00000/00000/00000/00000/00000 - - t -,- offer:porter,mason,smith")
    bot = GAMES["spires"].bot("easy")
    assert bot.choose(state) == "pick smith"
    assert bot.choose(state.play("pick smith")) == "pick mason"
