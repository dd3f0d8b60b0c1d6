import lzma
from dataclasses import replace

import numba
import numpy as np
import pytest

from clifftop.engine.native.lanes import CEILING, LANES
from clifftop.engine.native.memory import new_record
from clifftop.games import GAMES
from clifftop.games.spires import engine
from clifftop.games.spires.engine import fitting, gradient, network, selfplay, weights
from clifftop.games.spires.engine.bridge import position_of
from clifftop.games.spires.engine.searcher import Searcher
from clifftop.games.spires.rules.squares import SQUARES, SYMMETRIES
from clifftop.games.spires.rules.talents import TALENTS
from tests.kit import random_game, rng

TRAINING = GAMES["spires"].training


@pytest.fixture(scope="module")
def evaluate():
    return numba.njit(lambda record, position: network.evaluate(record, position))


def positions(variant, count):
    """From many games, so that an accumulator meets pieces that come and that go."""
    chance = rng(variant)
    states = [s for seed in range(8) for s in random_game("spires", seed)[0] if s.phase == "play"]
    for state in chance.sample(states, count):
        if variant == "base":
            yield state
        else:
            talents = tuple(chance.choices(list(TALENTS), k=2))
            yield replace(state, talents=talents, no_climb=talents[1 - state.side] == "warden")


def value_by(evaluate, searcher, state):
    searcher.pairing.fit(position_of(state))
    return evaluate(searcher.record, position_of(state))


def plain_value(net, state):
    """The network as `weights` describes it, summed from nothing."""
    buckets, lenses, total = weights.buckets(net), weights.lenses(net), 0
    slots = [[None, *TALENTS].index(talent) for talent in state.talents]
    for seat in (0, 1):
        for square in state.builders[seat]:
            stand = (seat != state.side) * weights.LEVELS + min(state.heights[square], 2)
            home, image = weights.HOME[square], weights.IMAGE[square]
            bucket, own, rival = buckets[stand, home].astype(int), slots[seat], slots[1 - seat]
            seen = [
                (at, weights.TIERS + piece)
                for at in SQUARES
                for piece in range(4 if at in state.caps else state.heights[at])
            ]
            for kind, guild in ((weights.PARTNER, seat), (weights.RIVAL, 1 - seat)):
                seen += [
                    (at, kind + state.heights[at]) for at in state.builders[guild] if at != square
                ]
            hidden = bucket[weights.OWN_TALENT + own] + state.no_climb * bucket[weights.BANNED]
            hidden += any(slots) * bucket[weights.RIVAL_TALENT + rival]
            for at, what in seen:
                hidden += bucket[4 * image[at] + what]
                if any(slots) and (near := weights.IN_LENS[home, image[at]]) >= 0:
                    hidden += lenses[0, own, 4 * near + what] + lenses[1, rival, 4 * near + what]
            total += hidden.clip(0, CEILING) ** 2 @ bucket[weights.OUTPUT + own]
    value = total * weights.LOGIT / CEILING**2 / weights.OUTPUT_SCALE
    return np.clip(value, -network.MAX_VALUE, network.MAX_VALUE)


def test_the_networks_fit_in_two_megabytes():
    assert sum(weights.shipped_path(variant).stat().st_size for variant in engine.VARIANTS) < 2e6


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_the_incremental_value_is_the_plain_sum(evaluate, variant):
    net = weights.shipped(variant)
    searcher = Searcher(net, table_bits=4)
    for state in positions(variant, 120):
        assert value_by(evaluate, searcher, state) == pytest.approx(plain_value(net, state), abs=2)


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_a_turned_or_mirrored_board_is_worth_about_the_same(evaluate, variant):
    searcher, spreads = Searcher(weights.shipped(variant), table_bits=4), []
    for state in positions(variant, 40):
        images = (
            replace(
                state,
                heights=tuple(state.heights[image.index(at)] for at in SQUARES),
                caps=frozenset(image[at] for at in state.caps),
                builders=tuple(tuple(sorted(image[at] for at in two)) for two in state.builders),
            )
            for image in SYMMETRIES
        )
        spreads.append(np.std([value_by(evaluate, searcher, image) for image in images]))
    assert np.mean(spreads) < weights.LOGIT / 4


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_the_trainer_and_the_engine_read_a_network_alike(variant):
    net = weights.shipped(variant)
    shard = TRAINING.play(weights.to_bytes(net), variant, 1, 3000, 300)
    student = fitting.Student(np.frombuffer(shard * 100, selfplay.SAMPLE), net, 0)
    assert (weights.from_bytes(student.network()) == net).all()
    assert student.error() < 0.02


def test_the_gradient_is_the_slope_of_the_cross_entropy():
    samples = np.frombuffer(TRAINING.play(None, "talents", 1, 30, 50), selfplay.SAMPLE)[-1:].copy()
    samples["target"] = 0
    rows = np.random.default_rng(1).normal(0.01, 0.05, weights.SHAPE).astype(np.float32)
    room = gradient.new_sights(), new_record(gradient.WORK)

    def assess(rows):
        slope = np.zeros_like(rows)
        chance = gradient.accumulate(rows, slope, samples, True, 1, *room) ** 0.5
        return -np.log(1 - chance), slope

    _, slope = assess(rows)
    assert weights.lenses(slope).any()
    step = slope * np.float32(1e-3)
    rise = (assess(rows + step)[0] - assess(rows - step)[0]) / 2
    assert rise == pytest.approx((slope * step).sum(), rel=0.02)


def test_a_network_of_the_first_format_opens_with_no_lenses():
    planes = np.zeros((2, 36, 335, LANES), np.uint8)
    planes[:, 35, 300, 1] = 3, 1
    net = weights.from_bytes(b"clifftop spires network 1\n" + lzma.compress(planes.tobytes()))
    assert weights.buckets(net)[5, 5, weights.OWN_TALENT, 1] == net.sum() == -130
