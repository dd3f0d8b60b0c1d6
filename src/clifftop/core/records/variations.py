"""Where in the tree the next move of a record goes, as its brackets open and close."""

from dataclasses import dataclass

from clifftop.core.errors import InvalidInput
from clifftop.core.events import Event
from clifftop.core.messages import msg, plural
from clifftop.core.records.limits import MAX_VARIATION_MOVES
from clifftop.core.records.lines import at_line
from clifftop.core.records.tree import Node, new_child
from clifftop.core.state import State

_TOO_MANY = plural(
    "A record has at most {count:,} move in its variations.",
    "A record has at most {count:,} moves in its variations.",
    MAX_VARIATION_MOVES,
)


@dataclass(frozen=True, slots=True)
class _Branch:
    line: int  # of its opening bracket
    node: Node  # the rest is where to go on once it is closed
    moves: int
    next_number: int


class Cursor:
    def __init__(self, root: Node) -> None:
        self.node = root
        self.latest = root  # the last move that was read, in whichever variation
        self.moves = 0  # from the start to `node`
        self.next_number = 1  # as the record counts, which may be its own way
        self._open: list[_Branch] = []
        self._variation_moves = 0
        # `Node.play` compares with every child, which is slow if there are thousands.
        self._children: dict[tuple[Node, State], Node] = {}

    @property
    def in_variation(self) -> bool:
        return bool(self._open)

    def advance(self, event: Event, state: State, number: int | None, line: int) -> None:
        self._variation_moves += self.in_variation
        if self._variation_moves > MAX_VARIATION_MOVES:
            raise InvalidInput(at_line(line, _TOO_MANY))
        child = self._children.get((self.node, state))
        if child is None:
            child = self._children[self.node, state] = new_child(self.node, str(event), state)
        if not self.in_variation:  # A variation may have repeated it, and got here first.
            self.node.children.remove(child)
            self.node.children.insert(0, child)
        self.node = self.latest = child
        self.moves += 1
        self.next_number = (number or self.next_number) + 1

    def open(self, number: int | None, line: int) -> None:
        """Takes back the last move, for the variation to replace."""
        if self.node.parent is None or number != self.next_number - 1:
            misplaced = msg(
                "A variation comes just after the move that it replaces, and starts with its"
                " number. This one starts with {number}, but comes after move {last}.",
                number=number or 0,
                last=self.next_number - 1,
            )
            raise InvalidInput(at_line(line, misplaced))
        self._open.append(_Branch(line, self.node, self.moves, self.next_number))
        self.node = self.node.parent
        self.moves -= 1
        self.next_number -= 1

    def close(self, line: int) -> None:
        if not self._open:
            raise InvalidInput(at_line(line, msg("This bracket closes no variation.")))
        branch = self._open.pop()
        self.node, self.moves, self.next_number = branch.node, branch.moves, branch.next_number

    def check_closed(self) -> None:
        if self._open:
            unclosed = msg("The variation that starts here has no closing bracket.")
            raise InvalidInput(at_line(self._open[-1].line, unclosed))
