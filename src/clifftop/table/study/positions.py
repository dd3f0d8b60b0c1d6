"""One position on the study board: how it is drawn, its other notations, and the engine's lines."""

import random
from collections.abc import Iterable
from functools import reduce
from itertools import groupby

from clifftop.core.board.places import for_page
from clifftop.core.bots import Analysis, mover
from clifftop.core.errors import InvalidInput
from clifftop.core.events import apply, read_event
from clifftop.core.game import Game
from clifftop.core.messages import Reader, Text, msg, term
from clifftop.core.review import Remark
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.table.study import models
from clifftop.table.study.frames import study_frame, taps

# More than the longest game whose draws depend on its history.
_MOST_MOVES_SINCE = 256


def reached(game: Game, asked: models.Reached) -> State:
    since = asked.get("since", [])
    if len(since) > _MOST_MOVES_SINCE:
        raise InvalidInput(msg("That is too many moves to play at once."))
    return reduce(apply, map(read_event, since), game.rules.parse(asked["position"]))


def board_frame(state: State, seat: int | None) -> models.BoardFrame:
    """With no `seat`, it is seen by whoever is to move."""
    presenter = GAMES[state.game].presenter
    return {
        **study_frame(state, state.to_move if seat is None else seat),
        "is_whole": not presenter.needs_history(state),
        "forced": None if state.result else presenter.forced_move(state),
    }


def played(state: State, move: str, seat: int | None, reader: Reader) -> models.PlayedOnBoard:
    after = state.play(move)
    entry = GAMES[state.game].presenter.describe(state, move, after, None)
    return {**board_frame(after, seat), "entry": entry.as_json(reader)}


def forms(state: State) -> list[models.Form]:
    """Ours first."""
    found: list[models.Form] = [
        {"title": term("the name of a notation", "Clifftop"), "text": str(state), "refusal": ""}
    ]
    for notation in GAMES[state.game].notations:
        try:
            found.append({"title": notation.title, "text": notation.write(state), "refusal": ""})
        except InvalidInput as error:
            found.append({"title": notation.title, "text": "", "refusal": error.words})
    return found


def as_seen_by(state: State, seat: int | None) -> State:
    """What the engine starts from. For any seat but the mover's, the mover's hand is imagined."""
    # The same hand each time, so that the search can go on where it stopped.
    return state if seat in (None, state.to_move) else state.sample(seat, random.Random(0))


def analysis_line(
    state: State, found: Analysis, reason: Text, reader: Reader
) -> models.AnalysisLine:
    name = GAMES[state.game].presenter.name_move(state, found.move)
    return {
        "move": found.move,
        "name": for_page(name, reader)[0],
        "reason": for_page(reason, reader)[0],
        "reply": for_page(_reply(state, found.line), reader)[0],
        "score": found.score,
        "depth": found.depth,
        "nodes": found.nodes,
        "line": list(found.line),
        "is_proved": found.ends_in is not None,
        "turns": _turns_to_win(state, found),
        "taps": taps(state, found.move),
    }


def _reply(state: State, line: Iterable[str]) -> Text:
    """The rival's first move in `line`. With secrets, it would rest on imagined cards."""
    game, seat = GAMES[state.game], state.to_move
    for move in () if game.has_secrets else line:
        if state.to_move != seat:
            return Remark("reply", state, move, game.presenter.name_move(state, move), None).told()
        state = state.play(move)
    return ""


def _turns_to_win(state: State, found: Analysis) -> int | None:
    """The winner's, if the line goes all the way. A turn may have several moves."""
    if found.ends_in is None:
        return None
    movers = []
    for move in found.line:
        movers.append(mover(state))
        state = state.play(move)
    if (result := state.result) is None:
        return None
    return max(sum(seat == result.winner for seat, _ in groupby(movers)), 1)
