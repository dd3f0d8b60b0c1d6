"""A move as a series of taps.

The steps of a position form a graph without cycles. Each path from its first choice spells a legal
move, and every legal outcome has a path. Paths share choices, so thousands of moves stay small.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from clifftop.core.messages import Text
from clifftop.core.state import GameJson, Json


@dataclass(frozen=True, slots=True)
class Step:
    """One tap."""

    kind: str  # what it does, in the game's own word: "select", "move", "build", …
    target: str | None  # the square, cell or card tapped; None for a button
    text: str  # what it adds to the move's text
    then: "Choice | None" = None  # None completes the move
    label: Text = ""  # words for a button, or to tell apart two steps on one target
    show: GameJson | None = None  # what the board previews or marks, in the game's own terms


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    """The taps on offer at one point of a move."""

    prompt: Text  # "Tap a gold square to move there."
    steps: tuple[Step, ...]
    distinct: bool = False  # targets tapped earlier in this move are not on offer again


def spellings(choice: Choice, text: str = "", tapped: tuple[str, ...] = ()) -> Iterator[str]:
    """The move that each path spells."""
    for step in choice.steps:
        if choice.distinct and step.target in tapped:
            continue
        if step.then is None:
            yield text + step.text
        else:
            now_tapped = tapped if step.target is None else (*tapped, step.target)
            yield from spellings(step.then, text + step.text, now_tapped)


def steps_as_json(first: Choice) -> list[Json]:
    """The graph as a list of choices that starts with `first`.

    A step's `then` is an index into the list. Empty fields are left out.
    """
    choices, index_of = [first], {first: 0}
    written: list[Json] = []
    for choice in choices:
        steps = []
        for step in choice.steps:
            fields: Json = {"kind": step.kind}
            if step.target is not None:
                fields["target"] = step.target
            if step.text:
                fields["text"] = step.text
            if step.then is not None:
                if step.then not in index_of:
                    index_of[step.then] = len(choices)
                    choices.append(step.then)
                fields["then"] = index_of[step.then]
            if step.label:
                fields["label"] = step.label
            if step.show:
                fields["show"] = step.show
            steps.append(fields)
        written.append({"prompt": choice.prompt, "steps": steps})
        if choice.distinct:
            written[-1]["distinct"] = True
    return written


def path_of(choice: Choice, move: str, tapped: tuple[str | None, ...] = ()) -> list[Step] | None:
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
