"""A position's taps. They follow from the talent's options, so no talent is named here."""

from clifftop.core.steps import Choice, Step
from clifftop.games.spires.presenter.effects import effect
from clifftop.games.spires.rules.moves import write_action
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.turn import Action, Turn


def first_choice(state: SpiresState) -> Choice | None:
    match state.phase:
        case "draft":
            picks = (Step("pick", name, f"pick {name}", label=name.title()) for name in state.offer)
            return Choice("Pick a talent.", tuple(picks))
        case "place":
            which = "second" if state.builders[state.side] else "first"
            places = tuple(Step("place", square, square) for square in state.moves())
            return Choice(f"Tap a square to place your {which} builder.", places)
        case "play":
            return _Graph(state.talent).choice(state.turn())
    return None


class _Graph:
    """Builds the choices of one turn. Equal ones are shared, which keeps a Runner's small."""

    def __init__(self, talent: Talent) -> None:
        self._talent = talent
        self._choices: dict[object, Choice] = {}
        self._explored: dict[object, Choice | None] = {}

    def choice(self, turn: Turn) -> Choice | None:
        """The taps that lead on from `turn` to a legal end; None if there are none."""
        essence = self._talent.essence(turn)
        if essence not in self._explored:
            self._explored[essence] = self._explore(turn)
        return self._explored[essence]

    def _explore(self, turn: Turn) -> Choice | None:
        steps = [
            step for action in self._talent.options(turn) if (step := self._step(turn, action))
        ]
        if not steps:
            return None
        moves = [step for step in steps if step.kind == "move"]
        others = [step for step in steps if step.kind != "move"]
        if moves and others:
            # Gold and violet would share squares, so the builds wait behind a button.
            label = "Build from here" if turn.moves else "Build first"
            if not turn.moves and all(step.then is None for step in others):
                label = "Build without moving"
            steps = [*moves, Step("skip", None, "", self._shared(turn, others), label)]
        if self._talent.may_end(turn):
            steps.append(Step("skip", None, "", None, "End turn"))
        return self._shared(turn, steps)

    def _step(self, turn: Turn, action: Action) -> Step | None:
        after = self._talent.after(turn, action)
        then = self.choice(after)
        if then is None and not self._talent.may_end(after):
            return None
        text, target = write_action(action, turn.last is None), NAMES[action.square]
        if action.kind == "select":
            moves_on = turn.last is None or (then is not None and then.steps[0].kind == "move")
            return Step("select", target, text, then) if moves_on else None
        show = effect(turn, after)
        if action.kind == "move":
            return Step("move", target, text, then, "", show)
        label = ""
        if self._talent.builds_caps_anywhere:
            label = "Build a cap" if "cap" in show else f"Build level {show['level']}"
        return Step("build", target, text, then, label, show)

    def _shared(self, turn: Turn, steps: list[Step]) -> Choice:
        prompt = _prompt(turn, steps)
        key = (prompt, *((step.text, step.then, *(step.show or {}).values()) for step in steps))
        if key not in self._choices:
            self._choices[key] = Choice(prompt, tuple(steps))
        return self._choices[key]


def _prompt(turn: Turn, steps: list[Step]) -> str:
    kinds = {step.kind for step in steps}
    if turn.last is None:
        return "Tap one of your builders."
    if "move" in kinds:
        if any(step.show and "wins" in step.show for step in steps):
            return "Tap the star to win."
        if turn.last == "move":
            return "Tap a gold square to move again, or build from here."
        return "Tap a gold square to move there."
    if "select" in kinds:
        if "build" in kinds:
            return "Tap a violet square to build, or move your other builder."
        return "Tap your other builder to move it."
    if "skip" in kinds:
        return "Tap a violet square to build again, or end your turn."
    return "Tap a violet square to build there."
