from itertools import combinations_with_replacement

from clifftop import Result
from clifftop.games.spires.rules.talents import TALENTS, may_meet
from tests.kit import played
from tests.spires.talents.kit import position

BANNED = {
    "jailer": "acrobat rigger miner",
    "polisher": "runner lamplighter trapper",
    "minstrel": "navigator",
    "drummer": "apothecary inspector",
    "broker": "minstrel notary drummer foreman lancer plasterer archer",
}
ALONE = ("wrecker", "teamster", "banker", "surveyor", "lancer", "miller", "weaver")


def test_exactly_these_pairs_are_banned():
    expected = [{name, other} for name, others in BANNED.items() for other in others.split()]
    expected += [{name} for name in ALONE]
    for pair in combinations_with_replacement(list(TALENTS)[:55], 2):
        assert may_meet(*pair) == (set(pair) not in expected), pair


def test_only_three_talents_can_draw():
    stalling = {name for name in list(TALENTS)[:55] if TALENTS[name].stalls}
    assert stalling == {"wrecker", "teamster", "banker"}


def test_a_position_that_stands_for_the_third_time_is_a_draw():
    start = position("a1,b1 d5,e5", "wrecker,teamster")
    there_and_back = ("a1-a2+b2@b2", "e5-e4,d5-d4", "a2-a1+b2@b2", "d4-d5,e4-e5")
    twice = played(start, *there_and_back)
    assert (twice, twice.result) == (start, None)
    thrice = played(twice, *there_and_back)
    assert (thrice.result, thrice.moves()) == (Result(None, "repeated"), [])
    assert str(thrice) == str(start) and thrice != start
    last = played(twice, *there_and_back[:3])
    assert last.play(last.move_to(start)) == thrice
