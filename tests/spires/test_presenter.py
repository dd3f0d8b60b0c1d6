"""What the page is told of a turn: its effects, and why a tap is not offered."""

import itertools

import pytest

from clifftop.core.steps import path_of, steps_as_json
from clifftop.games import GAMES
from clifftop.games.spires.rules import parse
from clifftop.games.spires.rules.referee import Referee
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.talents import TALENTS, may_meet
from tests.kit import rng
from tests.spires.positions import crowded_position

PRESENTER = GAMES["spires"].presenter
FLAT = "00000/00000/00000/00000/00000"
STAIRS = "00000/00000/00200/01000/00000"


def choice_at(position, taps):
    choice = PRESENTER.steps(parse(position), 0)
    for tap in taps.split():
        choice = next(step for step in choice.steps if step.target == tap).then
    return choice


@pytest.mark.parametrize(
    ("position", "taps", "square", "words"),
    [
        (f"{STAIRS} b2,e1 a5,e5 e -,jailer", "b2", "a1", "Jailer"),
        (f"{STAIRS} b2,e1 a5,e5 e -,warden noclimb", "b2", "c3", "Warden"),
        (f"{STAIRS} b2,e1 a5,e5 e -,miner noclimb", "b2", "c3", "Miner"),
        (f"{STAIRS} b2,e1 a5,e5 e -,drover", "b2", "a1", "Drover"),
        (f"{STAIRS} b2,e4 a5,e5 e lamplighter,apothecary", "", "b2", "Apothecary"),
        (f"{FLAT} b2,e1 a3,e5 e -,minstrel", "b2", "c1", "Minstrel"),
        (f"{FLAT} b2,e1 a3,e5 e courier,minstrel", "b2 c2", "d2", "Minstrel"),
        (f"{FLAT} b2,e1 d4,e5 e -,inspector", "b2 c3", "d3", "Inspector"),
        (f"{FLAT} b2,e1 a5,e5 e -,weaver[a5]", "b2", "b3", "Weaver"),
        (f"{FLAT} b2,e1 a5,e5 e weaver[e1],-", "b2", "b3", "unmarked"),
        (f"{FLAT} b2,e1 a5,e5 e miller[n],-", "b2", "b3", "Miller"),
        (f"{FLAT} b2,e1 a5,e5 e sculptor[c3],-", "b2", "c3", "statue"),
        (f"{STAIRS} b3,e1 a5,e5 e -,notary[2:b2]", "b3 a3", "b2", "seal"),
        (f"{STAIRS} b3,e1 b2,e5 e ferryman,notary[2:b2]", "b3", "b2", "seal"),
        (f"{FLAT} - - e matchmaker,-", "", "c3", "rim"),
    ],
)
def test_a_square_that_a_talent_bars_comes_with_the_reason(position, taps, square, words):
    choice = choice_at(position, taps)
    assert square not in {step.target for step in choice.steps}
    assert words in str(choice.explain()[square])


@pytest.mark.parametrize(
    ("position", "taps", "words"),
    [
        (f"{STAIRS} b2,e1 a5,e5 e -,jailer", "b2", "a gold square, or a barred one"),
        (f"{STAIRS} b2,e1 a5,e5 e -,jailer", "e1", "a gold square to move there."),
        (f"{FLAT} b2,e1 d4,e5 e -,inspector", "b2 c3", "a violet square, or a barred one"),
        (f"{FLAT} b2,e1 a5,e5 e planner,-", "b2", "or build first"),
        (f"{FLAT} b2,e1 a5,e5 e teamster,-", "b2", "or build without moving"),
        (f"{FLAT} b2,e1 a5,e5 e runner,-", "b2", "run there"),
        (f"{FLAT} b2,e1 a3,e5 e courier,minstrel", "b2 c2", "talent will not let you stop"),
        (f"{STAIRS} b3,e1 a5,e5 e courier,drover", "b3 a2", "talent will not let you stop"),
        (f"{FLAT} b2,e1 a5,e5 e courier,drover", "b2 c2", "or build from here"),
        (f"{FLAT} b2,e1 b3,e5 e bailiff,-", "b3 a1", "Tap one of your builders."),
    ],
)
def test_the_prompt_names_what_may_be_tapped(position, taps, words):
    assert words in str(choice_at(position, taps).prompt)


@pytest.mark.parametrize(
    ("talents", "move", "verbs"),
    [
        ("ferryman,-", "c3@b3-c4+b4", "carried moved built"),
        ("angler,-", "c3-d4@b3+c4", "moved pulled built"),
        ("angler,polisher", "c3-d3@b3+e4", "moved slid pulled built"),
        ("sculptor,polisher", "c3-d3+e4@d4", "moved slid built set"),
    ],
)
def test_the_log_tells_a_turn_in_its_order(talents, move, verbs):
    state = parse(f"{FLAT} a5,c3 b3,e1 e {talents}")
    told = str(PRESENTER.describe(state, move, state.play(move), None).text)
    assert [word for word in told.split() if word in verbs.split()] == verbs.split()


@pytest.mark.parametrize("talents", ["runner,minstrel", "banker[12],drover", "jockey,drover"])
def test_the_widest_turns_are_sent_after_little_search(talents, monkeypatch):
    tried, after = itertools.count(), Referee.after

    def counted(referee, turn, action):
        assert next(tried) < 20_000
        return after(referee, turn, action)

    monkeypatch.setattr(Referee, "after", counted)
    steps_as_json(choice_at(f"00000/01000/00000/00010/00000 b2,d4 a4,c3 e {talents}", ""))


def test_a_plain_game_has_nothing_to_explain():
    sent = steps_as_json(choice_at(f"{STAIRS} a1,b3 a2,e5 e -,-", ""))
    assert not any("refusals" in choice for choice in sent)


@pytest.mark.parametrize("name", TALENTS)
def test_the_effects_of_a_turn_lead_to_the_next_position(name):
    chance = rng(name)
    for rival in ("polisher", chance.choice(list(TALENTS))):
        state = crowded_position(chance, (name, rival if may_meet(name, rival) else None))
        children = state.some_children()
        for move in chance.sample(list(children), min(len(children), 12)):
            after = children[move]
            heights, caps = dict(zip(NAMES, state.heights, strict=True)), set(state.caps)
            builders = {(seat, NAMES[at]) for seat in (0, 1) for at in state.builders[seat]}
            for show in PRESENTER.describe(state, move, after, None).ui["effects"]:
                if "source" in show:
                    builders.remove((0, show["source"]))
                    builders.add((0, show["to"]))
                if "on" in show:
                    heights[show["on"]] = show["level"]
                    caps |= {NAMES.index(show["on"])} if "cap" in show else set()
                forced = show.get("forced", ())
                builders -= {(one["seat"], one["source"]) for one in forced}
                builders |= {(one["seat"], one["to"]) for one in forced if one["to"]}
            assert (tuple(heights.values()), caps) == (after.heights, after.caps), (
                str(state),
                move,
            )
            assert builders == {(seat, NAMES[at]) for seat in (0, 1) for at in after.builders[seat]}


def test_only_a_step_over_the_edge_is_drawn_as_one():
    def wraps(talent, move):
        taps = path_of(choice_at(f"{FLAT} a1,c5 c3,d4 e {talent},-", ""), move)
        return taps[1].show.get("wraps")

    assert wraps("navigator", "a1-e2+e3") == [-1, 1]
    assert wraps("runner", "a1-e2+e3") is None
