"""A game as one caller may see it. Everything is built from `state.view`, never from the state."""

from itertools import islice, pairwise
from typing import NamedTuple

from clifftop.core import models as core_models
from clifftop.core.events import Event
from clifftop.core.messages import Reader, msg
from clifftop.core.options import Options
from clifftop.core.records import Record, write_events
from clifftop.core.state import MANY_MOVES, GameJson, Result, State
from clifftop.core.steps import steps_as_json
from clifftop.games import GAMES
from clifftop.table import log, models, series, talk
from clifftop.table.access import Caller, state_or_refuse
from clifftop.table.errors import Forbidden
from clifftop.table.setup import Setup
from clifftop.table.table import Table

_FRAMES_AT_ONCE = 50


class Presence(NamedTuple):
    """Who is connected to a game."""

    seats: int = 0  # a mask
    spectators: int = 0


def game_state(table: Table, caller: Caller, present: Presence, now: float) -> models.GameState:
    own, reader = own_state(table, caller), table.setup.reader(caller.translations)
    viewer = shared_viewer(table, caller, own["you"])
    return {
        **setting_state(table, reader, present),
        **play_state(table, viewer, now),
        **own,
        "log": [line.read(viewer, reader) for line in table.recent],
    }


def own_state(table: Table, caller: Caller) -> models.OwnState:
    own: models.OwnState = {"you": caller.seats(table)}
    if table.status == "waiting" and (invite := caller.invite(table)):
        own["invite"] = invite
    return own


def shared_viewer(table: Table, caller: Caller, seats: list[int]) -> int | None:
    """In a game with no secrets everybody has the spectators' view, which is then made once."""
    viewer = caller.viewer(table, seats)
    return viewer if table.game.has_secrets else None


def setting_state(table: Table, reader: Reader, present: Presence) -> models.SettingState:
    """It must depend on nothing of the table but its result, and its setup less the clock."""
    setup, following = table.setup, rematch(table.setup)
    return {
        "id": table.id,
        "game": setup.game,
        "online": setup.is_online,
        "options": options_of(setup),
        "seats": _seats(table, reader, present),
        "spectators": present.spectators,
        "result": table.result,
        "rematch": None if setup.rematch_waits else following,
        "rematch_offer": {"by": following["by"]} if following and setup.rematch_waits else None,
        "listed": setup.listed,
        "rated": setup.rated,
        "tournament": setup.tournament,
        "said": talk.remarks(setup),
    }


def play_state(table: Table, viewer: int | None, now: float) -> models.PlayState:
    return {
        "revision": table.revision,
        "status": table.status,
        "to_move": table.to_move,
        "view": table.state.view(viewer) if table.state else None,
        "clock": _clock(table, now),
        "draw_offers": talk.draw_offers(table),
    }


def options_of(setup: Setup) -> Options:
    """Without the first player, while that is still to be settled."""
    if not setup.draws_lots:
        return setup.options
    return {name: value for name, value in setup.options.items() if name != "first"}


def _seats(table: Table, reader: Reader, present: Presence) -> list[models.SeatState]:
    scores = series.scores(table)
    return [
        {
            "kind": seat.kind,
            "name": reader.read(reader.names[number]),
            "colour": seat.colour,
            "open": seat.is_open,
            "connected": seat.is_computer or bool(present.seats >> number & 1),
            "score": scores[number],
            "player": seat.player,
        }
        for number, seat in enumerate(table.setup.seats)
    ]


def _clock(table: Table, now: float) -> models.ClockState | None:
    clock = table.setup.clock
    if clock is None:
        return None
    return {
        "minutes": clock.minutes,
        "increment": clock.increment,
        "days": clock.days,
        "left": clock.read(table.to_move, now),
        "running": table.clock_runs,
    }


def rematch(setup: Setup) -> models.Rematch | None:
    """The next game, whether it has begun or is only offered."""
    if setup.rematch is None or setup.rematch_by is None:
        return None
    return {"id": setup.rematch, "by": setup.rematch_by}


def snapshot(
    table: Table, caller: Caller, present: Presence, now: float, *, build: str, compiling: bool
) -> models.Snapshot:
    """The game for our page."""
    ui = for_the_page(table, caller, now, build=build, compiling=compiling)
    return {**game_state(table, caller, present, now), "ui": ui}


