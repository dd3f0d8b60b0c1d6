"""Spires as the page shows it.

A step's kind is "pick", "place", "select", "move", "build" or "skip" (a button). The `show` of a
move or build is its effect (see `effects`), and a log entry's `ui` is {"pick"}, {"place"} or
{"effects"}. The scene's `wins` lists, for each seat, the squares on which it could win by moving.
"""

from clifftop.core.presenter import Entry, Presenter
from clifftop.core.ruleset import Ruleset
from clifftop.core.state import Json
from clifftop.core.steps import Choice
from clifftop.core.text import listing
from clifftop.games.spires.presenter import log, reference, steps
from clifftop.games.spires.rules.board import PIECE_NAMES
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import talent_named


class SpiresPresenter(Presenter[SpiresState]):
    def steps(self, state: SpiresState, viewer: int | None) -> Choice | None:
        return steps.first_choice(state)

    def scene(self, state: SpiresState, viewer: int | None) -> Json:
        return {
            "wins": [sorted(NAMES[at] for at in state.winning_squares(s)) for s in (0, 1)],
            "shortages": _shortages(state),
        }

    def describe_move(
        self, before: SpiresState, move: str, after: SpiresState, viewer: int | None
    ) -> Entry:
        return log.describe(before, move, after)

    def undo_passes(self, earlier: SpiresState, later: SpiresState) -> bool:
        # Once both builders are placed, they are taken back together.
        return len(earlier.builders[earlier.side]) == 1

    def reference(self, ruleset: Ruleset) -> Json:
        return reference.reference()

    def warning(self, state: SpiresState, move: str) -> str | None:
        after, rival = state.play(move), 1 - state.side
        if squares := after.winning_squares(rival):
            names = listing(NAMES[square] for square in sorted(squares))
            return f"After this, {{{rival}}} can move to {names} and win."
        if _winning_move(after):
            return f"After this, {{{rival}}} can leave you with no move, and win."
        return None

    def missed_win(self, state: SpiresState, move: str) -> str | None:
        return None if state.play(move).result else _winning_move(state)


def _winning_move(state: SpiresState) -> str | None:
    """By climbing or leaping, or else by leaving the rival with no move."""
    if state.phase != "play":
        return None
    if climbs := state.winning_moves():
        return climbs[0]
    return next((move for move, child in state.children().items() if child.result), None)


def _shortages(state: SpiresState) -> list[str]:
    """For each piece that has run out while a square could still take it."""
    heights = {height for at, height in enumerate(state.heights) if at not in state.caps}
    roofs = any(talent_named(name).builds_caps_anywhere for name in state.talents)
    return [
        f"No {PIECE_NAMES[height]} are left, so {f'level {height}' if height else 'the ground'}"
        f" {'can only be capped' if roofs and box.caps else 'cannot be built on'}."
        for height in sorted(heights)
        if (box := state.box) and box[height] <= 0
    ]


PRESENTER = SpiresPresenter()
