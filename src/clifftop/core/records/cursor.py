"""The place in the tree that a reader has come to, and what can be played there."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.events import Event, apply, read_event
from clifftop.core.messages import msg, plural
from clifftop.core.records.limits import MAX_VARIATION_MOVES
from clifftop.core.records.lines import Line, at_line, rejoined
from clifftop.core.records.tree import Node
from clifftop.core.state import State
from clifftop.core.text import quote

_TOO_MANY = plural(
    "A record has at most {count:,} move in its variations.",
    "A record has at most {count:,} moves in its variations.",
    MAX_VARIATION_MOVES,
)


@dataclass(frozen=True, slots=True)
class _Branch:
    line: Line  # of its opening bracket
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

    @property
    def opened_on(self) -> Line | None:
        """Where the innermost variation starts."""
        return self._open[-1].line if self._open else None

    def advance(self, event: Event, state: State, number: int | None, line: int) -> None:
        self._variation_moves += self.in_variation
        if self._variation_moves > MAX_VARIATION_MOVES:
            raise InvalidInput(at_line(line, _TOO_MANY))
        child = self._children.get((self.node, state))
        if child is None:
            child = self._children[self.node, state] = Node(state, str(event), self.node)
        if not self.in_variation:  # A variation may have repeated it, and got here first.
            self.node.children.remove(child)
            self.node.children.insert(0, child)
        self.node = self.latest = child
        self.moves += 1
        self.next_number = (number or self.next_number) + 1

    def open(self, number: int | None, line: Line) -> None:
        """Takes back the last move, for the variation to replace."""
        if self.node.parent is None or number != self.next_number - 1:
            misplaced = msg(
                "A variation comes just after the move that it replaces, and starts with its"
                " number. This one starts with {number}, but comes after move {last}.",
                number=number or 0,
                last=self.next_number - 1,
            )
            raise InvalidInput(at_line(line.number, misplaced))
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
            raise InvalidInput(at_line(self._open[-1].line.number, unclosed))

    def can_read(self, text: str) -> bool:
        """Whether it is a move or a forfeit, legal or not."""
        try:
            with suppress(IllegalMove):
                apply(self.node.state, read_event(text))
        except InvalidInput:
            return False
        return True

    def longest_legal(self, parts: list[str]) -> tuple[int, Event, State] | None:
        """The event that the most of `parts` spell, with their number and the state after it."""
        found = None
        for count, part in enumerate(parts, 1):
            # What can follow a whole move of ours starts with a sign or a digit.
            if not part or (found and part[0].isalpha() and ">" not in str(found[1])):
                break
            for event in map(read_event, rejoined(parts[:count])):
                with suppress(InvalidInput, IllegalMove):
                    found = count, event, apply(self.node.state, event)
                    break
        return found

    def refuse(self, line: int, parts: list[str]) -> NoReturn:
        """Gives the rule that the longest readable spelling breaks, or why there is none."""
        spellings = (text for count in range(len(parts), 0, -1) for text in rejoined(parts[:count]))
        text = next(filter(self.can_read, spellings), parts[0])
        try:
            apply(self.node.state, read_event(text))
            raise InvalidInput(msg("It is not clear whether this is a move."))
        except (InvalidInput, IllegalMove) as error:
            refusal = msg(
                "Line {line}, move {number}, {move}: {problem}",
                line=line,
                number=self.moves + 1,
                move=quote(text),
                problem=error.words,
            )
            raise type(error)(refusal) from None
