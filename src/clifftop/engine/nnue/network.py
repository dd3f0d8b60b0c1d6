"""A quantised network: its shape, and its 16-bit weights."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg
from clifftop.engine.native.lanes import CEILING, LANES
from clifftop.engine.native.memory import aligned_zeros
from clifftop.engine.nnue.settings import OUTPUT_SCALE
from clifftop.engine.nnue.shape import Shape

# Both are rows that are LANES wide.
Weights = NDArray[np.int16]
Floats = NDArray[np.float32]


@dataclass(frozen=True, slots=True, eq=False)
class Network:
    shape: Shape
    weights: Weights

    @classmethod
    def blank(cls, shape: Shape) -> "Network":
        return cls(shape, aligned_zeros((shape.rows, LANES), np.int16))

    @classmethod
    def quantised(cls, shape: Shape, floats: Floats) -> "Network":
        network = cls.blank(shape)
        network.weights[:] = np.rint(floats * _scales(shape))
        return network

    def floats(self) -> Floats:
        return self.weights.astype(np.float32) / _scales(self.shape)

    def block(self, name: str) -> Weights:
        """A view by bucket, label and row."""
        return self.shape.view(self.weights, name)

    def labelled(self, name: str, label: str) -> Weights:
        """A view by bucket and row."""
        return self.block(name)[:, self.shape.blocks[name].index(label)]

    def grown(self, shape: Shape) -> "Network":
        """The same evaluation in `shape`. A new block is zero, and a new label copies the first.

        A block that had one bucket is repeated in each that it now has.
        """
        network = Network.blank(shape)
        for name, old in self.shape.blocks.items():
            if not _fits(name, self.shape, shape):
                raise InvalidInput(
                    msg(
                        "That network does not fit this version of the game: its weights for"
                        " “{name}” are unknown here, or of another size.",
                        name=name,
                    )
                )
            sources = [old.index(label) for label in shape.blocks[name].labels] or [0]
            network.block(name)[:] = self.block(name)[:, sources]
        return network


def _fits(name: str, old: Shape, new: Shape) -> bool:
    was, now = old.blocks[name], new.blocks.get(name)
    if now is None or (was.rows, was.is_output) != (now.rows, now.is_output):
        return False
    return old.group_of(name).buckets in (1, new.group_of(name).buckets)


def _scales(shape: Shape) -> Floats:
    """What a weight of 1 is stored as, in each row."""
    scales = np.full((shape.rows, 1), CEILING, np.float32)
    for outputs in shape.outputs(scales):
        outputs[:] = OUTPUT_SCALE
    return scales
