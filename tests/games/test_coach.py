"""Whatever the coach says of a move is plain, true by the rules, and no secret."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from clifftop.core.board.hexes import neighbours, read_cell
from clifftop.core.board.places import for_page
from clifftop.core.messages import Reader
from clifftop.games import GAMES
from clifftop.games.empire.rules.playing import Play
from clifftop.games.spires.rules.squares import read_square
from tests.empire.positions import arranged
from tests.kit import random_game, rng

NAMES = Reader(names=("Ann", "Bob", "Cy"))
DEBUG = re.compile(r"search|node|%|[a-e][1-5][-+^@]|\d,-?\d|[{}]", re.IGNORECASE)
LONGEST = 125  # three lines of the narrowest phone


@cache
def told(game):
    """(state, move, name, remark, places), for the moves of some games and for others beside."""
    found, chance = [], rng()
    presenter, coach = GAMES[game].presenter, GAMES[game].coach
    games, others = {"spires": (6, 3), "rise": (2, 1), "empire": (3, 1)}[game]
    for seed in range(games):
        states, moves = random_game(game, seed, 150 if game == "empire" else 80, "easy")
        for state, played in zip(states, moves, strict=False):
            for move in dict.fromkeys((played, *chance.choices(state.moves(), k=others))):
                name, _ = for_page(presenter.name_move(state, move), NAMES)
                for said in filter(None, (coach.reason(state, move), coach.drawback(state, move))):
                    words, marks = for_page(said, NAMES)
                    found.append((state, move, name, words, marks.get("places", [])))
    return found


@pytest.mark.parametrize("game", GAMES)
def test_advice_is_short_whole_sentences_with_no_notation(game):
    for _, _, name, words, _ in told(game):
        assert name[0].isupper() and name.endswith(".") and words.endswith(".")
        assert not DEBUG.search(name + words) and len(f"{name} {words}") <= LONGEST, (name, words)


class Case:
    """A move that something was said of."""

    def __init__(self, state, move, places):
        self.before, self.move, self.after, self.places = state, move, state.play(move), places
        self.seat, self.rival = state.to_move, 1 - state.to_move

    @property
    def replies(self):
        return [self.after.play(move) for move in self.after.moves()]

    @property
    def cells(self):
        return set(map(read_cell, self.places))


def won(state, seat):
    return state.result is not None and state.result.winner == seat


def levels(state, seat):
    return [state.heights[at] for at in state.builders[seat]]


def climbs(state, seat):
    """The squares that some move of `seat` steps up to."""
    steps = (map(read_square, (m[:2], m[3:5])) for m in replace(state, side=seat).moves())
    return {to for start, to in steps if state.heights[to] > state.heights[start]}


def jumped(state, seat, actions):
    """The workers that `seat` can jump within so many actions, found by trying them."""
    turn = state.turn + (state.side != seat)
    state = replace(state, turn=turn, actions_left=2)
    jumps = [move for move in state.moves() if move.startswith("jump")]
    taken = {cell for move in jumps for cell in state.rivals - state.play(move).workers[1 - seat]}
    if actions == 2:
        plain = (move for move in state.moves() if move.split()[0] not in ("strike", "drop"))
        taken.update(*(jumped(state.play(move), seat, 1) for move in plain))
    return taken


def founds(states, seat):
    return {tower.cell for state in states for tower in state.towers_of(seat)}


def drawn(case):
    play = Play(case.before)
    play.move(case.before.check(case.move))
    return sum(happening.what == "drew" for happening in play.happenings)


def tall(state, seat):
    return len(state.tall_towers(seat))


CLAIMS = {
    "spires": {
        "wins the game": lambda c: won(c.after, c.seat),
        "can win next turn|hands .* the win|does not stop": lambda c: any(
            won(reply, c.rival) for reply in c.replies
        ),
        "no win next turn|caps the spire|stops .* from winning": lambda c: (
            not any(won(reply, c.rival) for reply in c.replies)
        ),
        r"threatens to win on (\w+)": lambda c, at: (
            read_square(at) in climbs(c.after, c.seat) and c.after.heights[read_square(at)] == 3
        ),
        r"(?:up to|reaches) level (\d)": lambda c, level: (
            levels(c.after, c.seat).count(int(level)) > levels(c.before, c.seat).count(int(level))
        ),
        "gives up height": lambda c: sum(levels(c.after, c.seat)) < sum(levels(c.before, c.seat)),
        "high ground": lambda c: max(levels(c.after, c.seat)) > max(levels(c.after, c.rival)),
        r"lets \w+ climb to (\w+)": lambda c, at: read_square(at) in climbs(c.after, c.rival),
        r"from climbing to (\w+)": lambda c, at: (
            read_square(at) in climbs(c.before, c.rival) - climbs(c.after, c.rival)
        ),
        r"prepares a climb to (\w+)": lambda c, at: (
            read_square(at) in climbs(c.after, c.seat) - climbs(c.after, c.rival)
        ),
        "nothing to climb": lambda c: not climbs(c.after, c.rival),
        "passes up a chance to climb": lambda c: climbs(c.before, c.seat),
    },
    "rise": {
        r"down to (\d+)": lambda c, count: len(c.after.workers[c.rival]) == int(count),
        r"makes (\d+) workers, against \w+’s (\d+)": lambda c, own, rivals: (
            [len(c.after.workers[seat]) for seat in (c.seat, c.rival)] == [int(own), int(rivals)]
        ),
        r"needs (\d) more": lambda c, count: (
            len(set(neighbours(*c.cells)) - c.after.workers[c.seat]) == int(count)
        ),
        "founds a tower": lambda c: (
            c.cells == founds([c.after], c.seat) - founds([c.before], c.seat)
        ),
        "second action close a ring": lambda c: c.cells <= founds(c.replies, c.seat),
        "sets up a jump": lambda c: c.cells <= jumped(c.after, c.seat, 1),
        "jump that is on offer": lambda c: jumped(c.before, c.seat, 1),
        "every worker safe|nothing to jump": lambda c: not jumped(c.after, c.rival, 2),
        "stops growing": lambda c: all(
            c.before.is_growing(tower) and not c.after.is_growing(tower)
            for tower in c.before.towers
            if tower.cell in c.cells
        ),
    },
    "empire": {
        "collects a card": lambda c: drawn(c) == 1,
        r"collects (\d) cards": lambda c, count: drawn(c) == int(count),
        "takes a boost": lambda c: drawn(c) == 1,
        r"(\d) more such towers": lambda c, count: tall(c.after, c.seat) + int(count) == 5,
        "One more such tower": lambda c: tall(c.after, c.seat) == 4,
        "fifth tower, and wins": lambda c: won(c.after, c.seat),
        "begins one of the five": lambda c: (
            len(c.before.towers_of(c.seat)) + 1 == len(c.after.towers_of(c.seat)) <= 5
        ),
        "costs a level-3": lambda c: tall(c.after, c.seat) < tall(c.before, c.seat),
        "away from the level-3": lambda c: tall(c.after, c.seat) == tall(c.before, c.seat) > 0,
        "A Ward could stop it": lambda c: c.after.attack is not None,
        "only choice|all that is left": lambda c: len(c.before.moves()) == 1,
        "playable card unused": lambda c: any(m.startswith("play") for m in c.before.moves()),
    },
}
MOST_TRIED = 12  # of each claim


@pytest.mark.parametrize("game", GAMES)
def test_each_claim_is_made_and_holds_when_the_moves_are_played(game):
    tried = Counter()
    for state, move, _, words, places in told(game):
        for claim, holds in CLAIMS[game].items():
            if tried[claim] < MOST_TRIED and (match := re.search(claim, words)):
                tried[claim] += 1
                assert holds(Case(state, move, places), *match.groups()), (str(state), move, words)
    assert [claim for claim in CLAIMS[game] if not tried[claim]] == []


def test_empires_advice_is_the_same_however_the_hidden_cards_lie():
    empire, chance = GAMES["empire"], rng()
    for state, move, *_ in told("empire")[::3]:
        twin = state.sample(state.to_move, chance)
        for say in (empire.presenter.name_move, empire.coach.reason, empire.coach.drawback):
            assert say(state, move) == say(twin, move)


@pytest.mark.parametrize(
    ("top", "own", "public"),
    [
        ("y.settle y.settle", "drew Settle ×2.", "drew 2 yellow cards."),
        ("y.settle y.tremor", "drew Settle and Tremor.", "drew 2 cards: yellow and Tremor."),
        ("y.windfall y.windfall", "drew Windfall ×2. Windfall had no effect.", None),
    ],
)
def test_the_log_names_nothing_twice(top, own, public):
    state = arranged("-1,0a:0:3 1,0a:0:3 0,0a:1:1", top=top)
    for viewer, words in ((0, own), (None, public or own)):
        entry = GAMES["empire"].presenter.describe(state, "end", state.play("end"), viewer)
        assert NAMES.read(entry.text) == f"Ann ended the turn. Ann {words}"
