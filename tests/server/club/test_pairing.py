"""Whole tournaments with no database, whose results are drawn from a seed."""

import random
from collections import Counter
from itertools import combinations, groupby

import pytest

from clifftop.server.club.tournaments import pairing, standings
from clifftop.server.club.tournaments.tournament import Entrant, Pairing, Tournament

WIN, LOSS, DRAW = (1, 0), (0, 1), (0.5, 0.5)


def begun(system, count, rounds=None):
    entrants = [Entrant(str(number), 2000 - 10 * number) for number in range(count)]
    tournament = Tournament("id", "Cup", "0", "spires", system, {}, None, False, False, 0, 0)
    tournament.entrants, tournament.starters = entrants, count
    tournament.planned_rounds = rounds or (tournament.usual_rounds() if system == "swiss" else None)
    return tournament


def played(tournament, seed=0, between=lambda tournament, rng: None):
    rng = random.Random(seed)
    while not pairing.is_last_round(tournament):
        boards = pairing.next_round(tournament)
        seated = [n for board in boards for n in (board.first, board.second) if n is not None]
        assert sorted(seated) == tournament.active
        assert boards[0].second is not None
        for board in boards:
            if board.second is not None:
                board.points, board.how = rng.choice([WIN, WIN, LOSS, LOSS, DRAW]), "played"
        tournament.rounds.append(boards)
        between(tournament, rng)
    return tournament


def games(tournament):
    return [(each.first, each.second) for each in tournament.pairings() if each.second is not None]


def meetings(tournament):
    return Counter(tuple(sorted(pair)) for pair in games(tournament))


def byes(tournament):
    return Counter(each.first for each in tournament.pairings() if each.second is None)


def unevenness(tournament):
    """The most that anybody had one side more than the other, and the most in a row."""
    sides = [[pair.index(n) for pair in games(tournament) if n in pair] for n in tournament.active]
    runs = (len(list(run)) for own in sides for _, run in groupby(own))
    return max(abs(own.count(0) - own.count(1)) for own in sides), max(runs)


def come_and_go(tournament, rng):
    if len(tournament.rounds) < 4:
        rng.choice(tournament.entrants).withdrawn ^= True
        if rng.random() < 0.5:
            tournament.entrants.append(Entrant(str(len(tournament.entrants)), 1500))


@pytest.mark.parametrize("count", [*range(2, 18), 33, 64, 128])
def test_a_swiss_has_no_rematch_one_bye_each_at_most_and_even_sides(count):
    for seed in range(12 if count < 20 else 2):
        tournament = played(begun("swiss", count), seed)
        assert len(tournament.rounds) == tournament.planned_rounds
        assert set(meetings(tournament).values()) == {1}
        assert sum(byes(tournament).values()) == len(byes(tournament))
        assert len(byes(tournament)) == count % 2 * len(tournament.rounds)
        assert max(unevenness(tournament)) <= 2


def test_a_swiss_pairs_the_top_half_with_the_bottom_and_then_equal_scores():
    tournament = begun("swiss", 8)
    first = pairing.next_round(tournament)
    assert [(each.first, each.second) for each in first] == [(0, 4), (5, 1), (2, 6), (7, 3)]
    for board in first:
        board.points = WIN if board.first < board.second else LOSS
    tournament.rounds.append(first)
    second = [(each.first, each.second) for each in pairing.next_round(tournament)]
    assert second == [(3, 0), (1, 2), (4, 7), (6, 5)]


@pytest.mark.parametrize("count", range(2, 11))
def test_a_swiss_with_too_many_rounds_ends_when_all_have_met(count):
    for seed in range(10):
        tournament = played(begun("swiss", count, rounds=20), seed)
        assert meetings(tournament) == Counter(combinations(range(count), 2))


@pytest.mark.parametrize("count", [*range(2, 14), 63, 64])
def test_in_a_round_robin_all_meet_once_on_alternate_sides(count):
    tournament = played(begun("round robin", count))
    assert meetings(tournament) == Counter(combinations(range(count), 2))
    assert len(tournament.rounds) == count - 1 + count % 2
    assert byes(tournament) == Counter(range(count) if count % 2 else ())
    surplus, run = unevenness(tournament)
    assert surplus == 1 - count % 2
    assert run <= 2 - count % 2
    places = standings.standings(tournament)
    assert sum(each.points for each in places) == count * (count - 1) / 2
    marks = [(each.points, *each.tie_breaks) for each in places]
    assert marks == sorted(marks, reverse=True)


