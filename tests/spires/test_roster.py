"""What holds for every talent. A new one is tested by being in the roster."""

import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest

import clifftop
from clifftop.core.records.reader import read_record
from clifftop.core.steps import path_of
from clifftop.games import GAMES
from clifftop.games.spires.presenter.reference import example_start
from clifftop.games.spires.rules import RULESETS, parse
from clifftop.games.spires.rules.talents import FAMILY_OF, FAMILY_TITLES, TALENTS, write_pair
from clifftop.games.spires.rules.turn import Binding
from tests.kit import ROOT, random_game, record_of, rng
from tests.spires.positions import count_turns, crowded_position, rivals_of, talent_counts

SPIRES = GAMES["spires"]
HOOKS = {hook for hook in vars(Binding) if not hook.startswith("_")}
MOST_LISTED = 250  # a few talents have thousands of turns
every_talent = pytest.mark.parametrize("name", TALENTS)


def binds(name):
    """Whether that talent overrides any of the hooks that bind a rival."""
    return name and not vars(type(TALENTS[name])).keys().isdisjoint(HOOKS)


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
    assert set(TALENTS[name].banned_with) <= TALENTS.keys() - allowed
    for rival in TALENTS.keys() - allowed:
        for pair in (f"{name},{rival}", f"{rival},{name}"):
            with pytest.raises(
                clifftop.InvalidInput, match=r"cannot play against each other|Only one side"
            ):
                clifftop.new("spires", talents=pair)


@every_talent
def test_its_turns_agree_with_their_text_and_their_wins(name):
    chance, allowed = rng(name), rivals_of(name)
    for rival in [*filter(binds, allowed), *chance.sample(allowed, 4)]:
        state = crowded_position(chance, (name, rival), nearly_empty_box=chance.random() < 0.3)
        assert parse(str(state)) == state
        children = state.some_children(MOST_LISTED)
        assert bool(children) == (state.result is None), str(state)
        listed = {at for at in children.values() if at.verdict and at.verdict.winner == 0}
        wins = set(map(state.play, state.winning_moves()))
        assert listed == wins or (listed < wins and len(children) == MOST_LISTED), str(state)
        for move in chance.sample(list(children), min(len(children), 3)):
            child = children[move]
            assert state.play(move) == child == parse(str(child))
            assert state.move_to(child) == move


def random_taps(chance, choice):
    text = ""
    while choice is not None:
        step = chance.choice(choice.steps)
        text, choice = text + step.text, step.then
    return text


@every_talent
def test_its_taps_spell_its_turns_and_those_of_its_rival(name):
    chance = rng(name)
    for rival in chance.sample(rivals_of(name), 2):
        for pair in ((name, rival), (rival, name)):
            state = crowded_position(chance, pair)
            if state.result is None:
                steps, moves = SPIRES.presenter.steps(state, 0), state.some_children(MOST_LISTED)
                for _ in range(8):
                    child = state.play(random_taps(chance, steps))
                    assert state.play(state.move_to(child)) == child, str(state)
                tried = chance.sample(list(moves), min(len(moves), 40))
                assert all(path_of(steps, move) for move in tried), str(state)


@every_talent
def test_a_whole_game_is_played_logged_and_explained(name):
    chance = rng(name)
    pair = chance.sample([name, chance.choice([None, *filter(binds, rivals_of(name))])], 2)
    level = chance.choice(("easy", "beginner"))
    states, moves = random_game("spires", 1, 40, level, talents=write_pair(pair))
    for (before, after), move in zip(pairwise(states), moves, strict=True):
        assert str(SPIRES.presenter.describe(before, move, after, None).text).endswith(".")
        assert str(SPIRES.coach.reason(before, move)).endswith(".")
        assert str(parse(str(after))) == str(after)
    record = record_of("spires", moves, talents=write_pair(pair))
    assert read_record(record.encode(), GAMES.__getitem__).states[-1] == states[-1]
    assert str(TALENTS[name].title) in states[-1].to_text()
    assert str(TALENTS[name].title) in "".join(
        ElementTree.fromstring(states[-1].to_svg()).itertext()
    )


def test_no_two_share_a_name_or_a_badge():
    words = [word for one in TALENTS.values() for word in (one.name, one.classic, one.glyph)]
    assert len(set(words)) == len(words)
    assert set(FAMILY_OF.values()) == set(FAMILY_TITLES)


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
