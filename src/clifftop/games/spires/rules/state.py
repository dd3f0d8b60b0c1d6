"""A game of Spires at one moment: the draft, the placing of builders, turns, and the end."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice
from typing import ClassVar

from clifftop.core.caching import cached_property
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.messages import ENGLISH, Reader, msg, one_of, plural
from clifftop.core.state import GAME_OVER, MANY_MOVES, Result, State
from clifftop.core.text import tidy
from clifftop.games.spires.models import Phase, View
from clifftop.games.spires.rules import drawing, santorini_moves
from clifftop.games.spires.rules.moves import read_actions, write_actions
from clifftop.games.spires.rules.notation import memory_text, write_position
from clifftop.games.spires.rules.placing import placed, refuse_placement
from clifftop.games.spires.rules.plain import ORDINARY_TURNS, after_plain_turn, has_plain_turn
from clifftop.games.spires.rules.position import Position
from clifftop.games.spires.rules.reaching import turns_reaching
from clifftop.games.spires.rules.referee import Referee
from clifftop.games.spires.rules.squares import NAMES, SQUARES, Square
from clifftop.games.spires.rules.talents import TALENTS, read_talent
from clifftop.games.spires.rules.turn import Turn

# With a talent that can stall, a game is drawn after this many turns or repetitions.
MOST_TURNS = 200
MOST_REPETITIONS = 3


@dataclass(frozen=True, repr=False)
class SpiresState(Position, State):
    game: ClassVar[str] = "spires"

    # The position before each turn so far. It is kept only in a game that can be drawn.
    history: tuple[Hashable, ...] = field(default=(), compare=False)

    @property
    def phase(self) -> Phase:
        return "over" if self.result else self.stage

    @property
    def to_move(self) -> int | None:
        return None if self.result else self.side

    @cached_property
    def result(self) -> Result | None:
        if has_plain_turn(self):
            return None
        if self.verdict or self.stage != "play":
            return self.verdict
        return None if self.referee().has_turn() else Result(1 - self.side, "blocked")

    def referee(self) -> Referee:
        return Referee(self.talent_of(self.side), self.turn())

    def moves(self) -> list[str]:
        return list(self._moves())

    def some_moves(self) -> list[str]:
        return list(islice(self._moves(), MANY_MOVES))

    def children(self) -> dict[str, "SpiresState"]:
        """Each different position that can follow, by its shortest move."""
        return dict(self._children())

    def some_children(self, most: int = MANY_MOVES) -> dict[str, "SpiresState"]:
        """`children`, or those with the shortest moves where there are too many."""
        return dict(islice(self._children(), most))

    def play(self, move: str) -> "SpiresState":
        if plain := after_plain_turn(self, move):
            (heights, caps, _), builders = plain
            side, unlimited, ruleset = 1 - self.side, self.unlimited, self.ruleset
            return SpiresState(heights, caps, builders, side, unlimited=unlimited, ruleset=ruleset)
        text = tidy(move)
        if text.startswith("pick "):
            name = read_talent(text.removeprefix("pick "))
            self._expect("draft")
            return self._pick(name)
        try:
            actions = read_actions(text)
        except InvalidInput:
            if not santorini_moves.is_move(text):
                raise
            return reduce(SpiresState.play, self.own_moves(text), self)
        if len(actions) == 1 and actions[0].kind == "select":
            self._expect("place")
            return self._place(actions[0].square)
        self._expect("play")
        referee = self.referee()
        turn = referee.unfold(actions)[-1]
        if refusal := referee.refuse_ending(turn):
            raise IllegalMove(refusal)
        return self.after_turn(referee.concluded(turn))

    def own_moves(self, move: str) -> list[str]:
        if move in ORDINARY_TURNS or not santorini_moves.is_move(text := tidy(move)):
            return [move]
        if squares := santorini_moves.read_placing(text):
            self._expect("place")
            if len(squares) > (left := self.talent_of(self.side).builders - len(self.turn().own)):
                raise IllegalMove(
                    plural(
                        "You have only {count} builder to place.",
                        "You have only {count} builders to place.",
                        left,
                    )
                )
            return squares
        written = santorini_moves.read_turn(text)
        self._expect("play")
        return [write_actions(santorini_moves.find_turn(self.referee(), written).actions)]

    def after_turn(self, turn: Turn) -> "SpiresState":
        """The state that a concluded turn leads to."""
        verdict = self._verdict(turn)
        after = SpiresState(
            heights=turn.board.heights,
            caps=turn.board.caps,
            builders=self.by_side((turn.own, turn.rivals)),
            side=self.side if verdict and verdict.winner != self.side else 1 - self.side,
            talents=self.talents,
            no_climb=verdict is None and self.talent_of(self.side).bans_climbing(turn),
            unlimited=self.unlimited,
            verdict=verdict,
            memories=self.by_side((turn.memory, turn.rival_memory)),
            ruleset=self.ruleset,
            history=self._history_after,
        )
        draw = after._draw()
        return replace(after, verdict=draw) if draw and after.result is None else after

    def move_to(self, child: "SpiresState") -> str | None:
        if self.phase != "play":
            return super().move_to(child)
        # By their text, which leaves out a draw.
        return next((move for move, at in self._reaching(child) if str(at) == str(child)), None)

    def move_reaching(self, child: "SpiresState") -> str | None:
        """The listed turn that leads to `child`, whatever its side and its verdict."""
        return next((move for move, _ in self._reaching(child)), None)

    def winning_moves(self) -> list[str]:
        """The moves that win at once, other than by leaving the rival with no turn."""
        return [write_actions(turn.actions) for turn in self.winning_turns(self.side)]

    def can_win(self) -> bool:
        """Whether there are any `winning_moves`."""
        return next(self.winning_turns(self.side), None) is not None

    def winning_squares(self, seat: int) -> set[Square]:
        """Where `seat` could move or build and win, were it their turn now."""
        return {turn.actions[-1].square for turn in self.winning_turns(seat)}

    def winning_turns(self, seat: int) -> Iterator[Turn]:
        if self.phase != "play":
            return
        state = self if seat == self.side else replace(self, side=seat, no_climb=False)
        referee = state.referee()
        if not referee.talent.may_win(referee.start):
            return
        for turn in referee.endings(to_win=True):
            if state.is_won_by(referee.concluded(turn)):
                yield turn

    def is_won_by(self, turn: Turn) -> bool:
        """Whether a concluded turn wins, other than by leaving the rival with no turn."""
        verdict = self._verdict(turn)
        return verdict is not None and verdict.winner == self.side

    def to_text(
        self, seat: int | None = None, *, colour: bool = False, reader: Reader = ENGLISH
    ) -> str:
        return drawing.as_text(self, colour, reader)

    def to_svg(self) -> str:
        return drawing.as_svg(self)

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        return write_position(self)

    def _expect(self, phase: Phase) -> None:
        if self.phase == phase:
            return
        if self.phase == "draft":
            raise IllegalMove(msg("Talents come first: pick {names}.", names=one_of(self.offer)))
        if self.phase == "over":
            raise IllegalMove(GAME_OVER)
        if phase == "draft":
            raise IllegalMove(msg("No talent is on offer now."))
        if self.phase == "place":
            raise IllegalMove(msg("Builders are placed first: name an empty square, such as b4."))
        raise IllegalMove(
            msg("All builders are placed. A turn moves and then builds, as b4-c3+c4.")
        )

    def _pick(self, name: str) -> "SpiresState":
        if name not in self.offer:
            title, names = TALENTS[name].title, one_of(self.offer)
            raise IllegalMove(
                msg("The talent {talent} is not on offer; pick {names}.", talent=title, names=names)
            )
        if self.side == 0:
            picked = replace(self, talents=(name, self.talents[1]), offer=())
            return replace(picked, side=picked.placing_order[0])
        rest = tuple(other for other in self.offer if other != name)
        return replace(self, talents=(None, name), offer=rest, side=0)

    def _place(self, square: Square) -> "SpiresState":
        if refusal := refuse_placement(self, square):
            raise IllegalMove(refusal)
        return placed(self, square)

    def _moves(self) -> Iterator[str]:
        if self.phase != "play":
            return iter(self.children())
        return (write_actions(turn.actions) for turn in self._distinct_turns())

    def _children(self) -> Iterator[tuple[str, "SpiresState"]]:
        match self.phase:
            case "draft":
                yield from ((f"pick {name}", self._pick(name)) for name in self.offer)
            case "place":
                allowed = (at for at in SQUARES if refuse_placement(self, at) is None)
                yield from ((NAMES[square], placed(self, square)) for square in allowed)
            case "play":
                for turn in self._distinct_turns():
                    yield write_actions(turn.actions), self.after_turn(turn)

    def _distinct_turns(self) -> Iterator[Turn]:
        """The shortest turn for each outcome, concluded."""
        referee, seen = self.referee(), set()
        for turn in map(referee.concluded, referee.endings()):
            verdict = self._verdict(turn)
            bans = verdict is None and referee.talent.bans_climbing(turn)
            if (outcome := (turn.pieces, verdict, bans)) not in seen:
                seen.add(outcome)
                yield turn

    def _reaching(self, child: "SpiresState") -> Iterator[tuple[str, "SpiresState"]]:
        """Turns that leave the pieces as in `child`."""
        goal = replace(child, side=self.side).turn()
        for turn in turns_reaching(self.referee(), goal):
            reached = self.after_turn(turn)
            if reached.verdict or reached.no_climb == child.no_climb:  # a game's end lifts the ban
                yield write_actions(turn.actions), reached

    def _verdict(self, turn: Turn) -> Result | None:
        """A win on the board, whoever built it, overrides the rival's winning move."""
        talent, rival = self._sides
        if rival.win and rival.wins_on(turn.board):
            return Result(1 - self.side, rival.win.reason)
        if turn.victory:
            return Result(self.side, turn.victory)
        if talent.win and talent.wins_on(turn.board):
            return Result(self.side, talent.win.reason)
        return None

    @property
    def _pieces(self) -> Hashable:
        return self.heights, self.caps, self.builders, self.memories, self.no_climb

    @cached_property
    def _history_after(self) -> tuple[Hashable, ...]:
        can_stall = self.talent_of(0).stalls or self.talent_of(1).stalls
        return (*self.history, (self._pieces, self.side)) if can_stall else ()

    def _draw(self) -> Result | None:
        if self.history and self.history.count((self._pieces, self.side)) + 1 >= MOST_REPETITIONS:
            return Result(None, "repeated")
        return Result(None, "long") if len(self.history) >= MOST_TURNS else None

    def _forfeit(self, seat: int, reason: str) -> "SpiresState":
        return replace(self, verdict=Result(1 - seat, reason))

    def _view(self, seat: int | None) -> View:
        box, (ember, tide) = self.box, self.builders
        return {
            "position": str(self),
            "phase": self.phase,
            "to_move": self.to_move,
            "heights": list(self.heights),
            "caps": [NAMES[square] for square in sorted(self.caps)],
            "builders": [[NAMES[at] for at in ember], [NAMES[at] for at in tide]],
            "talents": list(self.talents),
            "memories": [memory_text(self, 0), memory_text(self, 1)],
            "offer": list(self.offer),
            "no_climb": self.no_climb,
            "box": None if box is None else box._asdict(),
        }
