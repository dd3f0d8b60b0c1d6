"""The JSON of the club's routes."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from clifftop.core.models import Result
from clifftop.table import names
from clifftop.table.models import Status, TimeControl

System = Literal["swiss", "round robin"]
Stage = Literal["open", "running", "over", "cancelled"]
# "neither" scores nothing for either side.
Winner = Literal["first", "second", "draw", "neither"]

_DEVICE = "What to call this device in the player’s list."

# Requests.


class NewPlayer(TypedDict):
    name: Annotated[str, f"At most {names.MAX_LENGTH} characters."]
    device: NotRequired[Annotated[str, _DEVICE]]


class NewDevice(TypedDict):
    code: Annotated[str, "That of a device link, or a recovery code."]
    device: NotRequired[Annotated[str, _DEVICE]]


class Claims(TypedDict):
    games: Annotated[dict[str, str], "The token of a guest’s seat, by the game’s id."]


class PushKeys(TypedDict):
    p256dh: str
    auth: str


class PushSubscription(TypedDict):
    endpoint: str
    keys: PushKeys


class Subscribe(TypedDict):
    subscription: PushSubscription | None


class NewTournament(TypedDict):
    name: str
    game: str
    system: System
    options: NotRequired[Annotated[dict[str, Any], "Left out, the option rules is 1."]]
    clock: NotRequired[TimeControl | None]
    rounds: NotRequired[Annotated[int | None, "Of a Swiss. Left out, it suits the field."]]
    rated: NotRequired[bool]
    listed: NotRequired[bool]
    pause: NotRequired[Annotated[float, "Seconds between rounds.", {"default": 30}]]
    grace: NotRequired[
        Annotated[float, "Seconds for a first move, with a clock of minutes.", {"default": 180}]
    ]


class Withdrawal(TypedDict, total=False):
    player: Annotated[str | None, "Only the organiser may name another."]


class NextRound(TypedDict):
    round: Annotated[int, "Its number, from 1, so that asking twice is harmless."]


class Ruling(TypedDict):
    game: Annotated[str, "The id of one of the tournament’s games."]
    winner: Winner


# Answers.


class Named(TypedDict):
    id: str
    name: str
    title: Annotated[str, "The name, with a number if an earlier player has the same one."]


class SignedIn(Named):
    token: str


class SignedUp(SignedIn):
    recovery: str


class Session(TypedDict):
    player: SignedIn | None


class RecoveryCode(TypedDict):
    recovery: str


class DeviceLink(TypedDict):
    code: str
    seconds: Annotated[int, "For which it works, once."]


class Device(TypedDict):
    id: str
    label: str
    created: float
    seen: float
    notified: bool
    current: bool


class Devices(TypedDict):
    devices: list[Device]


class Claimed(TypedDict):
    games: Annotated[list[str], "Those in which the seat is now the player’s."]


class Rating(TypedDict):
    rating: int
    games: int
    unsure: bool


class RatedPlayer(Named):
    ratings: Annotated[dict[str, Rating], "By game, once they have played it rated."]


class FoundPlayers(TypedDict):
    players: list[Named]


class Leader(Named, Rating):
    pass


class Leaderboard(TypedDict):
    players: list[Leader]


class OwnGame(TypedDict):
    id: str
    game: str
    status: Status
    your_turn: bool


class OwnGames(TypedDict):
    games: list[OwnGame]
    next: Annotated[int | None, "The value of 'from' for the next page."]


class ListedPlayer(TypedDict):
    kind: str
    name: Annotated[str | None, "Null while the seat is free."]
    player: str | None
    rating: Rating | None


class ListedGame(TypedDict):
    id: str
    game: str
    options: dict[str, Any]
    clock: TimeControl | None
    rated: bool
    seats: list[ListedPlayer]
    moves: int


class Lobby(TypedDict):
    games: Annotated[list[ListedGame], "Those with a free seat, newest first."]
    running: list[ListedGame]


class PastGame(TypedDict):
    id: str
    game: str
    ended: float
    names: list[str]
    you: list[int]
    result: Result | None
    gain: int | None


class History(TypedDict):
    games: list[PastGame]
    next: int | None


class Rivalry(Named):
    wins: int
    draws: int
    losses: int


class Profile(RatedPlayer):
    created: float
    plots: dict[str, list[tuple[float, int]]]  # by game: times and ratings
    rivals: list[Rivalry]
    history: History


class RatingChange(TypedDict):
    player: str
    rating: int
    gain: int


class PlayerNews(TypedDict):
    games: list[str]  # those that are not over, and the latest that are
    challenges: list[ListedGame]


class PushKey(TypedDict):
    key: str


class TournamentFacts(TypedDict):
    id: str
    name: str
    game: str
    system: System
    status: Stage
    options: dict[str, Any]
    clock: TimeControl | None
    rated: bool
    players: int
    round: Annotated[int, "The latest that has begun."]
    planned_rounds: int | None


class Tournaments(TypedDict):
    tournaments: list[TournamentFacts]


class Standing(TypedDict):
    player: str
    title: Annotated[str | None, "Null for a player who has since been deleted."]
    place: int
    points: float
    tie_breaks: list[float]
    withdrawn: bool
    barred: Annotated[bool, "The organiser took them out, so they cannot come back."]


class Board(TypedDict):
    first: Annotated[int, "An index into the standings."]
    second: Annotated[int | None, "Null for a bye."]
    game: str | None
    points: Annotated[tuple[float, float] | None, "Null while it is being played."]
    how: Annotated[str | None, "played, absent, ruled or bye."]


class TournamentState(TournamentFacts):
    organiser: Named | None
    next_round_in: Annotated[float | None, "Seconds."]
    ending: Annotated[bool, "No round follows this one."]
    takes_newcomers: Annotated[bool, "It is not too late to enter for the first time."]
    tie_breaks: list[str]
    standings: list[Standing]
    rounds: list[list[Board]]
    walkovers: Annotated[list[tuple[int, int]], "In a round robin: winners, and who withdrew."]
