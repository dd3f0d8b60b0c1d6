"""A position from self-play, as shards keep it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from clifftop.engine.nnue import targets
from clifftop.engine.nnue.archives import is_archive
from clifftop.engine.nnue.features import Samples
from clifftop.engine.nnue.shards import Shard, load_shards, read_shard
from clifftop.games.spires.engine.nnue.files import FIRST_TALENTS

# A shard states its fields, so one can be added: it is zero in the shards that lack it.
# Each pair is the mover's and then the rival's.
SAMPLE = np.dtype(
    [
        ("pieces", "<u4", 4),  # the squares with at least 1, 2, 3 and 4 pieces; a cap is all four
        ("builders", "<u4", 2),  # any number of squares
        ("tokens", "<u4", 2),  # what each talent's hook of that name gives
        ("talents", "u1", 2),  # by their places in the shard's labels; a spent one counts as none
        ("banned", "u1"),
        *targets.FIELDS,
    ]
)

# A shard of format 1 is these records and nothing else.
_FIRST_FORMAT = np.dtype(
    [
        ("pieces", "<u4", 4),
        ("builders", "<u4", 2),
        ("talents", "u1", 2),
        ("banned", "u1"),
        ("played_randomly", "u1"),
        ("target", "<f4"),
    ]
)
_BOARD = (1 << 25) - 1


def shard_of(samples: Samples, talents: Sequence[str]) -> Shard:
    return Shard("spires", samples, {"talents": tuple(talents)})


def load(paths: Sequence[Path], known_talents: Sequence[str]) -> Shard:
    """Every sample in `paths`. The `known_talents` keep their numbers."""
    return load_shards(paths, shard_of(np.zeros(0, SAMPLE), known_talents), _are_sound, _read)


def _read(data: bytes) -> Shard:
    # No bitboard is large enough to look like the start of an archive.
    if is_archive(data):
        return read_shard(data)
    return shard_of(np.frombuffer(data, _FIRST_FORMAT), FIRST_TALENTS)


def _are_sound(samples: Samples) -> bool:
    own, rivals = samples["builders"].T
    capped = samples["pieces"][:, 3]
    return bool(
        (samples["pieces"] <= _BOARD).all()
        and ((own | rivals) <= _BOARD).all()
        and (own | rivals).all()
        and not (own & rivals | (own | rivals) & capped).any()
        and (samples["banned"] <= 1).all()
    )
