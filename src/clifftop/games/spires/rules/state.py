"""A position of Spires: the draft, the placing of builders, turns, and the end."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Literal

from clifftop.core.errors import IllegalMove
from clifftop.core.messages import ENGLISH, Reader
from clifftop.core.state import GAME_OVER, Json, Result, State
from clifftop.core.text import listing, tidy
from clifftop.games.spires.rules import drawing
from clifftop.games.spires.rules.board import Board, Box
from clifftop.games.spires.rules.moves import read_actions, write_action
from clifftop.games.spires.rules.squares import NAMES, SQUARES, Square
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.talents import Pair, read_talent, talent_named
from clifftop.games.spires.rules.turn import Action, Turn

Phase = Literal["draft", "place", "play", "over"]
Builders = tuple[tuple[Square, ...], tuple[Square, ...]]

BUILDERS_EACH = 2


@dataclass(frozen=True, repr=False)
class SpiresState(State):
    """Squares are numbered rank * 5 + file, from a1 = 0. Seat 0 is Ember and seat 1 is Tide."""

    game: ClassVar[str] = "spires"

    heights: tuple[int, ...] = (0,) * len(SQUARES)  # tiers on each square, caps aside
    caps: frozenset[Square] = frozenset()
    builders: Builders = ((), ())  # by seat, each sorted
    side: int = 0  # whose turn it is, or would be
    talents: Pair = (None, None)
    no_climb: bool = False  # the Warden's ban binds `side`
    unlimited: bool = False
    offer: tuple[str, ...] = ()  # the talents left to pick from, during a draft
    verdict: Result | None = None  # a win by a move or a forfeit; being blocked needs none

    @property
    def box(self) -> Box | None:
        """The pieces left; None when they cannot run out."""
        return self.board.box

    @property
    def board(self) -> Board:
        return Board(self.heights, self.caps, self.unlimited)

    @property
    def phase(self) -> Phase:
        return "over" if self.result else self._stage

    @property
    def to_move(self) -> int | None:
        return None if self.result else self.side

    @cached_property
    def result(self) -> Result | None:
        if self.verdict or self._stage != "play" or self.talent.can_end(self.turn()):
            return self.verdict
        return Result(1 - self.side, "blocked")

    @property
    def talent(self) -> Talent:
        """The rules that the side to move plays by."""
        return talent_named(self.talents[self.side])

    def moves(self) -> list[str]:
        if self.phase == "play":
            return [text for text, _ in self._distinct_turns()]
        return list(self.children())

    def children(self) -> dict[str, "SpiresState"]:
        """Each different position that can follow, by its shortest move."""
        match self.phase:
            case "draft":
                return {f"pick {name}": self._pick(name) for name in self.offer}
            case "place":
                free = filter(self.turn().is_free, SQUARES)
                return {NAMES[square]: self._place(square) for square in free}
            case "play":
                return {text: self._finish(turn) for text, turn in self._distinct_turns()}
        return {}

    def move_to(self, child: "SpiresState") -> str | None:
        if self.phase != "play":
            return super().move_to(child)
        changed = {at for at in SQUARES if self.heights[at] != child.heights[at]}
        changed |= child.caps - self.caps
        # Most turns move straight to where they end.
        for stops in (child.builders[self.side], SQUARES):
            squares = {"select": SQUARES, "move": stops, "build": changed, "cap": changed}
            for text, turn in self._distinct_turns(squares):
                if self._finish(turn) == child:
                    return text
        return None

    def play(self, move: str) -> "SpiresState":
        text = tidy(move)
        if text.startswith("pick "):
            name = read_talent(text.removeprefix("pick "))
            self._expect("draft")
            return self._pick(name)
        actions = read_actions(text)
        if len(actions) == 1:
            self._expect("place")
            return self._place(actions[0].square)
        self._expect("play")
        *_, turn = self.unfold(actions)
        if self.talent.may_end(turn):
            return self._finish(turn)
        if not turn.moves:
            raise IllegalMove("A turn needs a move, and a build after it.")
        if self.talent.can_end(turn):
            raise IllegalMove("A move that does not win is followed by a build.")
        raise IllegalMove("A move that leaves nowhere to build is not legal.")

    def turn(self) -> Turn:
        """The turn of the side to move, before its first action."""
        own, rivals = self.builders[self.side], self.builders[1 - self.side]
        return Turn(self.board, own, rivals, self.no_climb)

    def unfold(self, actions: list[Action]) -> Iterator[Turn]:
        """The turn before the first of `actions`, and after each."""
        talent, turn = self.talent, self.turn()
        yield turn
        for action in actions:
            if (reason := talent.refuse(turn, action)) is not None:
                raise IllegalMove(reason)
            turn = talent.after(turn, action)
            yield turn

    def winning_moves(self) -> list[str]:
        """The moves that win at once by climbing or leaping, one for each way there."""
        return [text for text, _ in self._winning_turns()]

    def winning_squares(self, seat: int) -> set[Square]:
        """Where a builder of `seat` could move and win, were it their turn now."""
        if self.phase != "play":
            return set()
        state = self if seat == self.side else replace(self, side=seat, no_climb=False)
        return {turn.builder for _, turn in state._winning_turns()}

    def to_text(
        self, seat: int | None = None, *, colour: bool = False, reader: Reader = ENGLISH
    ) -> str:
        return drawing.as_text(self, seat, colour)

    def to_svg(self) -> str:
        return drawing.as_svg(self)

    def __str__(self) -> str:
        from clifftop.games.spires.rules.notation import write_position

        return write_position(self)

    @property
    def _stage(self) -> Phase:
        if self.offer:
            return "draft"
        return "place" if len(self.builders[1]) < BUILDERS_EACH else "play"

    def _expect(self, phase: Phase) -> None:
        if self.phase == phase:
            return
        if self.phase == "draft":
            raise IllegalMove(f"Talents come first: pick {listing(self.offer)}.")
        if self.phase == "over":
            raise IllegalMove(GAME_OVER)
        if phase == "draft":
            raise IllegalMove("No talent is on offer now.")
        if self.phase == "place":
            raise IllegalMove("Builders are placed first: name an empty square, such as b4.")
        raise IllegalMove("All builders are placed. A turn moves and then builds, as b4-c3+c4.")

    def _pick(self, name: str) -> "SpiresState":
        if name not in self.offer:
            raise IllegalMove(f"The {name.title()} is not on offer; pick {listing(self.offer)}.")
        if self.side == 0:
            return replace(self, talents=(name, self.talents[1]), offer=())
        rest = tuple(other for other in self.offer if other != name)
        return replace(self, talents=(None, name), offer=rest, side=0)

    def _place(self, square: Square) -> "SpiresState":
        if not self.turn().is_free(square):
            raise IllegalMove(f"A builder starts on an empty square, and {NAMES[square]} is not.")
        own = tuple(sorted((*self.builders[self.side], square)))
        side = 1 - self.side if len(own) == BUILDERS_EACH else self.side
        return replace(self, builders=self._by_seat(own, self.builders[1 - self.side]), side=side)

    def _distinct_turns(
        self, squares: Mapping[str, Container[Square]] | None = None
    ) -> Iterator[tuple[str, Turn]]:
        """A finished turn for each outcome. Breadth first, so that its text is the shortest.

        `squares` confines each kind of action.
        """
        talent = self.talent
        outcomes, explored, queue = set(), set(), [("", self.turn())]
        for text, turn in queue:
            if talent.may_end(turn):
                outcome = (turn.board, turn.own, turn.rivals, turn.victory, self._bans(turn))
                if outcome not in outcomes:
                    outcomes.add(outcome)
                    yield text, turn
            for action in talent.options(turn):
                if squares is not None and action.square not in squares[action.kind]:
                    continue
                after = talent.after(turn, action)
                if (essence := talent.essence(after)) not in explored:
                    explored.add(essence)
                    queue.append((text + write_action(action, not text), after))

    def _winning_turns(self) -> Iterator[tuple[str, Turn]]:
        """Builds are not tried: no talent wins after one."""
        if self.phase != "play":
            return
        talent, start = self.talent, self.turn()
        queue = [(NAMES[at], talent.after(start, Action("select", at))) for at in start.own]
        for text, turn in queue:
            if turn.victory:
                yield text, turn
            for action in talent.move_options(turn):
                queue.append((text + write_action(action, False), talent.after(turn, action)))

    def _bans(self, turn: Turn) -> bool:
        return turn.victory is None and self.talent.bans_climbing(turn)

    def _finish(self, turn: Turn) -> "SpiresState":
        return SpiresState(
            heights=turn.board.heights,
            caps=turn.board.caps,
            builders=self._by_seat(turn.own, turn.rivals),
            side=1 - self.side,
            talents=self.talents,
            no_climb=self._bans(turn),
            unlimited=self.unlimited,
            verdict=Result(self.side, turn.victory) if turn.victory else None,
        )

    def _by_seat(self, own: tuple[Square, ...], rivals: tuple[Square, ...]) -> Builders:
        return (rivals, own) if self.side else (own, rivals)

    def _forfeit(self, seat: int, reason: str) -> "SpiresState":
        return replace(self, verdict=Result(1 - seat, reason))

    def _view(self, seat: int | None) -> Json:
        box = self.box
        return {
            "position": str(self),
            "phase": self.phase,
            "to_move": self.to_move,
            "heights": list(self.heights),
            "caps": [NAMES[square] for square in sorted(self.caps)],
            "builders": [[NAMES[square] for square in guild] for guild in self.builders],
            "talents": list(self.talents),
            "offer": list(self.offer),
            "no_climb": self.no_climb,
            "box": None if box is None else box._asdict(),
        }
