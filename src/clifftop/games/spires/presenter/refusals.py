"""Why a tap that a player would expect is not on offer. Every reason is the rules' own."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property

from clifftop.core.messages import Words
from clifftop.games.spires.rules.referee import Referee
from clifftop.games.spires.rules.squares import NAMES, SQUARES
from clifftop.games.spires.rules.talents import NO_TALENT
from clifftop.games.spires.rules.turn import NOWHERE, Action, Turn


@dataclass(eq=False)
class Refusals:
    """For actions of those `kinds`, but for the squares that are `offered`."""

    referee: Referee
    turn: Turn
    offered: Collection[str | None]
    kinds: Collection[str]

    def __call__(self) -> dict[str, Words]:
        return self._by_square

    @cached_property  # both the prompt and the page ask
    def _by_square(self) -> dict[str, Words]:
        found: dict[str, Words] = {}
        for action in _expected(self.referee, self.turn, self.kinds):
            at = NAMES[action.square]
            is_new = at not in self.offered and at not in found
            if is_new and (why := _reason(self.referee, self.turn, action)):
                found[at] = why
        return found


def refusals_to_place(referee: Referee) -> dict[str, Words]:
    turn = referee.start
    empty = filter(turn.is_free, SQUARES)
    return {NAMES[at]: why for at in empty if (why := referee.talent.refuse_placing(turn, at))}


def must_go_on(referee: Referee, turn: Turn) -> bool:
    """Whether the rival's talent is all that keeps a builder from building where it has got to."""
    if turn.last != "move":
        return False
    why = turn.rival.refuse_rival_stop(turn) or turn.rival.shirked_duty(turn)
    return why is not None and referee.refuse(turn, Action("build", turn.builder)) == why


def _unbound(turn: Turn) -> Turn:
    """As it would be if the rival had no talent and no square were closed."""
    start = turn.start and _unbound(turn.start)
    return turn._replace(rival=NO_TALENT, no_climb=False, closed=frozenset(), start=start)


def _expected(referee: Referee, turn: Turn, kinds: Collection[str]) -> Iterator[Action]:
    talent, free = referee.talent, _unbound(turn)
    for action in Referee(talent, free.start or free).options(free):
        is_later_builder = action.kind == "select" and turn.builder != NOWHERE
        is_marked = ("build" if action.builds else action.kind) in kinds
        is_protected = action.kind == "use" and action.square in turn.closed
        if (is_marked or is_protected) and not (is_later_builder or action.button):
            yield action
    # A talent may bind its own side too.
    if "move" in kinds and turn.builder != NOWHERE and talent.refuse_moving(turn) is None:
        for square in talent.destinations(turn):
            if NO_TALENT.refuse_move(free, square) is None:
                yield Action("move", square)


def _reason(referee: Referee, turn: Turn, action: Action) -> Words | None:
    """The rule against `action`, or else the first that stops a turn which goes on from it."""
    talent = referee.talent
    if action.kind == "use" and action.square in turn.closed:
        is_own = action.square in talent.closes(turn.memory, to_rival=False)
        return (talent if is_own else turn.rival).why_closed(action.square)
    free, seen = Referee(talent, _unbound(referee.start)), set[Hashable]()
    while not (refusal := referee.refuse(turn, action)):
        turn = referee.after(turn, action)
        if referee.may_end(turn):
            return None
        unbound = _unbound(turn)
        seen.add(free.key(unbound))
        # Builds come first, as they lead to the end of a turn soonest.
        onward = (
            option
            for option in sorted(free.options(unbound), key=lambda option: not option.builds)
            if free.key(after := free.after(unbound, option)) not in seen and free.can_end(after)
        )
        if free.may_end(unbound) or (following := next(onward, None)) is None:
            return referee.refuse_ending(turn) if turn.moves else None
        action = following
    return refusal
