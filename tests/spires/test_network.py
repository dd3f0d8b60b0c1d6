from dataclasses import replace
from functools import cache
from itertools import cycle

import numpy as np
import pytest

from clifftop.engine.native.lanes import CEILING, LANES
from clifftop.engine.nnue.files import write_network
from clifftop.engine.nnue.gradient import Backpropagation
from clifftop.engine.nnue.inference import LOGIT, MAX_VALUE
from clifftop.engine.nnue.settings import OUTPUT_SCALE
from clifftop.engine.nnue.shards import read_shard
from clifftop.engine.nnue.trainer import Trainer
from clifftop.games import GAMES
from clifftop.games.spires import engine, training
from clifftop.games.spires.engine.nnue import files, settings, shape, weights
from clifftop.games.spires.engine.nnue.features import SpiresFeatures
from clifftop.games.spires.engine.nnue.samples import load
from clifftop.games.spires.engine.searcher import Searcher
from clifftop.games.spires.rules.squares import SQUARES, SYMMETRIES
from clifftop.games.spires.rules.talents import TALENTS, may_meet
from tests.kit import random_game, rng
from tests.spires.networks import label_of, learners_value, searched_value, tokens_of
from tests.spires.positions import crowded_position, rivals_of

TRAINING = GAMES["spires"].training


@cache
def played_states():
    """From many games, so that an accumulator meets pieces that come and that go."""
    return [s for seed in range(8) for s in random_game("spires", seed)[0] if s.phase == "play"]


def positions(variant, count):
    chance = rng(variant)
    for state in chance.sample(played_states(), count):
        if variant == "base":
            yield state
        else:
            talents = tuple(chance.choices(files.FIRST_TALENTS[1:], k=2))
            yield replace(state, talents=talents, no_climb=talents[1 - state.side] == "warden")


def play_only(pairs, monkeypatch):
    monkeypatch.setattr(training, "_pairings", lambda *_: cycle((pair, False) for pair in pairs))
    monkeypatch.setattr(settings, "OPENINGS_A_PAIRING", 1)
    monkeypatch.setattr(settings, "GAMES_AN_OPENING", 1)


