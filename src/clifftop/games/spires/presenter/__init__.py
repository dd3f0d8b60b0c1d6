"""Spires as the page shows it.

A step's kind is "pick", "place", "select", "move", "build", "use" (a talent's own action) or "skip"
(a button). `models` has the shapes of all that is sent.
"""

from clifftop.core.messages import Player, Text, Words, msg, one_of
from clifftop.core.presenter import Entry, Presenter
from clifftop.core.ruleset import Ruleset
from clifftop.core.steps import Choice
from clifftop.core.teaching.lessons import Trial
from clifftop.games.spires.models import Reference, Scene
from clifftop.games.spires.presenter import log, naming, reference, steps, tokens, trials
from clifftop.games.spires.rules import SpiresRuleset, SpiresState
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.talents import TALENTS
from clifftop.games.spires.tactics import winner_of, winning_move

# By the height of the squares that need the missing piece.
_SHORTAGES = (
    msg("No level-1 tiers are left, so the ground cannot be built on."),
    msg("No level-2 tiers are left, so level 1 cannot be built on."),
    msg("No level-3 tiers are left, so level 2 cannot be built on."),
    msg("No caps are left, so level 3 cannot be built on."),
)
_SHORTAGES_WITH_LOW_CAPS = (
    msg("No level-1 tiers are left, so the ground can only be capped."),
    msg("No level-2 tiers are left, so level 1 can only be capped."),
    msg("No level-3 tiers are left, so level 2 can only be capped."),
)


class SpiresPresenter(Presenter[SpiresState]):
    def steps(self, state: SpiresState, viewer: int | None) -> Choice | None:
        return steps.first_choice(state)

    def scene(self, state: SpiresState, viewer: int | None) -> Scene:
        return {
            "wins": [sorted(NAMES[at] for at in state.winning_squares(seat)) for seat in (0, 1)],
            "shortages": _shortages(state),
            "tokens": tokens.tokens(state, state.turn()),
            "barred": tokens.barred(state),
            "statuses": [
                state.talent_of(seat).status(state.memories[seat], state.board) for seat in (0, 1)
            ],
        }

    def describe_move(
        self, before: SpiresState, move: str, after: SpiresState, viewer: int | None
    ) -> Entry:
        return log.describe(before, move, after)

    def name_move(self, state: SpiresState, move: str) -> Words:
        return naming.name(state, move)

    def talents(self, state: SpiresState) -> tuple[str | None, ...]:
        return state.talents if any(state.talents) else ()

    def talent_title(self, name: str) -> Text:
        return TALENTS[name].title

    def needs_history(self, state: SpiresState) -> bool:
        return bool(state.history)

    def undo_passes(self, earlier: SpiresState, later: SpiresState) -> bool:
        # A side's builders are taken back together.
        return earlier.stage == "place" and bool(earlier.builders[earlier.side])

    def reference(self, ruleset: Ruleset) -> Reference:
        assert isinstance(ruleset, SpiresRuleset)
        return reference.reference(ruleset)

    def trial(self, name: str) -> Trial | None:
        return trials.trial(TALENTS[name]) if name in TALENTS else None

    def warning(self, state: SpiresState, move: str) -> Words | None:
        after, rival = state.play(move), 1 - state.side
        if winner_of(after) == rival:
            return msg("This loses you the game.")
        player, wins = Player(rival), list(after.winning_turns(rival))
        if moved := {NAMES[turn.actions[-1].square] for turn in wins if turn.victory}:
            at = one_of(sorted(moved))
            return msg("After this, {player} can move to {at} and win.", player=player, at=at)
        if built := {NAMES[turn.actions[-1].square] for turn in wins}:
            at = one_of(sorted(built))
            return msg("After this, {player} can build on {at} and win.", player=player, at=at)
        if after.to_move == rival and winning_move(after):
            return msg("After this, {player} can leave you with no move, and win.", player=player)
        return None

    def missed_win(self, state: SpiresState, move: str) -> str | None:
        return None if winner_of(state.play(move)) == state.side else winning_move(state)


def _shortages(state: SpiresState) -> list[Words]:
    """For each piece that has run out while a square could still take it."""
    if (box := state.box) is None:
        return []
    heights = {height for at, height in enumerate(state.heights) if at not in state.caps}
    caps_low = box.caps and any(state.talent_of(seat).builds_caps_anywhere for seat in (0, 1))
    words = _SHORTAGES_WITH_LOW_CAPS if caps_low else _SHORTAGES
    return [words[height] for height in sorted(heights) if box[height] <= 0]


PRESENTER = SpiresPresenter()
