"""A move as a series of taps.

The steps of a position form a graph. Each path from its first choice spells a legal move, and every
legal outcome has a path. Paths share choices, so thousands of moves stay small. With lazy choices
the graph may be too large to make whole, and a path may come back to where it has been.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from clifftop.core import models
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Text, msg
from clifftop.core.state import GameJson

# The `then` of a step whose choice the page must fetch.
LATER = -1
# Choices that can wait are sent along only until a message has this many steps.
_ENOUGH_STEPS = 400


@dataclass(frozen=True, slots=True)
class Step:
    """One tap."""

    kind: str  # what it does, in the game's own word: "select", "move", "build", …
    target: str | None  # the square, cell or card tapped; None for a button
    text: str  # what it adds to the move's text
    then: "AnyChoice | None" = None  # None completes the move
    label: Text = ""  # words for a button, or to tell apart two steps on one target
    show: GameJson | None = None  # what the board previews or marks, in the game's own terms


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    """The taps on offer at one point of a move."""

    prompt: Text  # "Tap a gold square to move there."
    steps: tuple[Step, ...]
    distinct: bool = False  # targets tapped earlier in this move are not on offer again
    # Why targets that a player would expect are missing. Only the page asks.
    explain: Callable[[], Mapping[str, Text]] = dict


class LazyChoice:
    """A choice that is made when it is first looked into.

    One that `can_wait` may be left out of what the page is sent, until the player gets near it.
    """

    distinct = False

    def __init__(self, make: Callable[[], Choice], *, can_wait: bool = False) -> None:
        self._make, self.can_wait = make, can_wait

    @cached_property
    def _made(self) -> Choice:
        return self._make()

    @property
    def prompt(self) -> Text:
        return self._made.prompt

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._made.steps

    def explain(self) -> Mapping[str, Text]:
        return self._made.explain()


AnyChoice = Choice | LazyChoice


def spellings(choice: AnyChoice, taps: tuple[Step, ...] = ()) -> Iterator[str]:
    """The move that each path spells, but for those that go round a loop."""
    for step in choice.steps:
        if choice.distinct and step.target and any(tap.target == step.target for tap in taps):
            continue
        if step.then is None:
            yield "".join(tap.text for tap in (*taps, step))
        elif all(tap.then is not step.then for tap in taps):
            yield from spellings(step.then, (*taps, step))


def taken(taps: Sequence[Step], step: Step) -> list[Step]:
    """`taps` and then `step`. A loop is left out, so that a move's text cannot grow for ever."""
    for count, tap in enumerate(taps, 1):
        if tap.then is step.then:
            return list(taps[:count])
    return [*taps, step]


def shortened(taps: Sequence[Step]) -> list[Step]:
    """The fewest taps that make the same move, from the same first tap to the same last one."""
    *way, last = taps
    seen, queue = {way[0].then}, deque([way[:1]])
    while (choice := (path := queue.popleft())[-1].then) is not way[-1].then:
        for step in choice.steps if choice else ():
            if step.then not in seen:
                seen.add(step.then)
                queue.append([*path, step])
    return [*path, last]


def choice_after(choice: AnyChoice, indices: Sequence[int]) -> AnyChoice:
    """Where a path leads that gives each step's place in its choice."""
    for index in indices:
        then = choice.steps[index].then if index in range(len(choice.steps)) else None
        if then is None:
            raise InvalidInput(msg("These taps do not begin a move in this position."))
        choice = then
    return choice


def steps_as_json(first: AnyChoice) -> list[models.Choice]:
    """The graph as a list of choices that starts with `first`, the nearest ones first.

    A step's `then` is an index into the list, or `LATER`. Empty fields are left out. What follows
    the first choice is always there.
    """
    choices, index_of, size = [first], {first: 0}, len(first.steps)
    written: list[models.Choice] = []

    def index(choice: AnyChoice | None) -> int | None:
        nonlocal size
        if choice is None:
            return None
        if choice not in index_of:
            can_wait = isinstance(choice, LazyChoice) and choice.can_wait
            if can_wait and written and size >= _ENOUGH_STEPS:
                return LATER
            index_of[choice] = len(choices)
            choices.append(choice)
            size += len(choice.steps)
        return index_of[choice]

    for choice in choices:
        steps = [_step_as_json(step, index(step.then)) for step in choice.steps]
        written.append({"prompt": choice.prompt, "steps": steps})
        if choice.distinct:
            written[-1]["distinct"] = True
        if reasons := choice.explain():
            written[-1]["refusals"] = _grouped(reasons)
    return written


def _grouped(reasons: Mapping[str, Text]) -> list[models.Refusal]:
    groups: list[models.Refusal] = []
    for target, why in reasons.items():
        if same := next((group for group in groups if group["why"] == why), None):
            same["targets"].append(target)
        else:
            groups.append({"targets": [target], "why": why})
    return groups


def _step_as_json(step: Step, then: int | None) -> models.Step:
    fields: models.Step = {"kind": step.kind}
    if step.target is not None:
        fields["target"] = step.target
    if step.text:
        fields["text"] = step.text
    if then is not None:
        fields["then"] = then
    if step.label:
        fields["label"] = step.label
    if step.show:
        fields["show"] = step.show
    return fields


def path_of(choice: AnyChoice, move: str, tapped: tuple[str | None, ...] = ()) -> list[Step] | None:
    """The taps that spell `move`, which is as `State.moves` lists it."""
    for step in choice.steps:
        if not move.startswith(step.text) or (choice.distinct and step.target in tapped):
            continue
        rest = move[len(step.text) :]
        if step.then is None and not rest:
            return [step]
        if step.then and (path := path_of(step.then, rest, (*tapped, step.target))) is not None:
            return [step, *path]
    return None