def plain_value(net, state):
    """The network as `shape` describes it, summed from nothing."""
    names, total = [label_of(state, seat) for seat in (0, 1)], 0
    for seat in (0, 1):
        own, rival = names[seat], names[1 - seat]
        nearby = net.labelled("nearby", own) + net.labelled("rival nearby", rival)
        far = net.labelled("far", own) + net.labelled("rival far", rival)
        for square in state.builders[seat]:
            level = min(state.heights[square], 2)
            stand = (seat != state.side) * shape.LEVELS + level
            home, image = shape.HOME[square], shape.IMAGE[square]
            bucket = stand * len(shape.HOMES) + home
            pieces = {at: 4 if at in state.caps else state.heights[at] for at in SQUARES}
            seen = [(at, shape.TIERS + count - 1) for at, count in pieces.items() if count]
            for kind, guild in ((shape.PARTNER, seat), (shape.RIVAL, 1 - seat)):
                seen += [
                    (at, kind + state.heights[at]) for at in state.builders[guild] if at != square
                ]
            hidden = net.labelled("bias", own)[bucket, 0].astype(int)
            hidden += state.no_climb * net.block("banned")[bucket, 0, 0]
            hidden += any(state.talents) * net.labelled("rival bias", rival)[bucket, 0]
            for at, what in seen:
                hidden += net.block("board")[bucket, 0, 4 * image[at] + what]
                if any(state.talents) and (near := shape.NEARBY[home, image[at]]) >= 0:
                    hidden += nearby[level, 4 * near + what]
                elif any(state.talents):
                    hidden += far[level, what // 100 * 4 + what % 100]
            for block, guild in (("tokens", seat), ("rival tokens", 1 - seat)):
                rows = net.labelled(block, names[guild])[bucket]
                hidden += rows[shape.TOKEN_IMAGE[square, tokens_of(state, guild)]].sum(axis=0)
            total += hidden.clip(0, CEILING) ** 2 @ net.labelled("output", own)[bucket, 0]
    return np.clip(total * LOGIT / CEILING**2 / OUTPUT_SCALE, -MAX_VALUE, MAX_VALUE)


def test_the_networks_fit_in_six_megabytes():
    assert sum(files.shipped_path(variant).stat().st_size for variant in engine.VARIANTS) < 6e6


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_the_incremental_value_is_the_plain_sum_and_the_learners(variant):
    net = files.shipped(variant)
    searcher = Searcher(net, 4)
    for state in positions(variant, 120):
        value = searched_value(searcher, state)
        assert value == pytest.approx(plain_value(net, state), abs=2)
        assert value == learners_value(net, state)


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_a_turned_or_mirrored_board_is_worth_about_the_same(variant):
    searcher, spreads = Searcher(files.shipped(variant), 4), []
    # A few lopsided positions have most of the spread, so the mean needs a large sample.
    for state in positions(variant, 300):
        images = (
            replace(
                state,
                heights=tuple(state.heights[image.index(at)] for at in SQUARES),
                caps=frozenset(image[at] for at in state.caps),
                builders=tuple(tuple(sorted(image[at] for at in two)) for two in state.builders),
            )
            for image in SYMMETRIES
        )
        spreads.append(np.std([searched_value(searcher, image) for image in images]))
    assert np.mean(spreads) < LOGIT / 4


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_the_trainer_and_the_engine_read_a_network_alike(variant, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "TALENTS", files.FIRST_TALENTS[1:])
    net, path = files.shipped(variant), tmp_path / "a.shard"
    path.write_bytes(TRAINING.play(files.shipped_path(variant).read_bytes(), variant, 1, 3000, 300))
    shard = load([path], shape.known_talents(net.shape))
    trainer = Trainer(SpiresFeatures(shard), np.tile(shard.samples, 100), net, 0)
    assert (files.read(trainer.network()).weights == net.weights).all()
    assert trainer.validation_error() < 0.02


def test_the_gradient_is_the_slope_of_the_cross_entropy():
    shard = read_shard(TRAINING.play(None, "talents", 1, 30, 50))
    samples, features = shard.samples[-1:].copy(), SpiresFeatures(shard)
    samples["target"] = 0
    size, passes = (features.shape.rows, LANES), Backpropagation(features)
    rows = np.random.default_rng(1).normal(0.01, 0.05, size).astype(np.float32)

    def loss(rows):
        return -np.log(1 - passes.run(rows, samples, np.array([3])) ** 0.5)

    loss(rows)
    slope = passes.gradient.copy()
    assert features.shape.view(slope, "nearby").any()
    step = slope * np.float32(1e-3)
    rise = (loss(rows + step) - loss(rows - step)) / 2
    assert rise == pytest.approx((slope * step).sum(), rel=0.02)


def test_every_talent_with_its_builders_and_its_memory_is_summed_alike():
    net, chance = files.shipped("talents"), rng()
    searcher = Searcher(net, 4)
    for talent in TALENTS:
        talents = (talent, chance.choice(rivals_of(talent)))
        for state in (crowded_position(chance, pair) for pair in (talents, talents[::-1]) * 2):
            low = replace(state, heights=tuple(level // 2 for level in state.heights))
            value = searched_value(searcher, low)
            assert value == pytest.approx(plain_value(net, low), abs=2), str(low)
            assert value == learners_value(net, low)


def test_self_play_records_every_talent_with_its_builders_and_its_state(monkeypatch, tmp_path):
    pairs = [("banker", "mason")] * 10  # enough games for it to save in one
    pairs += [(name, "mason" if may_meet(name, "mason") else None) for name in TALENTS]
    play_only(pairs, monkeypatch)
    monkeypatch.setattr(settings, "LONGEST_GAME", 30)
    path, network = tmp_path / "a.shard", files.shipped_path("talents").read_bytes()
    path.write_bytes(TRAINING.play(network, "talents", 1, 30 * len(pairs), 100))
    _, samples, labels = load([path], [shape.NO_TALENT])
    names = np.array(labels["talents"])[samples["talents"]]
    assert set(names.ravel()) >= set(TALENTS)
    assert (np.bitwise_count(samples["builders"][names == "foreman"]) == 3).all()
    marks, builders = (samples[field][names == "thatcher"] for field in ("tokens", "builders"))
    assert (np.bitwise_count(marks & builders) == 1).all()
    assert samples["tokens"][names == "banker"].any()
    assert not samples["tokens"][names == "mason"].any()


def test_a_talent_that_the_network_does_not_know_is_evaluated_as_none():
    net = files.shipped("talents").grown(shape.shape_for(["porter", "mason"]))
    unknown, none, known = (
        weights.specialise(net, ("mason", name)) for name in ("juggler", None, "porter")
    )
    assert (unknown == none).all()
    assert (unknown != known).any()


def test_training_grows_a_network_by_the_talents_of_its_shards(tmp_path, monkeypatch):
    play_only([("trader", "mason"), ("warden", None)], monkeypatch)
    old = files.shipped("talents").grown(shape.shape_for(["porter", "mason"]))
    (shard := tmp_path / "a.shard").write_bytes(TRAINING.play(None, "talents", 1, 400, 20))
    trainer = TRAINING.trainer([shard], write_network(old), 0)
    grown = files.read(trainer.network())
    assert shape.known_talents(grown.shape)[:3] == ("none", "porter", "mason")
    assert set(shape.known_talents(grown.shape)) == {"none", *TALENTS}
    for pair in (("porter", "trader"), ("warden", "mason")):
        assert (weights.specialise(grown, pair) == weights.specialise(old, pair)).all()

    for epoch in range(20):
        list(trainer.train_epoch(epoch, 20))
    trained = files.read(trainer.network())
    for name in ("trader", "warden"):
        assert (trained.labelled("nearby", name) != trained.labelled("nearby", "none")).any()
