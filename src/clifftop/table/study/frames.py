"""Positions and moves outside any game, as the page draws them."""

from collections.abc import Iterable

from clifftop.core.messages import Reader
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.table import views
from clifftop.table.study.models import PlayedFrame, StudyFrame, Tap


def study_frame(state: State, viewer: int | None) -> StudyFrame:
    """It is playable if `viewer` is to move, or is nobody in particular."""
    result = state.result
    return {
        **views.frame(state, viewer, playable=viewer is None or viewer == state.to_move),
        "position": str(state),
        "rules": rules_of(state),
        "result": {"winner": result.winner, "reason": result.reason} if result else None,
    }


def rules_of(state: State) -> int:
    game = GAMES[state.game]
    return game.ruleset(game.options_at(state, {})).number


def played_out(
    state: State, moves: Iterable[str], viewer: int | None, reader: Reader
) -> list[PlayedFrame]:
    """A frame after each move, with its log entry."""
    presenter, frames = GAMES[state.game].presenter, list[PlayedFrame]()
    for move in moves:
        before, state = state, state.play(move)
        entry = presenter.describe(before, move, state, viewer)
        frames.append({**study_frame(state, viewer), "entry": entry.as_json(reader)})
    return frames


def taps(state: State, move: str) -> list[Tap]:
    path = GAMES[state.game].presenter.path(state, move)
    return [{"kind": s.kind, "target": s.target, "label": s.label, "show": s.show} for s in path]
