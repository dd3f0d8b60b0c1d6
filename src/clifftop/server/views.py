"""A game as one caller may see it. Everything is built from `state.view`, never from the state."""

import functools
from dataclasses import dataclass
from itertools import islice, pairwise

from clifftop.core.state import Json, State
from clifftop.core.steps import steps_as_json
from clifftop.games import GAMES
from clifftop.server import seating, series, tokens
from clifftop.server.errors import Refusal
from clifftop.server.setup import read_data
from clifftop.server.store.statements import Presence, Row
from clifftop.server.table import Table

PUBLIC = "public"


@dataclass(frozen=True, slots=True)
class Caller:
    token: str | None
    wanted: str | None = None  # whose view: a seat's number, or PUBLIC
    ui: bool = False  # it is our page

    def seats(self, table: Table) -> list[int]:
        return table.setup.seats_of(self.token and tokens.hashed(self.token))

    def viewer(self, table: Table, seats: list[int]) -> int | None:
        if self.wanted is None:
            return table.to_move if table.to_move in seats else next(iter(seats), None)
        if self.wanted != PUBLIC and self.wanted not in map(str, seats):
            raise Refusal(403, "That seat is not yours.")
        return None if self.wanted == PUBLIC else int(self.wanted)


def frame(state: State, viewer: int | None, *, playable: bool = False) -> Json:
    """What the page needs to draw a position, and to play in it."""
    presenter = GAMES[state.game].presenter
    steps = presenter.steps(state, viewer) if playable else None
    return {
        "view": state.view(viewer),
        "scene": presenter.scene(state, viewer),
        "steps": steps and steps_as_json(steps),
    }


@functools.lru_cache(maxsize=512)
def _view(state: State, viewer: int | None) -> Json:
    """One move is sent three times or more. Nobody may change what this returns."""
    return state.view(viewer)


def seats_json(table: Table, present: Presence) -> list[Json]:
    setup = table.setup
    return [
        {
            "kind": seat.kind,
            "name": name,
            "colour": seat.colour,
            "open": seat.is_open,
            "connected": seat.is_computer or bool(present.seats >> number & 1),
            "score": score,
        }
        for number, (seat, name, score) in enumerate(
            zip(setup.seats, setup.names, series.scores(table), strict=True)
        )
    ]


def game_json(table: Table, caller: Caller, present: Presence, now: float) -> Json:
    setup, state, seats = table.setup, table.state, caller.seats(table)
    viewer = caller.viewer(table, seats)
    game: Json = {
        "id": table.id,
        "game": setup.game,
        "revision": table.revision,
        "status": table.status,
        "online": setup.is_online,
        "options": {
            name: value
            for name, value in setup.options.items()
            if not (setup.draws_lots and name == "first")
        },
        "seats": seats_json(table, present),
        "spectators": present.spectators,
        "you": seats,
        "to_move": table.to_move,
        "result": table.result,
        "view": state and _view(state, viewer if table.game.has_secrets else None),
        "log": [line.get(viewer) or line[None] for line in table.recent],
        "clock": setup.clock
        and {
            "minutes": setup.clock.minutes,
            "increment": setup.clock.increment,
            "left": setup.clock.read(table.to_move, now),
            "running": table.clock_runs,
        },
        "rematch": setup.next_game and {"id": setup.next_game, "by": setup.rematch_by},
        "rematch_offer": {"by": setup.rematch_by} if setup.rematch_waits else None,
    }
    if table.status == "waiting" and caller.token and seating.is_host(table, caller.token):
        game["invite"] = tokens.invite_of(caller.token)
    if caller.ui:
        deadline = None if table.clock_runs else table.deadline
        game["ui"] = {
            "viewer": viewer,
            "open_hands": setup.open_hands,
            "custom": setup.position is not None,
            "out": table.seats_out,
            "movers": sorted(table.movers),
            "cancellable": table.can_be_cancelled,
            "cancelled_in": deadline and max(deadline - now, 0),
            "is_rematch": setup.seats[0].origin is not None,
            # A number for each person who gave no name, which stays theirs when sides change.
            "unnamed": [
                None if seat.name else setup.origin_of(number) + 1
                for number, seat in enumerate(setup.seats)
            ],
        }
        if state is not None:
            drawn = frame(state, viewer, playable=table.to_move in seats)
            game["ui"] |= {"scene": drawn["scene"], "steps": drawn["steps"]}
            if setup.open_hands:
                game["ui"]["secrets"] = {str(seat): _secrets(state, seat) for seat in seats}
    return game


def summary_json(row: Row, token: str | None) -> Json:
    """A game in a list. It is made from the stored row, with no replay."""
    setup, summary = read_data(row.data)
    return {
        "out": [],
        **summary,
        "id": row.id,
        "game": setup.game,
        "status": "over" if setup.cancelled else row.status,
        "updated": row.updated,
        "online": setup.is_online,
        "timed": setup.clock is not None,
        "seats": [
            {"kind": seat.kind, "name": name, "colour": seat.colour, "again": seat.again}
            for seat, name in zip(setup.seats, setup.names, strict=True)
        ],
        "you": setup.seats_of(token and tokens.hashed(token)),
        "rematch": setup.rematch
        and {
            "id": setup.rematch,
            "by": setup.rematch_by,
            "status": "offered" if setup.rematch_waits else "over",
            "could_start": series.are_enough(setup, series.accepted(setup)),
        },
    }


def _secrets(state: State, seat: int) -> Json:
    public = state.view(None)
    return {key: value for key, value in state.view(seat).items() if value != public[key]}


def log_json(table: Table, viewer: int | None, first: int) -> list[Json]:
    """The entries from number `first` on."""
    start = max(first - 1, 0)
    moments = zip(table.events[start:], pairwise(table.states(start)), strict=True)
    return [
        table.entry(index, before, event, after, viewer)
        for index, (event, (before, after)) in enumerate(moments, start)
    ]


def frames_json(table: Table, viewer: int | None, first: int, count: int) -> list[Json]:
    """The positions after `first` events and on."""
    return [frame(state, viewer) for state in islice(table.states(first), count)]
