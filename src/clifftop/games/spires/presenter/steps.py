"""A position's taps. They follow from the referee's options, so no talent is named here."""

from collections.abc import Hashable, Iterator
from functools import partial

from clifftop.core.messages import Text, Words, msg, term
from clifftop.core.steps import Choice, LazyChoice, Step
from clifftop.games.spires.presenter.effects import effect
from clifftop.games.spires.rules.moves import write_action, write_actions
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS
from clifftop.games.spires.rules.turn import Turn

_END_TURN = Step("skip", None, "", None, msg("End turn"))


def first_choice(state: SpiresState) -> Choice | None:
    match state.phase:
        case "draft":
            picks = (
                Step("pick", name, f"pick {name}", label=TALENTS[name].title)
                for name in state.offer
            )
            return Choice(msg("Pick a talent."), tuple(picks))
        case "place":
            places = tuple(Step("place", square, square) for square in state.moves())
            return Choice(_placing_prompt(state), places)
        case "play":
            return _Graph(state).choice(state.turn())
    return None


def _placing_prompt(state: SpiresState) -> Words:
    placed = len(state.builders[state.side])
    if not placed and state.talent_of(state.side).keeps == "mark":
        return msg("Tap a square to place your marked builder.")
    if not placed:
        return msg("Tap a square to place your first builder.")
    if placed == 1:
        return msg("Tap a square to place your second builder.")
    return msg("Tap a square to place another builder.")


class _Graph:
    """The choices of one turn, each made when it is needed. Turns that go on alike share one."""

    def __init__(self, state: SpiresState) -> None:
        self._state, self._referee = state, state.referee()
        self._talent = self._referee.talent
        self._choices: dict[Hashable, LazyChoice | None] = {}

    def choice(self, turn: Turn) -> Choice:
        """The taps that lead on from `turn` to a legal end."""
        steps = [self._step(turn, after) for after in self._onward(turn)]
        moves = [step for step in steps if step.kind == "move"]
        builds = [step for step in steps if step.kind in ("build", "select")]
        if moves and builds:
            # Gold and violet would share squares, so the builds wait behind a button.
            label = msg("Build from here") if turn.moves else msg("Build first")
            if not turn.moves and all(step.then is None for step in builds):
                label = msg("Build without moving")
            behind = Choice(self._prompt(turn, builds), tuple(builds))
            uses = [step for step in steps if step.kind == "use"]
            steps = [*moves, *uses, Step("skip", None, "", behind, label)]
        if self._referee.may_end(turn):
            steps.append(_END_TURN)
        return Choice(self._prompt(turn, steps), tuple(steps))

    def _onward(self, turn: Turn) -> Iterator[Turn]:
        """The turn after each action that is worth offering."""
        for action in self._referee.options(turn):
            after = self._referee.after(turn, action)
            if self._referee.can_end(after) and not self._adds_nothing(turn, after):
                yield after

    def _adds_nothing(self, turn: Turn, after: Turn) -> bool:
        """Whether `after` only changes to a builder that can do what the last one could."""
        if after.last != "select" or turn.last is None:
            return False
        offered = set(self._referee.options(turn))
        actions = (later.actions[-1] for later in self._onward(after))
        return all(action.builds and action in offered for action in actions)

    def _then(self, turn: Turn) -> LazyChoice | None:
        key = self._referee.key(turn)
        if key not in self._choices:
            # No ordinary turn goes on after two builds, so none has to wait for the server.
            can_wait = len(turn.builds) + len(turn.uses) >= 2
            choice = LazyChoice(partial(self.choice, turn), can_wait=can_wait)
            self._choices[key] = choice if any(self._onward(turn)) else None
        return self._choices[key]

    def _step(self, turn: Turn, after: Turn) -> Step:
        action, then = after.actions[-1], self._then(after)
        text = write_action(action) if turn.actions else write_actions([action])
        target = None if action.button else NAMES[action.square]
        if action.kind == "select":
            return Step("select", target, text, then)
        kind = "build" if action.builds else action.kind
        show = effect(self._state, turn, after)
        return Step(kind, target, text, then, self._label(turn, after), show)

    def _label(self, turn: Turn, after: Turn) -> Text:
        """What tells a step from another on the same square."""
        action = after.actions[-1]
        if action.kind == "use":
            return self._talent.buttons[action.button] if action.button else self._talent.use_label
        is_shared = action.square in self._talent.uses(turn)
        if action.kind == "move":
            return msg("Move here") if is_shared else ""
        if not (is_shared or self._talent.builds_caps_anywhere):
            return ""
        if action.square in after.board.caps:
            return term("what to build", "A cap")
        return term("what to build", "Level {level}", level=after.board.heights[action.square])

    def _prompt(self, turn: Turn, steps: list[Step]) -> Words:
        kinds = {step.kind for step in steps}
        if any(step.show and "wins" in step.show for step in steps):
            return msg("Tap the star to win.")
        if own_words := self._talent.prompt(turn):
            return own_words
        if turn.last is None:
            return msg("Tap one of your builders.")
        if "move" in kinds:
            if turn.last == "move" and "skip" in kinds:
                return msg("Tap a gold square to move again, or build from here.")
            return msg("Tap a gold square to move there.")
        if "select" in kinds:
            if "build" in kinds:
                return msg("Tap a violet square to build, or move your other builder.")
            return msg("Tap your other builder to move it.")
        if "skip" in kinds:
            return msg("Tap a violet square to build again, or end your turn.")
        return msg("Tap a violet square to build there.")
