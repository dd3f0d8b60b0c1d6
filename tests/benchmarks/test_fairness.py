"""The model of the pairings and the lists that come from it, on made-up games."""

from itertools import permutations

import numpy as np
import pytest

from benchmarks.spires import fairness
from benchmarks.spires.deals import true_spread
from benchmarks.spires.model import Fit, fit

COUNT = 14
DEALABLE = ~np.eye(COUNT, dtype=bool)
DEALABLE[1, 2] = DEALABLE[2, 1] = False


@pytest.fixture(scope="module")
def truth():
    """Talent 0 is far stronger than all the others."""
    chance = np.random.default_rng(1)
    strength, rivalry = chance.normal(0, 0.5, COUNT), np.triu(chance.normal(0, 0.5, (COUNT,) * 2))
    strength[0] = 4
    return 1 / (1 + np.exp(-(0.3 + strength[:, None] - strength + rivalry - rivalry.T)))


def results(truth, each):
    games = each * DEALABLE[None]
    return games.astype(float), np.random.default_rng(2).binomial(games, truth).astype(float)


def test_the_model_knows_more_than_each_cells_own_games_and_how_much(truth):
    games, points = results(truth, 6)
    model = fit(games, points)
    assert np.std((model.chance - truth)[DEALABLE]) < 0.7 * np.std(
        (points[0] / 6 - truth)[DEALABLE]
    )
    misses = (model.log_odds - np.log(truth / (1 - truth))) / model.error
    assert 0.7 < np.std(misses[DEALABLE]) < 1.3


def test_quick_games_help_to_judge_deeper_ones_but_do_not_outvote_them(truth):
    shift = np.triu(np.random.default_rng(4).normal(0, 0.5, (COUNT,) * 2))
    deep = 1 / (1 + (1 / truth - 1) * np.exp(shift.T - shift))
    quick, few = results(truth, 400), results(deep, 6)
    both = fit(*map(np.concatenate, zip(quick, few, strict=True)))
    misses = [np.std((model.chance - deep)[DEALABLE]) for model in (both, fit(*quick), fit(*few))]
    assert misses[0] < min(misses[1:])
    assert 0.7 < np.std(((both.log_odds - np.log(deep / (1 - deep))) / both.error)[DEALABLE]) < 1.3


def test_deals_are_fair_but_for_the_one_that_a_peerless_talent_needs(truth):
    deals = fairness.deals(fit(*results(truth, 400)), DEALABLE)
    (forced,) = (cell for cell in deals if 0 in cell)
    assert len(deals) > 30 and all(DEALABLE[cell] for cell in deals)
    assert all(0.32 < truth[cell] < 0.68 for cell in deals if cell != forced)


def test_a_peerless_talent_gets_its_closest_rival_and_not_the_least_known():
    log_odds, error = np.zeros((COUNT, COUNT)), np.full((COUNT, COUNT), 0.1)
    log_odds[0], log_odds[:, 0] = -4, 4
    log_odds[0, 3], error[0, 4] = -1.1, 2
    deals = fairness.deals(Fit(log_odds, error, 0, 0, 0), DEALABLE)
    assert [cell for cell in deals if 0 in cell] == [(0, 3)]


def test_every_talent_is_drafted_and_no_three_has_a_banned_pair(truth):
    drafts = fairness.drafts(fit(*results(truth, 400)), DEALABLE)
    assert set().union(*drafts) == set(range(COUNT))
    assert all(DEALABLE[cell] for three in drafts for cell in permutations(three, 2))
    close = [truth[cell] for three in drafts if 0 not in three for cell in permutations(three, 2)]
    assert np.std(close) < 0.6 * np.std(truth[1:, 1:])


def test_more_games_go_to_every_talent_but_not_to_settled_cells(truth):
    games, points = results(truth, 6)
    games[0, 3, 4], points[0, 3, 4] = 200, 100
    cells = fairness.next_cells(fit(games, points), games[0], DEALABLE, fairness.PROVING)
    assert set().union(*cells) == set(range(COUNT)) and (3, 4) not in cells
    assert all(DEALABLE[cell] for cell in cells)


@pytest.mark.parametrize("spread", [0, 0.1])
def test_the_true_spread_leaves_out_chance(spread):
    chance = np.random.default_rng(3)
    points = chance.binomial(16, chance.normal(0.5, spread, 2000).clip(0, 1))
    _, low, high = true_spread(np.full(2000, 16.0), points)
    assert low <= spread <= high < spread + 0.05
