"""The shape of what the browser's scripts are sent. `.ci/script_types.py` holds them to it."""

from typing import Literal, NotRequired, TypedDict

from trainer.app.play import event_types


class Chip(TypedDict):
    value: str
    colour: str
    label: str
    key: str


class TableView(TypedDict):
    chips: list[Chip]
    written: str
    currency: str
    point: str
    keys: dict[Literal["take", "pay", "mark", "size", "five", "turn", "none", "push", "lose", "take_back"], list[str]]
    longest_amount: int
    results: list[str]
    pairs: dict[str, str]


class Money(TypedDict):
    figure: str
    stack: list[event_types.Pile]
    cash: NotRequired[bool]


class BetInPlay(Money):
    on: str
    name: str
    amount: str


class SeatView(TypedDict):
    number: int
    bets: dict[str, Money]
    box: Money | None


class Area(TypedDict):
    id: str
    name: str


class Banknotes(TypedDict):
    count: int
    label: str


class OptionView(TypedDict):
    value: str
    label: str
    keys: list[str]


class RoadBlock(TypedDict):
    kind: Literal["road"]
    road: str
    title: str
    words: str
    marks: list[tuple[int, int, str, int, str]]
    offered: list[tuple[int, int, str, int, str]]


class Scoreboard(TypedDict):
    roads: list[RoadBlock]
    asking: list[str]


class Scene(TypedDict):
    player: list[str]
    banker: list[str]
    side: str | None
    bet: BetInPlay | None
    seat: int
    seats: list[SeatView]
    areas: list[Area]
    boxes: Literal["marked", "unused", ""]
    stack: list[event_types.Pile]
    unlabelled: bool
    notes: list[Banknotes]
    round: bool
    moves: list[OptionView]
    limits: list[str]
    exposed: str | None
    squeeze: event_types.Squeeze | None
    totals: list[str]
    pictures: list[RoadBlock]


class PhraseView(TypedDict):
    id: str
    key: str
    wording: str
    blanks: list[str]
    meaning: str


PadKind = Literal["choice", "list", "several", "digit", "seat", "amount", "rack", "act", "call", "round"]


class PadView(TypedDict):
    kind: PadKind
    options: list[OptionView]
    phrases: list[PhraseView]
    numbers: list[str]
    outcomes: bool


class TextBlock(TypedDict):
    kind: Literal["text", "working"]
    words: str


class ChipsBlock(TypedDict):
    kind: Literal["chips"]
    stack: list[event_types.Pile]


class ChartRow(TypedDict):
    total: int
    draws: list[bool]


class RowsBlock(TypedDict):
    kind: Literal["rows"]
    rows: list[ChartRow]
    third: int | None


class ExampleBlock(TypedDict):
    kind: Literal["example"]
    words: str
    deciding: tuple[str, int] | None
    player: list[str]
    banker: list[str]


class PictureBlock(TypedDict):
    kind: Literal["picture"]
    words: str
    sign: str
    stacks: list[list[str]]


BlockView = TextBlock | ChipsBlock | RowsBlock | ExampleBlock | PictureBlock | RoadBlock


class ChartView(TypedDict):
    blocks: list[BlockView]
    terms: list[tuple[str, str]]
    pays: list[str]


class QuestionView(TypedDict):
    scene: Scene
    pad: PadView
    scoreboard: Scoreboard | None
    position: str
    share: float | None
    score: str
    held: bool
    question_seconds_left: float | None


class RightView(TypedDict):
    right: str
    note: str


class MissView(TypedDict):
    right: str
    given: str
    prompt: str
    scene: Scene
    blocks: list[BlockView]


class CueView(TypedDict):
    scene: Scene
    prompt: str
    call: str
    meaning: str


class Slide(TypedDict):
    """A page of teaching, or with a scene, a question."""

    title: str
    scene: Scene | None
    choices: list[str]
    answer: str
    blocks: list[BlockView]


class TeachingView(TypedDict):
    step: int
    blocks: list[BlockView]


class NumberedQuestion(event_types.QuestionEvent):
    seq: int


class Question(NumberedQuestion):
    view: QuestionView


class Feedback(event_types.FeedbackEvent):
    view: RightView | MissView


class Teaching(event_types.TeachEvent):
    view: TeachingView


DrillEvent = (
    event_types.OpeningEvent
    | Teaching
    | Question
    | event_types.RetryEvent
    | event_types.TimeUpEvent
    | Feedback
    | event_types.SummaryEvent
)