@pytest.mark.parametrize("count", [*range(3, 13), 20])
def test_a_latecomer_to_a_round_robin_plays_at_once_and_hardly_lengthens_it(count):
    def arrive(tournament, _):
        if len(tournament.rounds) == 1:
            tournament.entrants.append(Entrant("late", 1500))

    tournament = played(begun("round robin", count), between=arrive)
    assert meetings(tournament) == Counter(combinations(range(count + 1), 2))
    assert any(
        count in (each.first, each.second) and each.how == "played" for each in tournament.rounds[1]
    )
    assert len(tournament.rounds) <= count + 3
    assert unevenness(tournament)[0] <= 3


@pytest.mark.parametrize("system", ["swiss", "round robin"])
def test_nobody_meets_twice_however_people_come_and_go(system):
    for seed in range(150):
        tournament = played(begun(system, 3 + seed % 10), seed, come_and_go)
        met = meetings(tournament)
        assert set(met.values()) == {1}
        if system == "swiss":
            assert set(byes(tournament).values()) <= {1}
        else:
            assert set(met) >= set(combinations(tournament.active, 2))


def test_the_bye_goes_to_the_lowest_who_has_not_just_arrived():
    tournament = begun("swiss", 4)
    tournament.rounds.append([Pairing(0, 2, "a", WIN), Pairing(3, 1, "b", LOSS)])
    tournament.entrants.append(Entrant("late", 1000))
    assert pairing.next_round(tournament)[-1] == Pairing(3, None, None, (1, 0), "bye")


def test_tie_breaks_and_walkovers_as_worked_out_on_paper():
    def table(tournament):
        return [
            (p.entrant, p.place, p.points, *p.tie_breaks) for p in standings.standings(tournament)
        ]

    swiss, robin = begun("swiss", 5), begun("round robin", 4)
    swiss.rounds = [
        [Pairing(0, 2, "a", WIN, "played"), Pairing(3, 1, "b", DRAW, "played")],
        [Pairing(4, 0, "c", LOSS, "played"), Pairing(2, 3, "d", WIN, "absent")],
    ]
    for boards, idle in zip(swiss.rounds, (4, 1), strict=True):
        boards.append(Pairing(idle, None, None, WIN, "bye"))
    assert table(swiss) == [
        (0, 1, 2, 2, 2, 2),
        (1, 2, 1.5, 0.5, 0.25, 0),
        (2, 3, 1, 2.5, 0.5, 0),
        (4, 4, 1, 2, 0, 0),
        (3, 5, 0.5, 2.5, 0.75, 0),
    ]
    robin.rounds = [[Pairing(0, 3, "a", WIN, "played"), Pairing(1, 2, "b", DRAW, "played")]]
    robin.entrants[3].withdrawn = True
    assert standings.walkovers(robin) == [(1, 3), (2, 3)]
    assert table(robin) == [
        (1, 1, 1.5, 0.75, 0),
        (2, 1, 1.5, 0.75, 0),
        (0, 3, 1, 0, 1),
        (3, 4, 0, 0, 0),
    ]


def test_a_walkover_outlasts_its_winners_leaving_but_adds_no_game_to_a_shortened_round_robin():
    def first_leaves(tournament, _):
        tournament.entrants[0].withdrawn = True

    whole = played(begun("round robin", 6), between=first_leaves)
    won = standings.walkovers(whole)
    assert len(won) == 4
    whole.planned_rounds = len(whole.rounds)
    assert standings.walkovers(whole) == won
    whole.entrants[won[0][0]].withdrawn = True
    assert standings.walkovers(whole) == won

    short = played(begun("round robin", 6, rounds=3), between=first_leaves)
    assert [
        len([rival for rival, _ in own if rival is not None]) for own in standings.scores(short)
    ] == [1, *[3] * 5]
