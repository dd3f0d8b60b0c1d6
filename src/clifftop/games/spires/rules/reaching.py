"""Finds the turns that lead to a given position, without listing all the others."""

from collections.abc import Iterator
from itertools import islice

from clifftop.core.state import MANY_MOVES
from clifftop.games.spires.rules.referee import Filter, Referee
from clifftop.games.spires.rules.turn import Action, Turn


def turns_reaching(referee: Referee, goal: Turn) -> Iterator[Turn]:
    """The concluded turns that leave the pieces as in `goal`. The listed one comes first."""
    pieces = goal.pieces
    for tries in _guesses(referee, goal):
        for turn in map(referee.concluded, islice(referee.endings(tries), MANY_MOVES)):
            if turn.pieces == pieces:
                yield turn


def _guesses(referee: Referee, goal: Turn) -> Iterator[Filter | None]:
    """From the narrowest walk, which finds most turns, to the whole of it."""
    talent = referee.talent

    def builds_toward(turn: Turn, action: Action) -> bool:
        if not action.builds:
            return True
        unbuilt = turn.board.differences(goal.board)
        in_order = talent.builds_commute and len(turn.builds) >= talent.first_builds
        return action.square in (unbuilt[:1] if in_order else unbuilt)

    def goes_straight(turn: Turn, action: Action) -> bool:
        return action.square in goal.own if action.kind == "move" else builds_toward(turn, action)

    def builds_on_arrival(turn: Turn, action: Action) -> bool:
        return not action.builds or turn.own == goal.own

    if not referee.start.rival.shifts_rival:
        yield goes_straight
    yield builds_toward
    # A build leaves no trace if the same turn takes it off again.
    yield builds_on_arrival
    yield None
