"""What requests carry."""

import unicodedata
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictInt, field_validator

from clifftop.core.parts import Birthday
from clifftop.server import limits

_LEAP_YEAR = 2000
# Control characters, lone surrogates, and the marks that would reorder the text round a name.
_UNWANTED = ("Cc", "Cs")
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(text: str) -> str | None:
    kept = (
        c if unicodedata.category(c) not in _UNWANTED else " " for c in text if c not in _REORDERING
    )
    return " ".join("".join(kept).split()) or None


def _short_name(text: str) -> str | None:
    name = clean_name(text)
    if name is not None and len(name) > limits.NAME_LENGTH:
        raise ValueError(f"a name has at most {limits.NAME_LENGTH} characters")
    return name


Revision = Annotated[StrictInt, Field(description="The revision that the caller last saw.")]
Secret = Annotated[str, Field(max_length=200)]


class Person(BaseModel):
    name: Annotated[str, AfterValidator(_short_name)] | None = None
    colour: str | None = Field(default=None, description="Where the game has a choice of them.")
    birthday: str | None = Field(default=None, description="MM-DD. Erased when play starts.")

    @field_validator("birthday")
    @classmethod
    def _is_a_day(cls, text: str | None) -> str | None:
        try:
            return text and date.fromisoformat(f"{_LEAP_YEAR}-{text}").strftime("%m-%d")
        except ValueError:
            raise ValueError("a birthday is a month and a day, such as 02-29") from None

    @property
    def month_and_day(self) -> Birthday | None:
        return (int(self.birthday[:2]), int(self.birthday[3:])) if self.birthday else None


class TimeControl(BaseModel):
    minutes: float = Field(gt=0, le=30 * 24 * 60)
    increment: float = Field(0, ge=0, le=24 * 3600, description="Seconds.")


class NewGame(BaseModel):
    game: str
    options: dict[str, Any] = {}
    seats: list[str] = Field(description="Each human, friend or a computer level.")
    players: list[Person | None] = Field([], description="By seat.")
    clock: TimeControl | None = None
    open_hands: bool = False
    position: str | None = Field(
        default=None, description="To start from, in a game with no secrets."
    )
    seed: Any = Field(default=None, description="Always refused.")


class Join(Person):
    invite: Secret
    key: Secret | None = Field(default=None, description="A secret that gets the same seat again.")


class Move(BaseModel):
    revision: Revision
    move: str


class Undo(BaseModel):
    revision: Revision


class Resign(BaseModel):
    seat: StrictInt | None = Field(
        default=None, description="Needed only by a caller with several."
    )


class Invite(BaseModel):
    invite: Secret


class Offer(BaseModel):
    answer: Literal["yes", "no", "start"]


class Summaries(BaseModel):
    games: dict[str, Secret | None] = Field(
        max_length=limits.SUMMARIES, description="Ids and tokens."
    )


class Branch(BaseModel):
    moves: StrictInt = Field(ge=0, description="How many of the game’s moves to keep.")
    seat: StrictInt = Field(ge=0)
    level: str


class Study(BaseModel):
    position: str
    move: str | None = None


class Prepare(BaseModel):
    options: dict[str, Any] = {}
    position: str | None = None


class Link(BaseModel):
    link: str = Field(max_length=500)


class Attempt(BaseModel):
    played: list[str] = Field(max_length=20)
    move: str | None = Field(default=None, description="Left out, it asks for the solution.")
