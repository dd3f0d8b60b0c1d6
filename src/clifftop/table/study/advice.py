"""Hints, warnings and reviews: what the computer may be asked, and how its answer is shown.

The thinking in between takes time, so it is left to whoever runs the table.
"""

import random

from clifftop.core.board.places import for_page
from clifftop.core.messages import Reader, Text, msg, sentences
from clifftop.core.review import Judgement, Role
from clifftop.core.state import State
from clifftop.games import GAMES
from clifftop.table.access import (
    Caller,
    check_help_allowed,
    mover_or_refuse,
    seats_or_refuse,
    state_or_refuse,
)
from clifftop.table.errors import Forbidden
from clifftop.table.study import models
from clifftop.table.study.frames import played_out, taps
from clifftop.table.table import Table


def seen_for_hint(table: Table, caller: Caller, rng: random.Random) -> State:
    """The position as the caller, who must be to move, might imagine it."""
    seats = seats_or_refuse(table, caller)
    check_help_allowed(table)
    return state_or_refuse(table).sample(mover_or_refuse(table, seats), rng)


def hint(table: Table, seen: State, move: str, reason: Text, reader: Reader) -> models.SketchedHint:
    return {
        "revision": table.revision,
        "move": move,
        "reason": for_page(reason, reader)[0],
        "ui": suggestion(seen, move, reason, reader),
    }


def seen_for_warning(table: Table, caller: Caller, revision: int, rng: random.Random) -> State:
    seats = seats_or_refuse(table, caller)
    if table.setup.is_online:
        raise Forbidden(msg("Warnings are off in online games."))
    return state_or_refuse(table, revision).sample(mover_or_refuse(table, seats), rng)


def warning(question: Text | None, reader: Reader) -> models.MoveWarning:
    return {"warning": for_page(question, reader)[0] if question else None}


def judgement(judged: Judgement, reader: Reader) -> models.Judgement:
    told: models.Judgement = {
        "seat": judged.seat,
        "move": judged.move,
        "chance": judged.chance,
        "chance_after": judged.chance_after,
        "better": judged.better,
        "plain": judged.plain,
        "decisive": judged.decisive,
    }
    if judged.seen is not None:
        moves = (judged.move, *judged.punishment)
        told["sketches"] = [
            _sketch(each.role, each.state, each.move, each.told(), reader)
            for each in judged.remarks
        ]
        told["punishment"] = played_out(judged.seen, moves, judged.seat, reader)
    return told


def suggestion(state: State, move: str, reason: Text, reader: Reader) -> models.Sketch:
    """How to make a move, and why."""
    name = GAMES[state.game].presenter.name_move(state, move)
    return _sketch("better", state, move, sentences(name, reason), reader)


def _sketch(role: Role, state: State, move: str, text: Text, reader: Reader) -> models.Sketch:
    words, spoken = for_page(text, reader)
    return {"role": role, "move": move, "taps": taps(state, move), "words": words, **spoken}
