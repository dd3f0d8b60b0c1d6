"""A study as the page keeps it, a flat list of moves, and the records and links that hold one."""

import base64
import zlib
from contextlib import suppress
from typing import NamedTuple

from clifftop.core.chance import read_seed
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.events import apply, read_event
from clifftop.core.messages import Reader, msg, plural
from clifftop.core.presenter import Entry
from clifftop.core.records import MAX_RECORD_BYTES, Record
from clifftop.core.records.limits import check_size
from clifftop.core.records.record import is_verdict
from clifftop.core.records.tree import rows
from clifftop.core.state import Result, State
from clifftop.games import GAMES, find
from clifftop.table import views
from clifftop.table.access import check_help_allowed
from clifftop.table.study import models
from clifftop.table.study.frames import rules_of
from clifftop.table.table import Table

MOST_MOVES = 5000
MAX_STUDY_BYTES = 2 * MAX_RECORD_BYTES  # as JSON
# The page is told a position this often, so that no request replays much.
_POSITION_EVERY = 16


class Told(NamedTuple):
    """A study's moves, checked. Each has its log entry, and some have their position."""

    start: State
    moves: list[tuple[Entry, str | None]]


def of_game(table: Table) -> models.Study:
    """It is made with no replay."""
    check_help_allowed(table)
    views.check_record_is_open(table)
    return {
        **of_record(views.begun_record(table.setup)),
        "verdict": table.setup.verdict,
        "moves": [{"after": n, "move": str(event)} for n, event in enumerate(table.events)],
    }


def of_record(record: Record) -> models.Study:
    _, *moves = rows(record.root)
    _check_moves(len(moves))
    verdict = record.verdict
    return {
        "game": record.game,
        "options": record.options,
        "seed": None if record.seed is None else str(record.seed),
        "position": record.position,
        "names": list(record.names),
        "date": record.date,
        "event": record.event,
        "verdict": {"winner": verdict.winner, "reason": verdict.reason} if verdict else None,
        "comment": record.root.comment,
        "moves": [
            {"after": after, "move": str(move), "comment": comment}
            for after, move, _, comment in moves
        ],
    }


def of_position(state: State) -> models.Study:
    game = GAMES[state.game]
    return of_record(Record.begin(game, game.options_at(state, {}), state))


def read(data: bytes) -> models.Study:
    """A position of any game, or else a record."""
    # A browser would otherwise load the detector of encodings before every game.
    from clifftop.core.records.reader import read_record

    text = data.decode("utf-8-sig", "replace")
    for game in GAMES.values():
        with suppress(InvalidInput):
            return of_position(game.rules.parse(text))
    if len(text.strip().splitlines()) == 1:
        with suppress(InvalidInput):
            return of_record(read_record(data, find))
        raise InvalidInput(
            msg(
                "This is neither a record nor a possible position. To learn what is wrong with a"
                " position, open a study of its game and paste it under “Position as text”."
            )
        )
    return of_record(read_record(data, find))


def unpacked(packed: str) -> models.Study:
    stream = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        data = stream.decompress(base64.urlsafe_b64decode(f"{packed}=="), MAX_RECORD_BYTES + 1)
    if not stream.eof:
        raise InvalidInput(msg("This link is damaged or incomplete. Ask for it again."))
    return read(data)


def written(study: models.Study) -> models.WrittenStudy:
    record = _begun(study)
    record.root.comment, nodes = study["comment"], [record.root]
    for each in study["moves"]:
        nodes.append(nodes[each["after"]].play(each["move"]))
        nodes[-1].comment = each.get("comment") or nodes[-1].comment
    if study["verdict"] and is_verdict(verdict := Result(**study["verdict"]), len(record.names)):
        record.verdict = verdict
    check_size(data := str(record).encode(errors="replace"))
    packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return {"record": data.decode(), "packed": packed}


def told(study: models.Study) -> Told:
    """The log is the public one, whichever seat the board is seen from."""
    start, presenter = _begun(study).root.state, find(study["game"]).presenter
    reached, moves = [(start, 0)], list[tuple[Entry, str | None]]()
    for each in study["moves"]:
        (before, number), event = reached[each["after"]], read_event(each["move"])
        try:
            after = apply(before, event)
        except (InvalidInput, IllegalMove) as error:
            problem = msg("Move {number}: {problem}", number=number + 1, problem=error.words)
            raise type(error)(problem) from None
        reached.append((after, number + 1))
        is_told = (number + 1) % _POSITION_EVERY == 0 and not presenter.needs_history(after)
        moves.append(
            (presenter.describe(before, event, after, None), str(after) if is_told else None)
        )
    return Told(start, moves)


def in_words(checked: Told, reader: Reader) -> models.ToldStudy:
    start, moves = checked
    nodes: list[models.ToldNode] = [{"entry": None, "position": str(start)}]
    nodes += ({"entry": entry.as_json(reader), "position": at} for entry, at in moves)
    return {"rules": rules_of(start), "names": list(reader.names[: start.players]), "nodes": nodes}


def _begun(study: models.Study) -> Record:
    """Its record, before any move."""
    game, position, seed = find(study["game"]), study["position"], study["seed"] or ""
    _check_moves(len(study["moves"]))
    if any(each["after"] not in range(n + 1) for n, each in enumerate(study["moves"])):
        raise InvalidInput(msg("A move of the study follows no earlier one."))
    start: int | State
    if position is None:
        start = read_seed(seed)
        options = game.read_options(study["options"])
    else:
        start = game.rules.parse(position)
        options = game.options_at(start, study["options"])
    names = study["names"][: game.most_players]
    return Record.begin(game, options, start, names, study["date"], study["event"])


def _check_moves(moves: int) -> None:
    if moves > MOST_MOVES:
        raise InvalidInput(
            plural(
                "A study has {count:,} move at most.",
                "A study has {count:,} moves at most.",
                MOST_MOVES,
            )
        )
