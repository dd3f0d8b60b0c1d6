"""What the page is sent of Rise. A cell is written "q,r"."""

from typing import NotRequired, TypedDict

from clifftop.core.messages import Words


class Tower(TypedDict):
    cell: str
    owner: int
    layers: int
    growing: bool


class View(TypedDict):
    position: str
    to_move: int | None
    turn: int
    actions_left: int
    turns_to_draw: int
    tiles: list[str]
    tiles_left: int
    workers: list[list[str]]  # by seat
    supply: list[int]
    towers: list[Tower]


class Gap(TypedDict):
    """A ring that is one worker short."""

    seat: int
    centre: str
    gap: str


class Scene(TypedDict):
    jumpable: dict[str, int]  # each worker that could be jumped, and in how many actions
    gaps: list[Gap]
    deciding_turn: int | None
    shortages: NotRequired[list[Words]]


class Start(TypedDict):
    name: str
    title: Words
    blurb: Words
    position: str


class Balance(TypedDict):
    """How Hard did against itself from one start."""

    games: int
    first_wins: int
    second_wins: int
    lopsided: bool


class Reference(TypedDict):
    tiles: int
    workers: int
    towers: int
    layers: int
    last_turn: int
    quiet_turns: int
    countdown: int  # how many turns before a draw the page starts to count down
    deciding_turn: int  # of the variant towers
    starts: list[Start]
    balances: dict[str, Balance]  # of the starts, as measured


class Options(TypedDict):
    start: str
    variant: NotRequired[str]  # games from release 0.1 have none


class EntryUi(TypedDict):
    kind: str
    cells: list[str]  # the workers that left their cells, and then the target
    captured: str | None
    news: list[int]
