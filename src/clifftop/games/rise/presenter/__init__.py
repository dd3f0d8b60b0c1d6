"""Rise as the page shows it.

A step's kind is "tile", "place", "select", "move", "jump", "sacrifice" (a button), "offer" (a
worker to give up), "strike", "drop" or "pass".
"""

from clifftop.core.board.hexes import neighbours, write_cell
from clifftop.core.board.places import Places
from clifftop.core.messages import Player, Words, msg
from clifftop.core.presenter import Entry, Presenter
from clifftop.core.ruleset import Ruleset
from clifftop.core.steps import Choice
from clifftop.games.rise import GAME
from clifftop.games.rise.models import Gap, Reference, Scene
from clifftop.games.rise.presenter import log, naming, steps
from clifftop.games.rise.rules import RiseRuleset, new, tactics
from clifftop.games.rise.rules.ruleset import NEVER, TOWERS
from clifftop.games.rise.rules.state import RiseState

COUNTDOWN = 10  # the page counts down this many turns before a draw


class RisePresenter(Presenter[RiseState]):
    def steps(self, state: RiseState, viewer: int | None) -> Choice | None:
        return None if state.result else steps.first_choice(state)

    def scene(self, state: RiseState, viewer: int | None) -> Scene:
        deciding = None if state.ruleset.deciding_turn == NEVER else state.ruleset.deciding_turn
        if state.result:
            return {"jumpable": {}, "gaps": [], "deciding_turn": deciding}
        jumpable = tactics.jumpable(state, 0) | tactics.jumpable(state, 1)
        return {
            "jumpable": {write_cell(cell): actions for cell, actions in sorted(jumpable.items())},
            "gaps": [gap for seat in (0, 1) for gap in _rings_one_short(state, seat)],
            "deciding_turn": deciding,
            "shortages": _shortages(state),
        }

    def describe_move(
        self, before: RiseState, move: str, after: RiseState, viewer: int | None
    ) -> Entry:
        return log.describe(before, move, after)

    def name_move(self, state: RiseState, move: str) -> Words:
        return naming.name(state, move)

    def reference(self, ruleset: Ruleset) -> Reference:
        assert isinstance(ruleset, RiseRuleset)
        return {
            "tiles": ruleset.tiles,
            "workers": ruleset.workers,
            "towers": ruleset.towers,
            "layers": ruleset.layers,
            "last_turn": ruleset.last_turn,
            "quiet_turns": ruleset.quiet_turns,
            "countdown": COUNTDOWN,
            "deciding_turn": ruleset.varied(TOWERS).deciding_turn,
            "balances": GAME.measured.get("starts", {}),
            "starts": [
                {
                    "name": start.name,
                    "title": start.title,
                    "blurb": start.blurb,
                    "position": str(new(ruleset, {"start": start.name}, seed=0)),
                }
                for start in ruleset.starts
            ],
        }

    def undo_passes(self, earlier: RiseState, later: RiseState) -> bool:
        # Once a turn is whole, it is taken back whole.
        return earlier.turn != later.turn and earlier.actions_left == 1

    def warning(self, state: RiseState, move: str) -> Words | None:
        after, rival = state.play(move), 1 - state.side
        if not tactics.is_lost(after, state.side):
            return None
        layers = sum(tower.layers + after.is_growing(tower) for tower in after.towers_of(rival))
        if layers == state.ruleset.towers * state.ruleset.layers:
            last = Places.of(t.cell for t in state.towers_of(rival) if not state.is_finished(t))
            return msg(
                "After this, {rival} finishes their last tower{where} and wins.",
                rival=Player(rival),
                where=last,
            )
        is_behind = layers > sum(tower.layers for tower in after.towers_of(state.side))
        if is_behind and state.turn + 1 >= state.ruleset.deciding_turn:
            return msg(
                "After this, {rival} starts a turn with more layers and wins.", rival=Player(rival)
            )
        last = Places.of(after.workers[state.side])
        return msg(
            "After this, {rival} can take your last worker{where} and win.",
            rival=Player(rival),
            where=last,
        )

    def missed_win(self, state: RiseState, move: str) -> str | None:
        win, after = tactics.winning_action(state), state.play(move)
        won = after.result is not None and after.result.winner == state.side
        kept = won or (after.side == state.side and tactics.winning_action(after))
        return None if win is None or kept else str(win)


def _shortages(state: RiseState) -> list[Words]:
    said, player = list[Words](), Player(state.side)
    if not state.tiles_left:
        said.append(msg("No tiles are left, so the land cannot grow."))
    if not state.supply(state.side):
        said.append(msg("{player} has no worker left to place.", player=player))
    if not state.towers_left(state.side):
        said.append(msg("{player} has no tower left to put in a new ring.", player=player))
    return said


def _rings_one_short(state: RiseState, seat: int) -> list[Gap]:
    """Centres that one more worker would ring, each with the cell that it is missing from."""
    centres = {tower.cell for tower in state.towers_of(seat) if not state.is_finished(tower)}
    if state.towers_left(seat):
        centres |= state.empty
    built_on = {tower.cell for tower in state.towers}
    rings: list[Gap] = []
    for cell in sorted(centres):
        missing = set(neighbours(cell)) - state.workers[seat]
        if len(missing) == 1 and not missing & built_on:
            rings.append({"seat": seat, "centre": write_cell(cell), "gap": write_cell(*missing)})
    return rings


PRESENTER = RisePresenter()
