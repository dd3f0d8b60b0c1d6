"""The JSON that a table takes and gives. `Words` become strings when they are encoded.

The page's types and the OpenAPI description are both made from these. In `Annotated`, a string
describes a field, and a dict holds keywords of JSON Schema.
"""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from clifftop.core.messages import Words
from clifftop.core.models import Choice, Entry, Result
from clifftop.core.state import GameJson
from clifftop.table import clock, names, tokens

Status = Literal["waiting", "playing", "over"]
# "start" goes on without those who have not answered.
RematchAnswer = Literal["yes", "no", "start"]

_SECRET = {"maxLength": tokens.MAX_LENGTH}
_LAST_SEEN = "The revision that the caller last saw."

# Requests.


class Person(TypedDict, total=False):
    name: Annotated[str | None, f"At most {names.MAX_LENGTH} characters."]
    colour: Annotated[str | None, "Where the game has a choice of them."]
    birthday: Annotated[str | None, "MM-DD. Erased when play starts."]


class TimeControl(TypedDict, total=False):
    """Either minutes, with an increment, or days."""

    minutes: Annotated[float, {"exclusiveMinimum": 0, "maximum": clock.MAX_MINUTES}]
    increment: Annotated[
        float, "Seconds.", {"minimum": 0, "maximum": clock.MAX_INCREMENT, "default": 0}
    ]
    days: Annotated[int | None, "For each turn.", {"minimum": 1, "maximum": clock.MAX_DAYS}]


class NewGame(TypedDict):
    game: str
    seats: Annotated[list[str], "Each human, friend or a computer level."]
    options: NotRequired[Annotated[dict[str, Any], "Left out, the option rules is 1."]]
    players: NotRequired[Annotated[list[Person | None], "By seat."]]
    clock: NotRequired[TimeControl | None]
    open_hands: NotRequired[Annotated[bool, {"default": False}]]
    position: NotRequired[Annotated[str | None, "To start from, in a game with no secrets."]]
    seed: NotRequired[Annotated[Any, "Always refused."]]
    listed: NotRequired[Annotated[bool, "In the lobby, where anybody can join or watch it."]]
    rated: NotRequired[Annotated[bool, "It needs a player’s token in every seat."]]
    challenge: NotRequired[Annotated[str | None, "The player for whom a friend’s seat is kept."]]


class Invite(TypedDict):
    invite: Annotated[str, _SECRET]


class Join(Person, total=False):
    invite: Annotated[str | None, "Not needed for a listed game, or a challenge.", _SECRET]
    key: Annotated[str | None, "A secret that gets the same seat again.", _SECRET]


class Move(TypedDict):
    revision: Annotated[int, _LAST_SEEN]
    move: str


class Undo(TypedDict):
    revision: Annotated[int, _LAST_SEEN]


class Resign(TypedDict, total=False):
    seat: Annotated[int | None, "Needed only by a caller with several."]


class Say(TypedDict):
    phrase: str


class Draw(TypedDict, total=False):
    agree: Annotated[bool, "False declines an offer, or withdraws one.", {"default": True}]


class Point(TypedDict):
    moves: Annotated[int, "How many of the game’s moves to keep.", {"minimum": 0}]
    seat: Annotated[int, {"minimum": 0}]


class Branch(Point):
    level: str


class Offer(TypedDict):
    answer: RematchAnswer


class HeldGames(TypedDict):
    """The games that a browser holds: each id, with its token."""

    games: dict[str, str | None]


# Answers.


class Created(TypedDict):
    id: str
    token: str
    invite: Annotated[str | None, "Null unless the game has a friend’s seat."]


class Joined(TypedDict):
    seat: int
    token: str


class NamedSeat(TypedDict):
    kind: Annotated[str, "human, friend or a computer level."]
    name: Annotated[str, "A seat that was given none has one in the reader’s language."]
    colour: str | None


