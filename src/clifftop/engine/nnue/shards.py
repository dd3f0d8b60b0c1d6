"""Shards: files of samples from self-play. A shard states its game and its samples' fields."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.engine.nnue.archives import read_arrays, write_arrays
from clifftop.engine.nnue.features import Samples

_FORMAT = 2
_LABELS = "labels of "


class Shard(NamedTuple):
    game: str
    samples: Samples
    # For a field that holds numbers in place of names, such as talents: the names, by number.
    labels: Mapping[str, tuple[str, ...]] = {}


def write_shard(shard: Shard) -> bytes:
    labels = {_LABELS + field: np.array(names) for field, names in shard.labels.items()}
    facts = {"format": np.array(_FORMAT), "game": np.array(shard.game)}
    return write_arrays({**facts, "samples": shard.samples, **labels})


def read_shard(data: bytes) -> Shard:
    """Raises ValueError if `data` is not one."""
    arrays = read_arrays(data)
    if not {"format", "game", "samples"} <= arrays.keys() or arrays["format"] != _FORMAT:
        raise ValueError("It is not a shard of this format.")
    labels = {
        name.removeprefix(_LABELS): tuple(map(str, names.ravel()))
        for name, names in arrays.items()
        if name.startswith(_LABELS)
    }
    return Shard(str(arrays["game"]), arrays["samples"], labels)


def load_shards(
    paths: Sequence[Path],
    like: Shard,
    are_sound: Callable[[Samples], bool],
    read: Callable[[bytes], Shard] = read_shard,
) -> Shard:
    """All the samples in `paths`, with the game and the fields of `like`.

    A field that a file lacks is zero. The labels are those of `like`, and then the files' others.
    `are_sound` says whether the game's compiled code can safely read some samples.
    """
    labels, parts = {field: list(names) for field, names in like.labels.items()}, []
    for path in paths:
        try:
            shard = read(path.read_bytes())
            is_ours = shard.game == like.game
            samples = _converted(shard, like.samples.dtype, labels) if is_ours else None
        except (ValueError, TypeError, LookupError):
            raise InvalidInput(
                msg("{file} is damaged, or from a newer version of Clifftop.", file=path)
            ) from None
        if samples is None:
            raise InvalidInput(
                msg("{file} is for another game: {game}.", file=path, game=shard.game)
            )
        if not (((samples["target"] >= 0) & (samples["target"] <= 1)).all() and are_sound(samples)):
            raise InvalidInput(
                msg("{file} is damaged: it holds an impossible position.", file=path)
            )
        parts.append(samples)
    merged = {field: tuple(names) for field, names in labels.items()}
    return Shard(like.game, np.concatenate(parts), merged)


def _converted(shard: Shard, fields: np.dtype[Any], labels: dict[str, list[str]]) -> Samples:
    """Its samples with these `fields`, and numbered by `labels`, which gains the names it lacks."""
    given = shard.samples.dtype.names or ()
    if "target" not in given or not len(shard.samples):
        raise ValueError("It holds no samples.")
    samples = np.zeros(len(shard.samples), fields)
    for field in set(given).intersection(fields.names or ()):
        samples[field] = shard.samples[field]
    for field, known in labels.items():
        if field in given:
            known += [name for name in shard.labels[field] if name not in known]
            numbers = np.array([known.index(name) for name in shard.labels[field]])
            samples[field] = numbers[shard.samples[field]]
    return samples
