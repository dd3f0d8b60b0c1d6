"""The JSON of the catalog, hints, reviews, lessons, puzzles and the study board."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from clifftop.core.messages import Text
from clifftop.core.models import Entry, Result, Spoken
from clifftop.core.options import Options
from clifftop.core.parts import Difficulty
from clifftop.core.state import GameJson
from clifftop.table.models import Frame

# Requests.


class Tried(TypedDict):
    position: str
    move: NotRequired[str | None]


class Start(TypedDict, total=False):
    position: str | None


class Reached(TypedDict):
    """A position on the study board: an earlier one, and the moves since."""

    position: str
    since: NotRequired[list[str]]
    names: NotRequired[list[str]]
    seat: NotRequired[int | None]  # whose knowledge counts; left out, the mover's


class MoveAt(Reached):
    move: str


class Deepening(Reached, total=False):
    turn: int  # how often this position has been asked about before


class PlayFrom(Reached):
    side: int
    level: str


class StudyMove(TypedDict):
    """`after` is the place in the list, from 1, of the move before it, or 0 for the start."""

    after: int
    move: str
    comment: NotRequired[str]


class Study(TypedDict):
    """All that a record holds. Browsers keep it, so add to it and change nothing."""

    game: str
    options: dict[str, Any]
    seed: str | None  # in decimal
    position: str | None
    names: list[str]
    date: str
    event: str
    verdict: Result | None  # an ending of the main line that the rules know nothing of
    comment: str
    moves: list[StudyMove]


class Packed(TypedDict):
    """A record, compressed for a link."""

    packed: str


class Begun(TypedDict):
    """The start of a move. Each tap is its step's place in its choice."""

    position: str
    taps: list[int]


class Attempt(TypedDict):
    """The moves of a puzzle so far. With no `move`, it asks for the solution."""

    played: list[str]
    move: NotRequired[str | None]


class Prepare(TypedDict, total=False):
    options: dict[str, Any]
    position: str | None


# Answers.


class Level(TypedDict):
    name: str
    title: Text
    blurb: Text
    rung: bool


class GameFacts(TypedDict):
    name: str
    title: Text
    blurb: Text
    sides: list[Text]  # what each seat is called until it has a name
    side_colours: list[str]
    colours: list[str]  # for players to choose from
    has_secrets: bool
    rules: int  # the newest
    puzzles: bool
    players: tuple[int, int]  # the fewest and the most
    levels: list[Level]


class Catalog(TypedDict):
    games: list[GameFacts]
    languages: list[str]  # their tags
    shared_url: str | None  # where other devices reach the server
    command: str | None  # if none can: how this installation's command line is run


class Readiness(TypedDict):
    """Whether the engine that was asked for has been compiled."""

    ready: bool


class StudyFrame(Frame):
    """A frame outside any game: in a lesson, a puzzle, a review or on the study board."""

    position: str
    rules: int
    result: Result | None


class PlayedFrame(StudyFrame):
    """With the log entry of the move that led to it."""

    entry: Entry


class BoardFrame(StudyFrame):
    """A frame on the study board."""

    is_whole: bool  # its position leaves out no history that matters
    forced: str | None  # a move that nobody need be asked for


class PlayedOnBoard(BoardFrame):
    entry: Entry


class ToldNode(TypedDict):
    entry: Entry | None
    position: str | None


class ToldStudy(TypedDict):
    """A study's start, and then each of its moves."""

    rules: int
    names: list[Text]
    nodes: list[ToldNode]


class WrittenStudy(Packed):
    record: str


class Form(TypedDict):
    """A position in one notation, or why it has none."""

    title: Text
    text: str
    refusal: Text


class Tap(TypedDict):
    """A step of a move that is known already."""

    kind: str
    target: str | None
    label: Text
    show: GameJson | None


class Sketch(Spoken):
    """A move that is spoken of and not made: in a hint, or in a review."""

    role: Literal["played", "reply", "better"]
    move: str
    taps: list[Tap]
    words: str


class Hint(TypedDict):
    revision: int
    move: str
    reason: Annotated[str, "For people, in the reader’s language."]


class SketchedHint(Hint):
    ui: Sketch


class MoveWarning(TypedDict):
    """What to ask before a move that loses at once."""

    warning: str | None


class Judgement(TypedDict):
    """How good a move was. The last two come only with a mistake."""

    seat: int
    move: str
    chance: float
    chance_after: float
    better: str | None
    plain: bool
    decisive: bool
    sketches: NotRequired[list[Sketch]]
    punishment: NotRequired[list[PlayedFrame]]


class Review(TypedDict):
    """An event that nobody chose has no judgement."""

    judgement: Judgement | None


class AnalysisLine(TypedDict):
    move: str
    name: str  # the move in words
    reason: str
    reply: str  # the rival's answer in `line`, in words, or else empty
    score: float
    depth: int
    nodes: int
    line: list[str]
    is_proved: bool
    turns: int | None  # those that the winner needs, if that is known
    taps: list[Tap]


class Lesson(TypedDict):
    title: Text
    moral: Text
    asks: list[Text]
    frame: StudyFrame


class Trial(TypedDict):
    """A position to try a talent in. `taps` suggest a move, and `options` give a game with it."""

    title: Text
    ask: Text
    sequel: Text
    frame: StudyFrame
    taps: list[Tap]
    options: Options


class Verdict(TypedDict):
    """Whether a move in a lesson or a puzzle was right, and what followed it."""

    right: bool
    frames: list[PlayedFrame]


class LessonVerdict(Verdict):
    hint: Text


class Puzzle(TypedDict):
    position: str
    turns: int
    seed: int
    difficulty: Difficulty | None


class Solution(TypedDict):
    taps: list[Tap]
    told: NotRequired[Sketch]
