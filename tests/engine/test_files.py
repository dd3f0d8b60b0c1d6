"""Networks, shards and checkpoints say what they are, and one that does not fit is refused."""

import zlib
from dataclasses import replace

import numpy as np
import pytest

from clifftop import InvalidInput
from clifftop.engine.nnue import targets
from clifftop.engine.nnue.archives import read_arrays, write_arrays
from clifftop.engine.nnue.files import read_network, write_network
from clifftop.engine.nnue.network import Network
from clifftop.engine.nnue.shape import Block, Group, Shape
from clifftop.engine.nnue.shards import Shard, load_shards, write_shard
from tests.engine.nim import training
from tests.kit import rng

SQUARES, OUTPUT = Block("squares", 5), Block("output", is_output=True)
POWERS = Block("powers", 2, ("none",))
SAMPLE = np.dtype([("power", "u1"), ("savings", "<i8"), *targets.FIELDS])


def shape(*blocks, game="toy", buckets=3):
    return Shape(game, (Group(blocks, buckets),))


def random_network(*blocks):
    network = Network.blank(shape(*blocks))
    network.weights[:] = np.random.default_rng(0).integers(-(2**15), 2**15, network.weights.shape)
    network.block("output")[:] %= 128
    return network


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]


def test_a_network_reads_back_with_the_labels_that_it_was_written_with():
    network = random_network(SQUARES, replace(POWERS, labels=("none", "b", "a")), OUTPUT)
    read = read_network(write_network(network), shape(SQUARES, POWERS, OUTPUT))
    assert read.shape == network.shape
    assert (read.weights == network.weights).all()


def test_a_new_label_copies_the_first_and_a_new_block_is_zero():
    old = random_network(OUTPUT, replace(POWERS, labels=("none", "b")))
    wider = shape(SQUARES, replace(POWERS, labels=("none", "a", "b")), OUTPUT)
    new = read_network(write_network(old), wider)
    assert (new.block("powers") == old.block("powers")[:, [0, 0, 1]]).all()
    assert (new.block("output") == old.block("output")).all()
    assert not new.block("squares").any()
    assert (new.labelled("powers", "unknown") == old.block("powers")[:, 0]).all()


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        (shape(SQUARES, OUTPUT, game="other"), "for another game: toy"),
        (shape(OUTPUT), "“squares” are unknown here"),
        (shape(replace(SQUARES, rows=6), OUTPUT), "“squares” .* of another size"),
        (shape(SQUARES, OUTPUT, buckets=4), "of another size"),
    ],
)
def test_a_network_that_does_not_fit_is_refused(wanted, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_network(write_network(random_network(SQUARES, OUTPUT)), wanted)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"clifftop network 3", b"clifftop network 4", "newer version"),
        (b'"width": 64', b'"width": 128', "a size that this version cannot run"),
        (b'"rows": 5', b'"rows": 6', "damaged"),
        (b'"rows": 5', b'"rows": -5', "damaged"),
        (b'"rows": 5', b'"rows": 5.0', "damaged"),
        (b'"rows": 5', b'"rows": %d' % 10**30, "damaged"),
        (b'"is_output": false', b'"is_output": true', "damaged"),
        (b'"name": "squares"', b'"name": "output"', "damaged"),
        (b'"groups"', b'"gropes"', "damaged"),
        (b'{"layers"', b'["layers"', "damaged"),
    ],
)
def test_a_header_that_cannot_be_believed_is_refused(old, new, cause):
    content = write_network(random_network(SQUARES, OUTPUT))[:-4].replace(old, new)
    with pytest.raises(InvalidInput, match=cause):
        read_network(content + zlib.crc32(content).to_bytes(4, "little"), shape(SQUARES, OUTPUT))


def test_a_network_that_is_cut_short_or_has_one_wrong_bit_is_refused():
    network = random_network(SQUARES, OUTPUT)
    data = write_network(network)
    for at in range(len(data)):
        for damaged in (data[:at], flipped(data, at)):
            with pytest.raises(InvalidInput):
                read_network(damaged, network.shape)


def toy_shard(powers, names, fields=SAMPLE, game="toy", target=0.5):
    samples = np.zeros(len(powers), fields)
    samples["power"], samples["target"] = powers, target
    return write_shard(Shard(game, samples, {"power": names}))


def load(folder, *shards):
    paths = [folder / f"{number}.shard" for number in range(len(shards))]
    for path, shard in zip(paths, shards, strict=True):
        path.write_bytes(shard)
    like = Shard("toy", np.zeros(0, SAMPLE), {"power": ("none", "c")})
    return load_shards(paths, like, lambda samples: True)


def test_shards_with_other_labels_and_fields_are_read_together(tmp_path):
    fewer, more = [("power", "u1"), ("target", "<f4")], [("wind", "u1"), *SAMPLE.descr]
    shards = (
        toy_shard([1, 2], ("none", "a", "b"), fewer),
        toy_shard([1, 2], ("none", "b", "c"), more),
    )
    _, samples, labels = load(tmp_path, *shards)
    assert labels == {"power": ("none", "c", "a", "b")}
    assert (samples.dtype, list(samples["power"])) == (SAMPLE, [2, 3, 3, 1])
    assert not samples["savings"].any()


@pytest.mark.parametrize(
    ("shard", "cause"),
    [
        (toy_shard([0], ("none",), game="other"), "is for another game: other"),
        (toy_shard([1], ("none",)), "is damaged"),
        (toy_shard([], ("none",)), "is damaged"),
        (toy_shard([0], ("none",), target=np.nan), "is damaged: it holds an impossible position"),
        (write_arrays(read_arrays(toy_shard([0], ("none",))) | {"format": np.array(3)}), ".*newer"),
        (b"", "is damaged"),
    ],
    ids=range(6),
)
def test_a_shard_that_does_not_fit_is_named(tmp_path, shard, cause):
    with pytest.raises(InvalidInput, match=rf"1\.shard {cause}"):
        load(tmp_path, toy_shard([0], ("none",)), shard)


def test_a_shard_with_one_wrong_bit_is_refused_or_reads_the_same(tmp_path):
    data = toy_shard([1, 0], ("none", "a"))
    whole, refused = load(tmp_path, data), 0
    for at in rng().sample(range(len(data)), 400):
        try:
            read = load(tmp_path, flipped(data, at))
        except InvalidInput:
            refused += 1
        else:
            assert (read.samples.tobytes(), read.labels) == (whole.samples.tobytes(), whole.labels)
    assert refused > 200


def test_a_checkpoint_of_another_network_is_refused(tmp_path):
    (shard := tmp_path / "a.shard").write_bytes(training.play(None, "base", 0, 20, 1))
    trainer = training.trainer([shard], None, 0)
    arrays = read_arrays(trainer.checkpoint(3))
    assert trainer.restore(write_arrays(arrays)) == 3
    with pytest.raises(ValueError, match="another network"):
        trainer.restore(write_arrays(arrays | {"arr_1": arrays["arr_1"][:, :1]}))
