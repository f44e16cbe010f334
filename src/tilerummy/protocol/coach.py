"""Hints, reviews, puzzles and the solver page."""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Literal, NotRequired, TypedDict

from tilerummy.protocol.game import ActionJson, HandJson, TurnKind
from tilerummy.protocol.marks import Longest, Named
from tilerummy.protocol.phrases import PhraseJson
from tilerummy.protocol.rooms import DEFAULT_BOT, HeldSeat
from tilerummy.protocol.rules import Options, RulesChoice

TypedSets = str | list[str | list[str]]


@dataclass(frozen=True, kw_only=True)
class TableAndRack:
    """In any notation. A table may be a list of sets, and a set or a rack a list of tiles."""

    table: TypedSets = ""
    rack: str | list[str] = ""


@dataclass(frozen=True, kw_only=True)
class Question(RulesChoice, TableAndRack):
    """A position as a person typed it."""

    opened: bool = True
    key: str = ""
    """River's Key Tile."""
    taken: str = ""
    """A tile that was taken face up."""


@dataclass(frozen=True, kw_only=True)
class SolveQuestion(Question):
    objective: str = "tiles"


@dataclass(frozen=True, kw_only=True)
class PlayAttempt(Question):
    after: TypedSets
    """The whole table afterwards."""


@dataclass(frozen=True, kw_only=True)
class HandAttempt(Question):
    discard: str


@dataclass(frozen=True, kw_only=True)
class PuzzleLevel:
    level: str


@dataclass(frozen=True, kw_only=True)
class PuzzleDay:
    day: date


@dataclass(frozen=True, kw_only=True)
class DecisionQuestion(HeldSeat):
    level: str = DEFAULT_BOT
    """The bot level at which the asker will go on playing."""


@dataclass(frozen=True, kw_only=True)
class AssessmentQuestion:
    record: str
    levels: Annotated[list[str | None], Longest(20)] = field(default_factory=list)
    """By seat. A player without one is judged at the level that their play shows."""


class StepJson(PhraseJson):
    text: str
    brief: PhraseJson
    """The step without the set that it makes."""
    table: str
    played: str
    rows: list[int]


class AdviceJson(TypedDict):
    action: ActionJson
    """It can be sent as it is."""
    played: str
    sets: list[int]
    """The indexes of the table sets that change."""
    broken: list[int]
    """Those of them that do not stay whole."""
    plan: list[StepJson]
    wins: bool
    hand: HandJson | None


class HintJson(TypedDict):
    simple: AdviceJson | None
    best: AdviceJson | None
    """A play that does more than the simple one."""
    otherwise: ActionJson
    """The way to go on without a play."""


class SentenceJson(PhraseJson):
    text: str


class OptionJson(SentenceJson):
    action: ActionJson
    played: str
    win_chance: float
    percent: int
    """The chance as it is shown: only a certainty is 0 or 100."""


class DecisionJson(TypedDict):
    options: list[OptionJson]
    """The advised one first, then the main others."""
    reason: SentenceJson
    close: bool
    """Whether the second option is about as good."""
    advice: AdviceJson | None
    """The moves of the first option, if it lays tiles or wins."""


class ReadingJson(TypedDict):
    """A position in printed notation, and how its typing was understood."""

    table: str
    rack: str
    notes: list[str]
    note_phrases: list[PhraseJson]


class SolvedJson(TypedDict):
    position: ReadingJson
    play: AdviceJson | None
    points: int
    way_out: AdviceJson | None
    """Only in a game with discards."""
    hand_pays: int | None
    """The score of the way out's closed hand, doubled if its discard doubles it."""


class RestoredJson(TypedDict):
    table: str
    unplaced: str


class VerdictJson(TypedDict):
    played: str
    broken: int
    wins: bool


class PuzzleJson(TypedDict):
    table: str
    rack: str
    grade: int
    """The fewest table sets that any solution breaks."""
    exact: bool
    """If not, the search was too long to finish, and `grade` is only the fewest that it found."""
    level: str
    solution: AdviceJson


class PositionJson(TypedDict):
    """With a review's `rules`, `options` and `hands`, it makes a question for the solver."""

    table: str
    rack: str
    opened: bool
    key: str
    taken: str


class ChanceJson(PhraseJson):
    kind: Literal["go-out", "open", "more-tiles"]
    text: str
    played: int
    playable: int
    took: str
    position: PositionJson


class SceneJson(TypedDict):
    """A moment of a finished game, with every rack face up."""

    table: str
    racks: list[str]
    pool_size: int
    river: str
    piles: list[str]
    trump: str | None


class ReviewTurnJson(SceneJson):
    number: int
    seat: int
    kind: TurnKind
    played: str
    drawn: str
    took: str
    discarded: str | None
    timed_out: bool
    chance: ChanceJson | None


class ReviewJson(TypedDict):
    """`rules`, `options` and `hands` can be sent back as a choice of rules."""

    rules: str
    options: Options
    hands: str
    rearranges: bool
    players: list[str]
    labels: NotRequired[list[PhraseJson | None]]
    """In an answer of the API, the phrase for each name that is a bot's."""
    start: SceneJson
    turns: list[ReviewTurnJson]
    winners: list[int] | None
    resigned: int | None
    scores: list[int] | None
    record: str
    """What to send in order to have the game assessed."""


Grade = Annotated[Literal["sound", "slip", "miss"], Named("Grade")]


class TurnVerdictJson(SentenceJson):
    number: int
    seat: int
    win_chance: float
    """The mover's after this turn, from the mover's own view."""
    grade: Grade
    cost: float
    """The chance to win that was lost against the best choice."""
    held_back: bool
    better: OptionJson | None
    """Null, like `reason`, for a sound turn."""
    reason: SentenceJson | None


class TurningPointJson(SentenceJson):
    number: int
    seat: int
    before: float
    after: float


class AssessedPlayerJson(TypedDict):
    level: str
    misses: int
    sound_holds: int
    lesson: SentenceJson | None


class AssessmentJson(TypedDict):
    players: list[AssessedPlayerJson]
    verdicts: list[TurnVerdictJson]
    """One for each turn that was weighed, which in a long game is not every turn."""
    turning_points: list[TurningPointJson]
