"""A position from self-play, as shards keep it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from clifftop.engine.native.grid import CELLS
from clifftop.engine.nnue import targets
from clifftop.engine.nnue.features import Samples
from clifftop.engine.nnue.shards import Shard, load_shards
from clifftop.games.rise.engine.nnue.patterns import CONTENTS, OWN, RIVAL
from clifftop.games.rise.engine.nnue.shape import FAR_OFF
from clifftop.games.rise.rules.ruleset import ACTIONS, MOST_TILES, MOST_WORKERS

# Each pair is the mover's and then the rival's.
SAMPLE = np.dtype(
    [
        ("cells", "<u2", MOST_TILES),  # of each tile, on the wrapped grid
        ("contents", "u1", MOST_TILES),  # as `patterns` numbers them; 0 once the tiles have ended
        ("unjumped", "u1", 2),
        ("unfounded", "u1", 2),  # towers
        ("tiles_left", "u1"),
        ("turns_to_decide", "u1"),
        ("actions_left", "u1"),
        *targets.FIELDS,
    ]
)


def shard_of(samples: Samples) -> Shard:
    return Shard("rise", samples)


def load(paths: Sequence[Path]) -> Samples:
    return load_shards(paths, shard_of(np.zeros(0, SAMPLE)), _are_sound).samples


def _are_sound(samples: Samples) -> bool:
    contents, unjumped, actions = (
        samples[name] for name in ("contents", "unjumped", "actions_left")
    )
    workers = np.stack([(contents == side).sum(axis=1) for side in (OWN, RIVAL)], axis=1)
    return bool(
        (samples["cells"] < CELLS).all()
        and (contents < CONTENTS).all()
        and ((workers <= unjumped) & (unjumped <= MOST_WORKERS)).all()
        and (samples["tiles_left"] <= MOST_TILES).all()
        and (samples["turns_to_decide"] <= FAR_OFF).all()
        and ((actions >= 1) & (actions <= ACTIONS)).all()
    )
