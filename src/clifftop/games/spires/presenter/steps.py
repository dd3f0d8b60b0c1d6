"""A position's taps. They follow from the referee's options, so no talent is named here."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from clifftop.core.messages import Text, Words, msg, term
from clifftop.core.steps import Choice, LazyChoice, Step
from clifftop.games.spires.presenter import prompts
from clifftop.games.spires.presenter.effects import effect
from clifftop.games.spires.presenter.prospects import Prospects
from clifftop.games.spires.presenter.refusals import Refusals, must_go_on, refusals_to_place
from clifftop.games.spires.rules.moves import write_action, write_actions
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS
from clifftop.games.spires.rules.turn import Turn

_END_TURN = Step("skip", None, "", None, msg("End turn"))
_MOST_BUTTONS = 2  # beside the one that ends the turn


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
            explain = partial(refusals_to_place, state.referee())
            return Choice(prompts.for_placing(state), places, explain=explain)
        case "play":
            return _Graph(state).choice(state.turn())
    return None


class _Graph:
    """The choices of one turn, each made when it is needed. Turns that go on alike share one."""

    def __init__(self, state: SpiresState) -> None:
        self._state, self._referee = state, state.referee()
        self._talent = self._referee.talent
        # Weak, since each choice holds the graph, and a server seldom looks for cycles to free.
        self._choices = WeakValueDictionary[Hashable, LazyChoice]()
        self._last_stops: set[Hashable] = set()
        self._prospects = Prospects(self._referee)

    def __getstate__(self) -> dict[str, Any]:
        """The adapters are pickled in mid-turn, and weak references cannot be."""
        return vars(self) | {"_choices": dict(self._choices)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _choices=WeakValueDictionary(state["_choices"]))

    def choice(self, turn: Turn) -> Choice:
        """The taps that lead on from `turn` to a legal end. Some may wait behind a button."""
        onward = list(self._onward(turn))
        ending = [_END_TURN] if self._referee.may_end(turn) else []
        own = self._talent.prompt(turn)
        builds = [after for after in onward if after.has_just_built or after.last == "select"]
        buttons = [after for after in onward if after.actions[-1].button]
        label: Words
        if (apart := self._spending(turn, onward)) and (len(apart) < len(onward) or ending):
            label = self._talent.use_label
            behind = LazyChoice(partial(self._choice, turn, apart, ending, own), can_wait=True)
            own = prompts.beside_a_power(turn, has_steps=len(apart) < len(onward))
        elif builds and any(after.last == "move" for after in onward):
            # Gold and violet would share squares.
            apart = builds
            label, building_prompt = prompts.for_building(self._talent, turn, builds[0])
            behind = LazyChoice(partial(self._choice, turn, apart, [], None))
            own = own or building_prompt
        elif len(buttons) > _MOST_BUTTONS:
            apart, label = buttons, self._talent.use_label
            behind = LazyChoice(partial(self._choice, turn, apart, ending, own), can_wait=True)
        else:
            return self._choice(turn, onward, ending, own)
        hidden = {after.actions[-1] for after in apart}
        front = [after for after in onward if after.actions[-1] not in hidden]
        return self._choice(turn, front, [Step("skip", None, "", behind, label), *ending], own)

    def _choice(
        self, turn: Turn, onward: Sequence[Turn], buttons: Sequence[Step], own: Words | None
    ) -> Choice:
        steps = (*(self._step(turn, after) for after in onward), *buttons)
        offered, kinds = {step.target for step in steps}, {step.kind for step in steps}
        explain = Refusals(self._referee, turn, offered, kinds)
        if must_go_on(self._referee, turn):
            own = prompts.for_going_on(steps) or own
        elif own is None and any(self._state.talents):
            own = prompts.beside_barred(steps, explain)
        return Choice(prompts.for_turn(self._state, turn, steps, own), steps, explain=explain)

    def _spending(self, turn: Turn, onward: Sequence[Turn]) -> list[Turn]:
        """Those that spend a power, if they would mark empty squares in turn after turn."""
        talent = self._talent
        if talent.keeps != "spent" or talent.spends(turn):
            return []
        spending = list(filter(talent.spends, onward))
        plain_kinds = {after.last for after in onward if not talent.spends(after)}
        builders = (*turn.own, *turn.rivals)
        stay_in_view = (
            after.victory or after.last in plain_kinds or after.actions[-1].square in builders
            for after in spending
        )
        return [] if any(stay_in_view) else spending

    def _onward(self, turn: Turn) -> Iterator[Turn]:
        """The turn after each action that is worth offering."""
        for action in self._referee.options(turn):
            after = self._referee.after(turn, action)
            if self._prospects.can_end(after) and not self._adds_nothing(turn, after):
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
        if known := self._choices.get(key):
            return known
        if key in self._last_stops or not any(self._onward(turn)):
            self._last_stops.add(key)
            return None
        # No ordinary turn goes on after so much, so none has to wait for the server.
        done = len(turn.builds) + len(turn.uses)
        can_wait = done >= 2 or (done > 0 and len(turn.moves) > 1)
        choice = self._choices[key] = LazyChoice(partial(self.choice, turn), can_wait=can_wait)
        return choice

    def _step(self, turn: Turn, after: Turn) -> Step:
        action, then = after.actions[-1], self._then(after)
        text = write_action(action) if turn.actions else write_actions([action])
        target = None if action.button else NAMES[action.square]
        if action.kind == "select":
            return Step("select", target, text, then)
        kind = "build" if action.builds else action.kind
        show = effect(self._state, turn, after)
        if then is None and (doomed := self._doomed(after)):
            show["dooms"] = doomed
        return Step(kind, target, text, then, self._label(turn, after), show)

    def _doomed(self, last: Turn) -> list[str]:
        """The rivals that are removed with no tap of their own when a turn ends so."""
        staying = self._referee.concluded(last).rivals
        return [NAMES[at] for at in last.rivals if at not in staying]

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
