"""The commands that train Spires teach another game too, from nothing but its own play."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import pytest

from clifftop import cli
from clifftop.arena import workers
from clifftop.cli.shared import matches
from clifftop.core.bots import Budget
from clifftop.engine.native.lanes import LANES
from clifftop.engine.nnue import settings, targets
from clifftop.engine.nnue.factors import NOT_COVERED, gather, scatter, shared_by
from clifftop.engine.nnue.files import write_network
from clifftop.engine.nnue.network import Network
from clifftop.games import GAMES
from tests.engine import nim
from tests.engine.nim.engine import SAMPLE, SHAPE
from tests.engine.nim.rules import HEAPS, SIZES, Nim
from tests.kit import rng


@pytest.fixture
def command(monkeypatch):
    """Runs one in this process, and its workers too, since no other knows of Nim."""

    @contextmanager
    def one_thread(count, cluster):
        with ThreadPoolExecutor(1) as executor:
            yield workers.Workers(executor, lambda: 1)

    monkeypatch.setitem(GAMES, "nim", nim.GAME)
    monkeypatch.setattr(workers, "open_workers", one_thread)
    monkeypatch.setattr(matches, "open_workers", one_thread)
    monkeypatch.setattr(settings, "BATCH_SIZE", 128)
    return lambda name, *arguments: cli.main([name, "nim", *map(str, arguments)])


def is_won(state):
    """By Bouton's theorem."""
    return np.bitwise_xor.reduce(state.heaps) != 0


def share_of_wins_kept(network):
    """By a player that looks only one move ahead."""
    player = nim.GAME.training.player(network.read_bytes(), rng(), Budget(None, 1))
    won = list(filter(is_won, map(Nim, itertools.product(range(SIZES), repeat=HEAPS))))
    return np.mean([not is_won(state.play(player.choose(state))) for state in won])


def test_self_play_training_and_gating_teach_nim(command, tmp_path):
    blank = network = tmp_path / "blank.net"
    blank.write_bytes(write_network(Network.blank(SHAPE)))
    for generation in range(3):
        shards, start = tmp_path / f"{generation}", ("--start", network) if generation else ()
        size = ("--shards", 2, "--positions", 1500, "--nodes", 4)
        assert command("selfplay", shards, "--network", network, *size) == 0
        network = tmp_path / f"{generation}.net"
        assert command("train", shards, "--out", network, "--epochs", 100, *start) == 0
    assert share_of_wins_kept(blank) < 0.5
    assert share_of_wins_kept(network) > 0.95

    gate = ("--nodes", 1, "--opening", 0, "--sprt", "0,100", "--games", 200)
    assert command("gate", blank, "--against", network, *gate) == 1
    assert command("gate", network, "--against", blank, *gate, "--promote") == 0
    assert blank.read_bytes() == network.read_bytes()


def test_a_target_looks_ahead_for_its_own_seat_but_not_past_a_random_move():
    game = np.zeros(4, SAMPLE)
    game["target"], game["seat"] = (0.3, 0.5, 0.5, 1), (0, 1, 0, 0)
    game["played_randomly"][0] = True
    targets.blend_targets(game)
    gain = 0.5 * settings.TD_LAMBDA
    assert game["target"] == pytest.approx([0.3, 0.5 - gain * settings.TD_LAMBDA, 0.5 + gain, 1])


def test_rows_with_the_same_traits_share_a_virtual_feature():
    virtual = shared_by(np.array([True, True, False, True]), np.array([7, 3, 3, 7]))
    assert list(virtual) == [1, 0, NOT_COVERED, 1]
    rows, values = np.ones((4, LANES), np.float32), np.zeros((2, LANES), np.float32)
    gather(values, virtual, rows)
    scatter(values, virtual, rows)
    assert (list(values[:, 0]), list(rows[:, 0])) == ([1, 2], [3, 2, 1, 3])
