"""Spires as the page shows it.

A step's kind is "pick", "place", "select", "move", "build" or "skip" (a button). The `show` of a
move or build is its effect (see `effects`), and a log entry's `ui` is {"pick"}, {"place"} or
{"effects"}. The scene's `wins` lists, for each seat, the squares on which it could win by moving.
"""

from clifftop.core.presenter import Entry, Presenter
from clifftop.core.state import Json
from clifftop.core.steps import Choice
from clifftop.games.spires.presenter import log, reference, steps
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.state import SpiresState


class SpiresPresenter(Presenter[SpiresState]):
    def steps(self, state: SpiresState, viewer: int | None) -> Choice | None:
        return steps.first_choice(state)

    def scene(self, state: SpiresState, viewer: int | None) -> Json:
        return {"wins": [sorted(NAMES[at] for at in state.winning_squares(s)) for s in (0, 1)]}

    def describe_move(
        self, before: SpiresState, move: str, after: SpiresState, viewer: int | None
    ) -> Entry:
        return log.describe(before, move, after)

    def undo_passes(self, earlier: SpiresState, later: SpiresState) -> bool:
        # Once both builders are placed, they are taken back together.
        return len(earlier.builders[earlier.side]) == 1

    def reference(self) -> Json:
        return reference.reference()


PRESENTER = SpiresPresenter()
