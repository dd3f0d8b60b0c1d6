import pytest

from clifftop.arena.training import TrainingRun
from clifftop.core.errors import InvalidInput
from clifftop.games import GAMES
from tests.kit import run

TRAINING = GAMES["spires"].training


def test_self_play_training_and_gating_from_nothing(tmp_path):
    selfplay = (
        "selfplay",
        "spires",
        tmp_path,
        "--network",
        "none",
        "--positions",
        20_000,
        "--nodes",
        100,
    )
    assert "1 shard is new" in run(*selfplay, "--shards", 1).stdout
    assert "2 shards are new" in run(*selfplay, "--shards", 3).stdout
    assert (
        "Mean squared error"
        in run("train", "spires", tmp_path, "--out", tmp_path / "weak.net", "--epochs", 2).stdout
    )

    shipped, weak = TRAINING.shipped_path("base"), (tmp_path / "weak.net").read_bytes()
    gate = ("--nodes", 500, "--sprt", "0,50", "--promote")
    assert run("gate", "spires", tmp_path / "weak.net", *gate[:-1]).returncode == 1
    assert run("gate", "spires", shipped, "--against", tmp_path / "weak.net", *gate).returncode == 0
    assert weak != (tmp_path / "weak.net").read_bytes() == shipped.read_bytes()


def test_training_learns_and_resumes_to_the_same_network(tmp_path):
    shard = tmp_path / "base-1.shard"
    shard.write_bytes(
        TRAINING.play(TRAINING.shipped_path("base").read_bytes(), "base", 1, 30_000, 100)
    )
    whole, broken = (TrainingRun(TRAINING, [shard], None, 6, 0, tmp_path / name) for name in "ab")

    def interrupt(share):
        if share > 0.6:
            raise KeyboardInterrupt

    assert whole.run(lambda share: None) < TRAINING.trainer([shard], None, 0).validation_error()
    with pytest.raises(KeyboardInterrupt):
        broken.run(interrupt)
    shares = []
    broken.run(shares.append)
    assert shares[0] > 0.5
    assert whole.out.read_bytes() == broken.out.read_bytes()


def test_a_damaged_shard_or_network_is_refused(tmp_path):
    (tmp_path / "base-1.shard").write_bytes(b"\xff" * 64)
    assert "damaged" in run("train", "spires", tmp_path, "--out", tmp_path / "a.net").stderr
    refusal = "base-1.shard. That file is not a network for this game."
    assert refusal in run("gate", "spires", tmp_path / "base-1.shard").stderr


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:99], lambda data: b"text"])
def test_a_damaged_checkpoint_is_named(tmp_path, damage):
    shard = tmp_path / "base-1.shard"
    shard.write_bytes(TRAINING.play(None, "base", 1, 200, 50))
    training_run = TrainingRun(TRAINING, [shard], None, 2, 0, tmp_path / "a.net")

    def interrupt(share):
        if share == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training_run.run(interrupt)
    (checkpoint,) = tmp_path.glob("*.checkpoint")
    checkpoint.write_bytes(damage(checkpoint.read_bytes()))
    with pytest.raises(InvalidInput, match=checkpoint.name):
        training_run.run(interrupt)
