"""Which rows of weights a network has, by name."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class Block:
    """The rows for one kind of feature, or rows of output weights.

    A block with `labels` has its rows once for each label, such as for each talent. The first
    label stands in for any that the network does not know.
    """

    name: str
    rows: int = 1
    labels: tuple[str, ...] = ()
    is_output: bool = False

    @property
    def size(self) -> int:
        return self.rows * max(len(self.labels), 1)

    def index(self, label: str) -> int:
        return self.labels.index(label) if label in self.labels else 0


@dataclass(frozen=True, slots=True)
class Group:
    """Blocks that are repeated for each *bucket*. The game picks a bucket for each accumulator."""

    blocks: tuple[Block, ...]
    buckets: int = 1

    @property
    def bucket_size(self) -> int:
        return sum(block.size for block in self.blocks)


@dataclass(frozen=True, slots=True)
class Shape:
    """A network's rows are in the order of group, bucket, block, label and row."""

    game: str
    groups: tuple[Group, ...]

    @property
    def rows(self) -> int:
        return sum(group.buckets * group.bucket_size for group in self.groups)

    @property
    def blocks(self) -> dict[str, Block]:
        return {block.name: block for group in self.groups for block in group.blocks}

    def first_row(self, name: str) -> int:
        """Where the block `name` starts, in its first bucket."""
        group_start, _, offset = self._find(name)
        return group_start + offset

    def group_of(self, name: str) -> Group:
        return self._find(name)[1]

    def view(self, rows: NDArray[Any], name: str) -> NDArray[Any]:
        """The part of `rows` that is the block `name`, indexed by bucket, label and row."""
        (start, group, offset), block, rest = self._find(name), self.blocks[name], rows.shape[1:]
        whole = rows[start : start + group.buckets * group.bucket_size]
        part = whole.reshape(group.buckets, -1, *rest)[:, offset : offset + block.size]
        return part.reshape(group.buckets, -1, block.rows, *rest, copy=False)

    def outputs(self, rows: NDArray[Any]) -> Iterator[NDArray[Any]]:
        """A view of each block of output weights."""
        return (self.view(rows, name) for name, block in self.blocks.items() if block.is_output)

    def with_labels_of(self, other: "Shape") -> "Shape":
        """This shape, with each block's labels followed by those that only `other` gives it."""

        def widened(block: Block) -> Block:
            more = other.blocks.get(block.name, block).labels
            return replace(block, labels=tuple(dict.fromkeys(block.labels + more)))

        groups = (replace(group, blocks=tuple(map(widened, group.blocks))) for group in self.groups)
        return replace(self, groups=tuple(groups))

    def _find(self, name: str) -> tuple[int, Group, int]:
        """The first row of the block's group, that group, and the block's place in a bucket."""
        start = 0
        for group in self.groups:
            offset = 0
            for block in group.blocks:
                if block.name == name:
                    return start, group, offset
                offset += block.size
            start += group.buckets * group.bucket_size
        raise KeyError(name)
