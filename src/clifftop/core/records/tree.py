"""A game's moves as a tree: the main line, its variations, and the comments on them."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import Any

from clifftop.core.errors import InvalidInput
from clifftop.core.events import Event, apply, read_event
from clifftop.core.messages import msg
from clifftop.core.state import State
from clifftop.core.text import tidy

# What would steer a terminal, or cannot be saved.
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

# A node apart from its tree: the place of its parent in `walk`, its move, state and comment.
_Row = tuple[int, str | None, State, str]


def printable(text: str) -> str:
    """`text` with plain line ends, no control characters, and no space that mail would trim."""
    lines = (_UNPRINTABLE.sub("\ufffd", line.rstrip()) for line in text.strip().splitlines())
    return "\n".join(lines)


class Node:
    """A position in a record, and the move that led to it. The first child is the main line."""

    __slots__ = ("_comment", "children", "move", "parent", "state")

    def __init__(self, state: State, move: str | None = None, parent: "Node | None" = None) -> None:
        self.state, self.move, self.parent = state, move, parent
        self.children: list[Node] = []
        self._comment = ""
        if parent is not None:
            parent.children.append(self)

    @property
    def comment(self) -> str:
        """It may have several lines."""
        return self._comment

    @comment.setter
    def comment(self, text: str) -> None:
        if not isinstance(text, str):
            raise InvalidInput(msg("A comment is text, not {type}.", type=type(text).__name__))
        self._comment = printable(text)

    @property
    def event(self) -> Event | None:
        return None if self.move is None else read_event(self.move)

    def play(self, move: str) -> "Node":
        """The child that a move or a forfeit leads to. A new one comes after the others."""
        text = tidy(move)
        state = apply(self.state, read_event(text))
        *leading, last = self.state.own_moves(text)
        node = reduce(Node.play, leading, self)
        known = next((child for child in node.children if child.state == state), None)
        return known or Node(state, last, node)

    def promote(self) -> None:
        """Makes the moves that lead here the main line."""
        node = self
        while (parent := node.parent) is not None:
            parent.children.remove(node)
            parent.children.insert(0, node)
            node = parent

    def remove(self) -> None:
        """Takes this move, and all that follows it, out of the tree."""
        if self.parent is None:
            raise InvalidInput(msg("Only a move in a record can be removed, and not its start."))
        self.parent.children.remove(self)
        self.parent = None

    def mainline(self) -> list["Node"]:
        """The nodes after this one, by way of each first child."""
        line, node = [], self
        while node.children:
            line.append(node := node.children[0])
        return line

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, each before its children."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def __repr__(self) -> str:
        return f"<Node {self.move or 'at the start'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """As a flat list, since pickle would recurse once for every move."""
        path, node = [], self
        while node.parent is not None:
            path.append(node.parent.children.index(node))
            node = node.parent
        return (_follow, (node, path[::-1])) if path else (_grow, (rows(self),))


def rows(root: Node) -> list[_Row]:
    places: dict[Node | None, int] = {node: place for place, node in enumerate(root.walk())}
    return [(places.get(n.parent, -1), n.move, n.state, n.comment) for n in root.walk()]


def _grow(flat: list[_Row]) -> Node:
    nodes: list[Node] = []
    for parent, move, state, comment in flat:
        nodes.append(Node(state, move, nodes[parent] if nodes else None))
        nodes[-1].comment = comment
    return nodes[0]


def _follow(node: Node, path: list[int]) -> Node:
    for place in path:
        node = node.children[place]
    return node
