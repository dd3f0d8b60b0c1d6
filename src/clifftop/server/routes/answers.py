"""The shapes of the answers, for the OpenAPI description. A test holds the routes to them."""

from typing import Any, Literal

from pydantic import BaseModel, Field


class Problem(BaseModel):
    detail: str


class Created(BaseModel):
    id: str
    token: str
    invite: str | None = Field(description="Null unless the game has a friend’s seat.")


class Joined(BaseModel):
    seat: int
    token: str


class SeatState(BaseModel):
    kind: str = Field(description="human, friend or a computer level.")
    name: str
    colour: str | None
    open: bool
    connected: bool
    score: float = Field(description="Over a series of rematches, this game included.")


class Result(BaseModel):
    winner: int | None
    reason: str


class LogEntry(BaseModel):
    number: int = Field(description="From 1.")
    seat: int
    move: str
    text: str


class ClockState(BaseModel):
    minutes: float
    increment: float
    left: list[float] = Field(description="Seconds, by seat.")
    running: bool


class RematchOffer(BaseModel):
    by: int


class Rematch(BaseModel):
    id: str
    by: int


class GameState(BaseModel):
    id: str
    game: str
    revision: int
    status: Literal["waiting", "playing", "over"]
    online: bool
    options: dict[str, Any]
    seats: list[SeatState]
    spectators: int
    you: list[int]
    to_move: int | None
    result: Result | None
    view: dict[str, Any] | None = Field(description="Null until play starts.")
    log: list[LogEntry] = Field(description="The latest 20.")
    clock: ClockState | None
    rematch: Rematch | None
    rematch_offer: RematchOffer | None
    invite: str | None = Field(None, description="For the host, while a seat is open.")


class Log(BaseModel):
    revision: int
    log: list[LogEntry]


class Moves(BaseModel):
    revision: int
    moves: list[str]


class Hint(BaseModel):
    revision: int
    move: str
    reason: str