def for_the_page(
    table: Table, caller: Caller, now: float, *, build: str, compiling: bool
) -> models.GameUi:
    setup, state, seats = table.setup, table.state, caller.seats(table)
    viewer, deadline = caller.viewer(table, seats), None if table.clock_runs else table.deadline
    ui: models.GameUi = {
        "viewer": viewer,
        "open_hands": setup.open_hands,
        "custom": setup.position is not None,
        "out": table.seats_out,
        "movers": sorted(table.movers),
        "cancellable": table.can_be_cancelled,
        "drawable": talk.may_be_drawn(table),
        "hosts": table.status == "waiting" and caller.is_host(table),
        "challenge": any(seat.reserved for seat in setup.seats),
        "cancelled_in": deadline and max(deadline - now, 0),
        "is_rematch": setup.seats[0].origin is not None,
        "unnamed": [
            None if seat.name else setup.origin_of(number) + 1
            for number, seat in enumerate(setup.seats)
        ],
        "build": build,
        "compiling": compiling,
    }
    if state is not None:
        drawn = frame(state, viewer, playable=table.to_move in seats)
        ui["scene"], ui["steps"] = drawn["scene"], drawn["steps"]
        if setup.open_hands:
            ui["secrets"] = {str(seat): _secrets(state, seat) for seat in seats}
    return ui


def _secrets(state: State, seat: int) -> GameJson:
    public = state.view(None)
    return {key: value for key, value in state.view(seat).items() if value != public[key]}


def frame(state: State, viewer: int | None, *, playable: bool = False) -> models.Frame:
    presenter = GAMES[state.game].presenter
    steps = presenter.steps(state, viewer) if playable else None
    return {
        "view": state.view(viewer),
        "scene": presenter.scene(state, viewer),
        "steps": steps_as_json(steps) if steps else None,
    }


def frames(table: Table, caller: Caller, first: int) -> list[models.Frame]:
    """The position after `first` events, and some of those that follow."""
    viewer = caller.viewer(table, caller.seats(table))
    return [frame(state, viewer) for state in islice(table.states(first), _FRAMES_AT_ONCE)]


def log_from(table: Table, caller: Caller, first: int) -> models.Log:
    """The entries from number `first` on."""
    viewer, start = caller.viewer(table, caller.seats(table)), max(first - 1, 0)
    reader, describe = table.setup.reader(caller.translations), table.game.presenter.describe
    moments = zip(table.events[start:], pairwise(table.states(start)), strict=True)
    entries = [
        log.numbered(number, describe(before, event, after, viewer), reader)
        for number, (event, (before, after)) in enumerate(moments, start + 1)
    ]
    return {"revision": table.revision, "log": entries}


def legal_moves(table: Table, caller: Caller) -> models.Moves:
    may_move = table.to_move in caller.seats(table)
    moves = table.state.some_moves() if table.state and may_move else []
    listed: models.Moves = {"revision": table.revision, "moves": moves}
    return listed | {"partial": True} if len(moves) == MANY_MOVES else listed


def record(table: Table) -> str:
    """It is a file for any reader, so it is the same in every language."""
    check_record_is_open(table)
    return record_of(table.setup, table.events, table.result)


def check_record_is_open(table: Table) -> None:
    if table.game.has_secrets and table.status != "over":
        raise Forbidden(
            msg("The record shows every card, so you can see it only when the game is over.")
        )
    state_or_refuse(table)


def record_of(setup: Setup, events: tuple[Event, ...], result: core_models.Result | None) -> str:
    """It is made from what is stored, with no replay."""
    ended = Result(**result) if result and not setup.cancelled else None
    return write_events(begun_record(setup), events, ended)


def begun_record(setup: Setup) -> Record:
    game = GAMES[setup.game]
    start = game.rules.parse(setup.position) if setup.position else int(setup.seed or 0)
    return Record.begin(game, setup.options, start, setup.names, setup.date, setup.event)


def summary(
    game_id: str, setup: Setup, progress: models.Progress, updated: float, caller: Caller
) -> models.Summary:
    """A game in a list. It is made from what is stored, with no replay."""
    reader, following = setup.reader(caller.translations), rematch(setup)
    is_waiting = any(seat.is_open for seat in setup.seats)
    you = setup.seats_of(caller.token, caller.player)
    challenged = next((seat.reserved for seat in setup.seats if seat.reserved), None)
    listed: models.Summary = {
        "id": game_id,
        "game": setup.game,
        "status": "over" if progress["result"] else "waiting" if is_waiting else "playing",
        "updated": updated,
        "online": setup.is_online,
        "timed": setup.clock is not None and not setup.clock.days,
        "tournament": setup.tournament,
        "listed": setup.listed,
        "challenged": challenged if you else None,
        "seats": [
            {"kind": s.kind, "name": reader.read(name), "colour": s.colour, "again": s.again}
            for s, name in zip(setup.seats, reader.names, strict=True)
        ],
        "you": you,
        "to_move": progress["to_move"],
        "result": progress["result"],
        "moves": progress["moves"],
        "out": progress.get("out", []),
        "rematch": None,
    }
    if following is not None:
        listed["rematch"] = {
            "id": following["id"],
            "by": following["by"],
            "status": "offered" if setup.rematch_waits else "over",
            "could_start": series.could_start(setup),
        }
    return listed
