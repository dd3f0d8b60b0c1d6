"""A game as numbers, for learning. An action is one tap of a move, as it is made on the page."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from clifftop.core.board.hexes import Cell, neighbours, write_cell
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg
from clifftop.core.parts import Numbering, Widening
from clifftop.core.ruleset import FIRST_RULES
from clifftop.core.state import State
from clifftop.core.steps import AnyChoice, Step, shortened, taken
from clifftop.core.text import MAX_MOVE_LENGTH, quote


@dataclass(frozen=True, repr=False)
class Encoding:
    """A game's states and moves as numbers. `clifftop.encoding` makes one.

    A move is one action or several. Wherever a method takes `actions`, they are those made so far
    of the next move in `state`.
    """

    _game: Game
    _is_wide: bool

    @property
    def action_count(self) -> int:
        """Every action is a number from 0 that is below this."""
        return self._numbering.ACTIONS

    @property
    def observation_size(self) -> int:
        return self._numbering.OBSERVATION_SIZE

    def observation(self, state: State, seat: int, actions: Iterable[int] = ()) -> list[int]:
        """What `seat` may know. Only the seat that is to move sees `actions`."""
        tapping = Tapping.of(self, state, actions)
        state._check_seat(seat)
        return list(map(int, tapping.observation(seat)))

    def legal_actions(self, state: State, actions: Iterable[int] = ()) -> list[int]:
        """In rising order. There are none once `actions` make a whole move, or the game is over."""
        return sorted(Tapping.of(self, state, actions).offered)

    def move(self, state: State, actions: Iterable[int]) -> str | None:
        """The move that `actions` spell, for `state.play`. None while it needs more of them."""
        return Tapping.of(self, state, actions).move

    def actions(self, state: State, move: str) -> list[int]:
        """The actions that make `move`, which may be any text that `state.play` accepts."""
        Tapping.of(self, state)  # refuses a state that is not this encoding's
        state.play(move)  # says why a move is illegal
        steps = self._game.presenter.path(state, move)
        assert steps, "Every legal move has its taps."
        return self._numbering.actions(state, [step for step in steps if step.kind != "confirm"])

    def __repr__(self) -> str:
        sizes = f"{self.action_count} actions, {self.observation_size} numbers"
        return f"<Encoding of {self._game.name}: {sizes}>"

    @property
    def _numbering(self) -> Numbering:
        first = self._game.encoding
        return first.WIDE if self._is_wide and isinstance(first, Widening) else first


@dataclass(frozen=True, eq=False)
class Tapping:
    """A position, and the taps so far of the move that is being made in it."""

    encoding: Encoding
    position: State
    taps: tuple[Step, ...] = ()

    @classmethod
    def of(cls, encoding: Encoding, state: State, actions: Iterable[int] = ()) -> "Tapping":
        """From a caller's arguments, which it checks."""
        game = encoding._game
        if not isinstance(state, State) or state.game != game.name:
            raise InvalidInput(
                msg("{value} is not a state of {game}.", value=quote(state), game=game.title)
            )
        if not encoding._is_wide and _outgrows(game, state):
            raise InvalidInput(
                msg("That position needs larger spaces. Ask for them with the option rules=2.")
            )
        tapping = cls(encoding, state)
        for action in actions:
            tapping = tapping.tapped(action)
        return tapping

    def __deepcopy__(self, memo: object) -> "Tapping":
        return self

    @cached_property
    def choice(self) -> AnyChoice | None:
        """None when the move is whole, or the game is over."""
        if not self.taps:
            return self.encoding._game.presenter.steps(self.position, self.position.to_move)
        then = self.taps[-1].then
        # A confirming tap is for people.
        return then if then and then.steps[0].kind != "confirm" else None

    @cached_property
    def offered(self) -> Mapping[int, Step]:
        """The taps that may come next, by their action numbers."""
        if (choice := self.choice) is None:
            return {}
        tapped = {tap.target for tap in self.taps} if choice.distinct else set()
        steps = [step for step in choice.steps if step.target not in tapped]
        return dict(zip(self.encoding._numbering.actions(self.position, steps), steps, strict=True))

    @property
    def text(self) -> str:
        return "".join(tap.text for tap in self.taps)

    @property
    def move(self) -> str | None:
        """None until it is whole."""
        if self.choice or not self.taps:
            return None
        if len(self.text) <= MAX_MOVE_LENGTH:
            return self.text
        # Builders can wander for longer than a move's text may be, and never close a loop.
        return "".join(tap.text for tap in shortened(self.taps))

    def tapped(self, action: int) -> "Tapping":
        if (step := self.offered.get(action)) is None:
            raise IllegalMove(msg("Action {action} is not legal here.", action=action))
        return Tapping(self.encoding, self.position, tuple(taken(self.taps, step)))

    def after(self, action: int) -> "Tapping":
        """`tapped`, and then the move is played if it is whole."""
        tapping = self.tapped(action)
        move = tapping.move
        return tapping if move is None else Tapping(self.encoding, self.position.play(move))

    def observation(self, seat: int) -> list[int]:
        taps = self.taps if seat == self.position.to_move else ()
        return self.encoding._numbering.observation(self.position, seat, taps)


def encoding_for(game: Game, options: Mapping[str, object]) -> Encoding:
    """With the first release's spaces if it had these options, and else with the wide ones."""
    is_later = game.ruleset(options).number != FIRST_RULES
    return Encoding(game, _outgrows(game, game.new(options, seed=0)) or is_later)


def _outgrows(game: Game, state: State) -> bool:
    return isinstance(game.encoding, Widening) and game.encoding.outgrows(state)


def free_cell_numbers(tiles: Iterable[Cell]) -> dict[str, int]:
    """A cell beside the tiles is 6 × the first tile beside it + the edge that it lies across."""
    numbers: dict[str, int] = {}
    for slot, tile in enumerate(tiles):
        for edge, cell in enumerate(neighbours(tile)):
            numbers.setdefault(write_cell(cell), 6 * slot + edge)
    return numbers


def padded(rows: Sequence[Sequence[int]], count: int, width: int) -> list[int]:
    """`rows` end to end, and then zeros, to make `count` of them."""
    return [number for row in rows for number in row] + [0] * width * (count - len(rows))
