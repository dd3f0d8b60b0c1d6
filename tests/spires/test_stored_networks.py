"""Networks, shards and a checkpoint in each format. They must open for ever: never regenerate them.

Release 0.1 wrote the files that are not named for a later format, and gave the expected values.
"""

import json
import lzma
import shutil

import pytest

import clifftop
from clifftop.arena.training import TrainingRun
from clifftop.games import GAMES
from clifftop.games.spires.engine.nnue import files, samples, shape, weights
from clifftop.games.spires.engine.searcher import Searcher
from tests.kit import ROOT
from tests.spires.networks import searched_value

NETWORKS, RUN = (ROOT / "tests" / "stored" / name for name in ("networks", "training"))
EXPECTED = json.loads((NETWORKS / "expected.json").read_text("utf-8"))
TRAINING = GAMES["spires"].training


@pytest.mark.parametrize(
    ("name", "values"),
    [("format-1", "format-1"), ("format-2", "format-2"), ("format-3", "format-2")],
)
def test_a_network_gives_the_values_that_it_gave(name, values):
    searcher = Searcher(files.read((NETWORKS / f"{name}.net").read_bytes()), 4)
    for position, expected in EXPECTED.items():
        assert searched_value(searcher, clifftop.parse("spires", position)) == expected[values]


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-3"])
def test_a_network_that_is_cut_short_is_refused(name):
    data = (NETWORKS / f"{name}.net").read_bytes()
    for length in (30, len(data) // 2, len(data) - 1):
        with pytest.raises(clifftop.InvalidInput, match="damaged"):
            files.read(data[:length])


def test_a_network_of_format_3_names_its_talents():
    """This one is that of format 2, in another order, with a Lamplighter that is a Courier."""
    net = files.read((NETWORKS / "format-3.net").read_bytes())
    assert shape.known_talents(net.shape)[:4] == ("none", "lamplighter", "acrobat", "courier")
    copy, courier = (weights.specialise(net, (name, None)) for name in ("lamplighter", "courier"))
    assert (copy == courier).all()


def test_shards_of_both_formats_are_read_together():
    (first,) = RUN.glob("talents-*.shard")
    paths = [first, RUN / "format-2.shard", *RUN.glob("base-*.shard")]
    shard = samples.load(paths, ["none", "planner"])
    old, new, base = shard.samples.reshape(3, 30)
    # The first two hold the same games.
    for field in ("pieces", "builders", "talents", "banned", "played_randomly"):
        assert (old[field] == new[field]).all()
    assert old["target"] == pytest.approx(new["target"])
    assert [shard.labels["talents"][number] for number in old["talents"][0]] == ["runner", "mason"]
    assert not base["talents"].any()


def test_a_run_of_the_first_release_resumes_from_its_checkpoint(tmp_path):
    folder = shutil.copytree(RUN, tmp_path / "run")
    (packed,), shards = folder.glob("*.checkpoint.xz"), list(folder.glob("talents-*.shard"))
    checkpoint, start = lzma.decompress(packed.read_bytes()), (folder / "start.net").read_bytes()
    trainer = TRAINING.trainer(shards, start, 0)
    assert trainer.restore(checkpoint) == 8
    expected = files.read((folder / "at-checkpoint.net").read_bytes())
    assert (files.read(trainer.network()).weights == expected.weights).all()

    packed.with_suffix("").write_bytes(checkpoint)
    shares = []
    TrainingRun(TRAINING, shards, start, 10, 0, folder / "new.net").run(shares.append)
    assert shares == [0.9, 1]