class SeatState(NamedSeat):
    open: bool
    connected: bool
    score: Annotated[float, "Over a series of rematches, this game included."]
    player: Annotated[str | None, "The id of the player who holds it; null for a guest."]


class LogEntry(Entry):
    number: Annotated[int, "From 1."]


class ClockState(TypedDict):
    minutes: float
    increment: float
    days: int | None
    left: Annotated[list[float], "Seconds, by seat."]
    running: bool


class Said(TypedDict):
    seat: int
    phrase: str
    text: Words
    moves: Annotated[int, "How many had been made."]


class RematchOffer(TypedDict):
    by: int


class Rematch(TypedDict):
    id: str
    by: int


class SettingState(TypedDict):
    """What an ordinary move leaves as it was."""

    id: str
    game: str
    online: bool
    options: dict[str, Any]
    seats: list[SeatState]
    spectators: int
    result: Result | None
    rematch: Rematch | None
    rematch_offer: RematchOffer | None
    listed: bool
    rated: bool
    tournament: str | None
    said: Annotated[list[Said], "The latest few phrases."]


class PlayState(TypedDict):
    revision: int
    status: Status
    to_move: int | None
    view: Annotated[GameJson | None, "Null until play starts."]
    clock: ClockState | None
    draw_offers: Annotated[list[int], "The seats whose offer of a draw stands."]


class OwnState(TypedDict):
    you: list[int]
    invite: NotRequired[Annotated[str, "For the host, while a seat is open."]]


class GameState(SettingState, PlayState, OwnState):
    """A game as one caller may see it."""

    log: Annotated[list[LogEntry], "The latest 20."]


class Log(TypedDict):
    revision: int
    log: list[LogEntry]


class Moves(TypedDict):
    revision: int
    moves: list[str]
    partial: NotRequired[bool]  # there are too many to list, and these are the shortest


# Answers that only our page gets.


class Frame(TypedDict):
    """What the page needs to draw a position, and to play in it."""

    view: GameJson
    scene: GameJson
    steps: list[Choice] | None


class GameUi(TypedDict):
    """What only the page is told of a game. The last three come once play has started."""

    viewer: int | None
    open_hands: bool
    custom: bool  # it began from a position
    out: list[int]  # the seats that have left the game
    movers: list[int]  # and those that have moved in it
    cancellable: bool
    drawable: bool
    hosts: bool  # the caller created it
    challenge: bool  # a seat is kept for somebody
    cancelled_in: float | None  # seconds left for a seat whose clock has not started
    is_rematch: bool
    # A number for each person who gave no name, which stays theirs when sides change.
    unnamed: list[int | None]
    build: str  # of the page's files
    compiling: bool  # a computer seat's engine is not ready yet
    scene: NotRequired[GameJson]
    steps: NotRequired[list[Choice] | None]
    secrets: NotRequired[dict[str, GameJson]]  # with open hands, each person's by seat


class Snapshot(GameState):
    """A game as the page is sent it."""

    ui: GameUi


class Progress(TypedDict):
    """How far a game has got. It is stored, so that a list of games needs no replay."""

    to_move: int | None
    result: Result | None
    moves: int
    out: NotRequired[list[int]]  # the first release did not store it


class ListedSeat(NamedSeat):
    again: bool | None  # the answer to the offer of a rematch


class ListedRematch(Rematch):
    status: Literal["offered"] | Status
    could_start: bool  # enough have accepted for the others to be left behind
    seated: NotRequired[bool]  # once it has begun


class Summary(TypedDict):
    """A game in a list."""

    id: str
    game: str
    status: Status
    updated: float
    online: bool
    timed: bool  # by a clock of minutes
    tournament: str | None
    listed: bool
    challenged: str | None  # the player for whom a seat is kept; only those seated are told
    seats: list[ListedSeat]
    you: list[int]
    to_move: int | None
    result: Result | None
    moves: int
    out: list[int]
    rematch: ListedRematch | None


class NextGame(TypedDict):
    """Where to go after answering an offer: the rematch if it has begun, or else the old game."""

    id: str
