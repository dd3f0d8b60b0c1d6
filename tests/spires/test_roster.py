"""What holds for every talent. A new one is tested by being in the roster."""

import re
from itertools import pairwise

import pytest

import clifftop
from clifftop.core.steps import path_of, spellings
from clifftop.games import GAMES
from clifftop.games.spires.presenter.reference import example_start
from clifftop.games.spires.rules import RULESETS, parse
from clifftop.games.spires.rules.talents import TALENTS, write_pair
from tests.kit import ROOT, random_game, rng
from tests.spires.positions import count_turns, crowded_position, rivals_of, talent_counts

SPIRES = GAMES["spires"]
every_talent = pytest.mark.parametrize("name", TALENTS)


@pytest.mark.parametrize("case", talent_counts(), ids=lambda case: case["position"])
def test_the_reference_counts(case):
    state = parse(case["position"])
    assert str(state) == case["position"]
    assert count_turns(state, len(case["counts"])) == case["counts"]


@every_talent
def test_it_has_its_words_its_badge_and_a_legal_example(name):
    talent = TALENTS[name]
    assert talent.name == name == str(talent.title).lower()
    assert str(talent.power).endswith(".") and str(talent.ruling).endswith(".")
    assert re.fullmatch(r"M[-0-9. A-Za-z]+", talent.glyph)
    assert clifftop.new("spires", talents=f"{talent.classic},-").talents == (name, None)
    assert example_start(talent).play(talent.example.move).side == 1
    (facts,) = (t for t in SPIRES.presenter.reference(RULESETS[1])["talents"] if t["name"] == name)
    assert facts["example"]["effects"]


@every_talent
def test_a_banned_pair_is_refused_from_either_side(name):
    allowed = rivals_of(name)
    assert not set(allowed) & set(TALENTS[name].banned_with)
    for rival in TALENTS.keys() - allowed:
        for pair in (f"{name},{rival}", f"{rival},{name}"):
            with pytest.raises(clifftop.InvalidInput, match=r"cannot meet|Only one side"):
                clifftop.new("spires", talents=pair)


@every_talent
def test_its_turns_agree_with_their_text_and_their_wins_against_every_rival(name):
    chance = rng(name)
    for rival in rivals_of(name):
        state = crowded_position(chance, (name, rival), nearly_empty_box=chance.random() < 0.3)
        children = state.children()
        assert bool(children) == (state.result is None), str(state)
        wins = {child for child in children.values() if child.verdict and child.verdict.winner == 0}
        assert wins == set(map(state.play, state.winning_moves())), str(state)
        for move in chance.sample(list(children), min(len(children), 3)):
            child = children[move]
            assert state.play(move) == child == parse(str(child))
            assert state.move_to(child) == move


@every_talent
def test_its_taps_spell_exactly_its_turns_and_those_of_its_rival(name):
    chance = rng(name)
    for rival in chance.sample(rivals_of(name), 3):
        for pair in ((name, rival), (rival, name)):
            state = crowded_position(chance, pair)
            if state.result is None:
                steps, children = SPIRES.presenter.steps(state, 0), state.children()
                spelt = list(spellings(steps))
                tried = chance.sample(spelt, min(len(spelt), 100))
                assert set(map(state.play, tried)) <= set(children.values()), str(state)
                assert all(path_of(steps, move) for move in children), str(state)


@every_talent
def test_a_whole_game_is_played_logged_and_explained(name):
    chance = rng(name)
    for level, seat in (("easy", 0), ("beginner", 1)):
        pair = [chance.choice(rivals_of(name))]
        pair.insert(seat, name)
        states, moves = random_game("spires", 1, level=level, talents=write_pair(pair))
        for (before, after), move in zip(pairwise(states), moves, strict=True):
            assert str(SPIRES.presenter.describe(before, move, after, None).text).endswith(".")
            assert str(parse(str(after))) == str(after)
        assert str(SPIRES.coach.reason(states[-2], moves[-1])).startswith("This ")
        assert str(TALENTS[name].title) in states[-1].to_text()


@every_talent
def test_the_shared_rules_and_the_page_never_name_it(name):
    source = ROOT / "src" / "clifftop"
    files = [
        *(source / "games" / "spires").rglob("*.py"),
        *(source / "web" / "spires").glob("*.js"),
    ]
    for file in files:
        text = re.sub(r"mason,porter|-,runner", "", file.read_text("utf-8"))  # examples of a pair
        if not {"talents", "engine"} & set(file.relative_to(source).parts):
            assert not re.search(rf"\b{name}\b", text, re.IGNORECASE), file
