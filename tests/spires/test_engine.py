from collections import Counter
from dataclasses import replace

import pytest

import clifftop
from clifftop.core.bots import Budget
from clifftop.games import GAMES
from clifftop.games.spires import book, drafting, engine, puzzles
from clifftop.games.spires.engine import counting
from clifftop.games.spires.engine.bridge import position_of, state_after
from clifftop.games.spires.engine.position import WINS
from clifftop.games.spires.engine.prover import Prover
from clifftop.games.spires.engine.searcher import new_search
from clifftop.games.spires.rules import SpiresState, parse
from clifftop.games.spires.rules.squares import SQUARES
from clifftop.games.spires.rules.talents import TALENTS
from tests.kit import random_game, reference, rng

SPIRES = GAMES["spires"]
ROSTER = [None, *TALENTS]


@pytest.mark.parametrize("case", reference("spires-counts"), ids=lambda case: case["position"])
def test_the_reference_counts(case):
    state = parse(case["position"])
    assert [engine.perft(state, depth + 1) for depth in range(len(case["counts"]))] == case[
        "counts"
    ]


def crowded_position(chance, talents, nearly_empty_box):
    """Any heights at all. With a nearly empty box, some kinds have one piece left, or none."""
    ones = chance.choice((20, 21, 22)) if nearly_empty_box else chance.randint(6, 18)
    twos = (
        min(chance.choice((8, 16, 17, 18)), ones) if nearly_empty_box else chance.randint(2, ones)
    )
    threes = min(chance.choice((4, 12, 13, 14)), twos)
    order = chance.sample(SQUARES, 25)
    heights = [sum(order.index(at) < count for count in (ones, twos, threes)) for at in SQUARES]
    chance.shuffle(order)
    caps = order[4 : 4 + chance.choice((0, 2, 4, 17, 18) if nearly_empty_box else (0, 2, 4))]
    builders = tuple(sorted(order[:2])), tuple(sorted(order[2:4]))
    banned = talents[1] == "warden" and chance.random() < 0.5
    return SpiresState(tuple(heights), frozenset(caps), builders, 0, talents, banned)


def assert_same_turns(state):
    record = new_search()
    turns = record["turns"][: counting.root_turns(record, position_of(state))].tolist()
    ours = Counter((state_after(state, turn), bool(turn & WINS)) for turn in turns)
    theirs = Counter(
        (replace(child, verdict=None), bool(child.verdict)) for child in state.children().values()
    )
    assert ours == theirs, str(state)


@pytest.mark.parametrize("case", reference("spires-rulings"), ids=lambda case: case["ruling"])
def test_the_rulings(case):
    assert_same_turns(parse(case["position"]))


@pytest.mark.parametrize("nearly_empty_box", [False, True])
@pytest.mark.parametrize("talent", ROSTER)
def test_its_turns_are_the_rules_in_every_pairing(talent, nearly_empty_box):
    chance = rng(str(talent))
    for rival in ROSTER:
        for _ in range(8):
            assert_same_turns(crowded_position(chance, (talent, rival), nearly_empty_box))


@pytest.mark.parametrize("rival", ROSTER)
def test_normal_and_hard_take_a_win_and_never_hand_over_one_that_they_could_stop(rival):
    chance = rng(str(rival))
    for talent in ROSTER * 3:
        state = crowded_position(chance, (talent, rival), False)
        children = state.children().values()
        for level in ("normal", "hard") * bool(children):
            after = state.play(SPIRES.bot(level, 1, Budget(None, 500)).choose(state))
            if state.winning_moves():
                assert after.result.winner == 0
            elif any(not child.winning_moves() for child in children):
                assert not after.winning_moves(), (level, str(state))


@pytest.mark.parametrize(
    "case", [c for c in reference("spires-wins") if c["win_in"] <= 3], ids=lambda c: c["position"]
)
def test_short_forced_wins_are_found_and_proved(case):
    state = parse(case["position"])
    analysis = engine.analyse(state, Budget(None, 2_000_000), rng())
    assert analysis.score == 1
    assert not Prover().outlasts(state.play(analysis.move), case["win_in"] - 1)


def test_the_prover_agrees_with_the_rules_alone():
    def wins_in_two(state):
        return any(
            child.result
            or (
                not child.winning_moves()
                and all(r.winning_moves() for r in child.children().values())
            )
            for child in state.children().values()
        )

    states = [s for seed in range(6) for s in random_game("spires", seed, level="easy")[0][-5:-2]]
    expected = [bool(wins_in_two(state)) for state in states]
    assert [Prover().turns_to_win(state, 2) is not None for state in states] == expected
    assert len(set(expected)) == 2


def test_three_lines_are_different_playable_and_in_order():
    state = parse("00000/00020/01000/01000/00000 b4,d3 b3,e5 e -,-")
    lines = engine.lines(state, Budget(None, 40_000, threads=2), rng(), 3)
    assert len({line.move for line in lines}) == 3
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
    for move in lines[0].line:
        state = state.play(move)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_level_places_near_the_middle_and_varies(level):
    openings = [tuple(random_game("spires", seed, 4, level)[1]) for seed in range(30)]
    assert len(set(openings)) > 20
    squares = [square for opening in openings for square in opening]
    assert sum(square[0] in "bcd" and square[1] in "234" for square in squares) > 0.6 * len(squares)


def test_the_opening_table_answers_every_placement():
    assert len(book._replies()) == 25 * 24 // 2


def test_the_second_pick_is_the_one_that_measures_best():
    state = clifftop.new("spires", talents="draft", seed=3)
    state = state.play(state.moves()[0])
    rates = {name: drafting.win_rates()[name, state.talents[1]] for name in state.offer}
    assert SPIRES.bot("hard").choose(state) == f"pick {max(rates, key=rates.get)}"


def test_there_are_300_different_puzzles_of_every_length_with_and_without_talents():
    shipped = puzzles.shipped()
    kinds = {(puzzle["turns"], any(parse(puzzle["position"]).talents)) for puzzle in shipped}
    assert len({puzzle["position"] for puzzle in shipped}) == len(shipped) >= 300
    assert kinds == {(turns, talented) for turns in range(2, 7) for talented in (False, True)}


@pytest.mark.parametrize("turns", range(2, 7))
def test_puzzles_have_one_winning_move_and_take_all_their_turns(turns):
    for puzzle in rng().sample([p for p in puzzles.shipped() if p["turns"] == turns], 4):
        state = parse(puzzle["position"])
        assert len(Prover().winning_moves(state, turns)) == 1
        for left in range(turns, 0, -1):
            assert state.result is None
            move = puzzles.solution(state, left)
            answer = puzzles.answer(state, move, left)
            assert answer["right"]
            state = state.play(move).play(answer["reply"]) if answer["reply"] else state.play(move)
        assert state.result.winner == parse(puzzle["position"]).side
