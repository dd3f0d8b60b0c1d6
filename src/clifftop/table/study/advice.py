"""Hints, warnings and reviews: what the computer may be asked, and how its answer is shown.

The thinking in between takes time, so it is left to whoever runs the table.
"""

import random
from dataclasses import replace

from clifftop.core.board.places import for_page
from clifftop.core.messages import Reader, Text, msg, sentences, term
from clifftop.core.review import Judgement, Remark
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

_LEAST_FALL_TOLD = 0.01


def seen_for_hint(table: Table, caller: Caller, rng: random.Random) -> State:
    """The position as the caller, who must be to move, might imagine it."""
    seats = seats_or_refuse(table, caller)
    check_help_allowed(table)
    return state_or_refuse(table).sample(mover_or_refuse(table, seats), rng)


def hint(table: Table, seen: State, move: str, reason: Text, reader: Reader) -> models.SketchedHint:
    advice = Remark("better", seen, move, term("a hint’s move", "{move}."), reason)
    return {
        "revision": table.revision,
        "move": move,
        "reason": for_page(reason, reader)[0],
        "ui": _sketch(advice, reader),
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
        played, *others = judged.remarks
        before, after = (round(100 * chance) for chance in (judged.chance, judged.chance_after))
        fall = msg("Chances fell from {before}% to {after}%.", before=before, after=after)
        why = sentences(fall if judged.loss >= _LEAST_FALL_TOLD else None, played.why)
        lead = replace(played, opening=msg("The mistake was {move}."), why=why)
        moves = (judged.move, *judged.punishment)
        told["sketches"] = [_sketch(remark, reader) for remark in (lead, *others)]
        told["punishment"] = played_out(judged.seen, moves, judged.seat, reader)
    return told


def _sketch(remark: Remark, reader: Reader) -> models.Sketch:
    name = GAMES[remark.state.game].presenter.name_move(remark.state, remark.move)
    words, spoken = for_page(remark.naming(name), reader)
    return {"role": remark.role, "taps": taps(remark.state, remark.move), "words": words, **spoken}
