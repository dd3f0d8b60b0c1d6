"""The line that says what to tap next."""

from collections.abc import Callable, Mapping, Sequence

from clifftop.core.messages import Words, msg, sentences
from clifftop.core.steps import Step
from clifftop.games.spires.rules.board import TOP_LEVEL
from clifftop.games.spires.rules.squares import SQUARES, read_square
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.turn import NOWHERE, Turn


def for_placing(state: SpiresState) -> Words:
    """With any rule of the talent's about where."""
    talent, turn = state.talent_of(state.side), state.turn()
    rules = (talent.refuse_placing(turn, at) for at in SQUARES if turn.is_free(at))
    rule = next(filter(None, rules), None)
    return sentences(rule, _which_builder(state)) if rule else _which_builder(state)


def _which_builder(state: SpiresState) -> Words:
    placed = len(state.builders[state.side])
    if not placed and state.talent_of(state.side).keeps == "mark":
        return msg("Tap a square to place your marked builder.")
    if not placed:
        return msg("Tap a square to place your first builder.")
    if placed == 1:
        return msg("Tap a square to place your second builder.")
    return msg("Tap a square to place another builder.")


def for_turn(state: SpiresState, turn: Turn, steps: Sequence[Step], own: Words | None) -> Words:
    """`own` are a talent's words, which take the place of the usual ones."""
    if wins := [step for step in steps if step.show and "wins" in step.show]:
        talent = state.talent_of(state.side)
        if talent.win is None or any(step.kind == "move" and _is_top(turn, step) for step in wins):
            return msg("Tap the star to win.")
        return msg("Tap the star to win with your talent.")
    if caution := _caution(state, steps):
        return sentences(own or msg("Tap a gold square."), caution)
    return own or _usual(turn, steps)


def beside_a_power(turn: Turn, *, has_steps: bool) -> Words:
    """While a once-a-game power waits behind its button."""
    if not has_steps:
        return msg("End your turn, or spend your power.")
    if turn.last is None:
        return msg("Tap one of your builders, or spend your power.")
    if turn.moves:
        return msg("Tap a violet square to build, or spend your power.")
    return msg("Tap a gold square to move, or spend your power.")


def for_building(talent: Talent, turn: Turn, built: Turn) -> tuple[Words, Words]:
    """The button that builds wait behind while a move is on offer too, and the prompt beside it."""
    if turn.last == "move":
        return msg("Build from here"), msg("Tap a gold square to move again, or build from here.")
    if turn.moves:
        return msg("Build from here"), msg("Tap a gold square to move there, or build from here.")
    if talent.refuse_moving(built) is None:
        return msg("Build first"), msg("Tap a gold square to move there, or build first.")
    return msg("Build without moving"), msg("Tap a gold square, or build without moving.")


def for_going_on(steps: Sequence[Step]) -> Words | None:
    """When the rival's talent forbids stopping after this move."""
    kinds = {step.kind for step in steps}
    if kinds == {"move"}:
        return msg("Your rival’s talent will not let you stop here. Tap a gold square.")
    if kinds == {"select"}:
        return msg("Your rival’s talent will not let you stop here. Tap your other builder.")
    return None


def beside_barred(
    steps: Sequence[Step], explain: Callable[[], Mapping[str, Words]]
) -> Words | None:
    """A plain move's or build's prompt, if some of its squares are barred."""
    kinds = {step.kind for step in steps}
    if kinds == {"move"} and explain():
        return msg("Tap a gold square, or a barred one to see why.")
    if kinds == {"build"} and explain():
        return msg("Tap a violet square, or a barred one to see why.")
    return None


def _is_top(turn: Turn, step: Step) -> bool:
    return turn.board.heights[read_square(str(step.target))] == TOP_LEVEL


def _usual(turn: Turn, steps: Sequence[Step]) -> Words:
    kinds = {step.kind for step in steps}
    if turn.builder == NOWHERE:
        return msg("Tap one of your builders.")
    if "move" in kinds:
        return msg("Tap a gold square to move there.")
    if "select" in kinds:
        if "build" in kinds:
            return msg("Tap a violet square to build, or move your other builder.")
        return msg("Tap your other builder to move it.")
    if not (turn.moves or turn.builds or turn.uses):
        return msg("Tap a violet square to build from where you stand.")
    if turn.has_just_built and "skip" in kinds:
        return msg("Tap a violet square to build again, or end your turn.")
    return msg("Tap a violet square to build there.")


def _caution(state: SpiresState, steps: Sequence[Step]) -> Words | None:
    """What the rival's talent would make of a step that is on offer."""
    moves = [step.show for step in steps if step.kind == "move" and step.show]
    if any("denied" in show for show in moves):
        return msg("Your rival’s talent denies you a win on the crossed-out star.")
    for show in moves:
        if any(
            (one["seat"], one["source"]) == (state.side, show["to"])
            for one in show.get("forced", ())
        ):
            return msg("Your rival’s talent slides you on along the dots.")
    return None
