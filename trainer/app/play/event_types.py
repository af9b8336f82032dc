"""The shape of each JSON event. The fields are public: add to them, and never take away."""

from typing import Literal, NotRequired, TypedDict


class Pile(TypedDict):
    count: int
    value: str


class Bet(TypedDict):
    on: str
    stake: str
    cash: NotRequired[bool]


class SeatBets(TypedDict):
    seat: int
    bets: list[Bet]
    box: str


class Squeeze(TypedDict):
    stage: str
    face_down: dict[str, int]
    side: NotRequired[str]
    seat: NotRequired[int]


class Board(TypedDict):
    results: str
    road: NotRequired[str]
    task: NotRequired[str]
    coming: NotRequired[str]


class QuestionEvent(TypedDict):
    """A field that is None is left out."""

    event: Literal["question"]
    kind: str
    hand: int
    side: str | None
    player: list[str]
    banker: list[str]
    bet: Bet | None
    prompt: str
    form: str
    step: str | None
    section: str | None
    choices: list[str] | None
    keys: list[str] | None
    seat: int | None
    seats: list[SeatBets] | None
    stack: list[Pile] | None
    rack: list[str] | None
    moment: str | None
    limits: dict[str, dict[Literal["min", "max"], str]] | None
    exposed: str | None
    incident: str | None
    unlabelled: bool | None
    notes: list[Pile] | None
    chip: str | None
    squeeze: Squeeze | None
    board: Board | None
    called: str | None
    paid: str | None
    notice: str | None
    seconds_left: float | None
    question_seconds: float | None


class FeedbackEvent(TypedDict):
    event: Literal["feedback"]
    correct: bool
    expected: str
    why: str
    skill: str
    mistakes: list[str]
    late: bool
    slow: bool
    call: str
    tip: str
    meaning: str | None


class TeachEvent(TypedDict):
    event: Literal["teach"]
    title: str
    text: str


class RetryEvent(TypedDict):
    event: Literal["retry"]
    why: str


class TimeUpEvent(TypedDict):
    event: Literal["time-up"]


Section = TypedDict("Section", {"title": str, "length": str, "pass": float})
PartScore = TypedDict(
    "PartScore", {"title": str, "asked": int, "correct": int, "pass": float, "passed": bool, "skipped": bool}
)


class OpeningEvent(TypedDict):
    event: Literal["opening"]
    title: str
    rules: str
    seconds: float | None
    rehearsal: bool
    sections: list[Section]


class Miss(TypedDict):
    skill: str
    player: list[str]
    banker: list[str]
    prompt: str
    lesson: str | None
    typed: str
    expected: str
    why: str


class MispaidBet(TypedDict):
    hand: int
    seat: int | None
    bet: str | None
    overpaid: str
    underpaid: str


class SummaryEvent(TypedDict):
    event: Literal["summary"]
    asked: int
    correct: int
    passed: NotRequired[bool]
    steps: NotRequired[list[PartScore]]
    sections: NotRequired[list[PartScore]]
    hands: int
    seconds: float
    hands_an_hour: int
    target_hands_an_hour: NotRequired[int]
    overpaid: str
    underpaid: str
    mispaid: NotRequired[list[MispaidBet]]


class ExamSummaryEvent(SummaryEvent):
    answered: int
    attempt: str
    result: str
    timed_out: bool
    reasons: list[str]
    rehearsal: bool
    certificate: bool
    extra_time: float
    misses: list[Miss]


Event = OpeningEvent | TeachEvent | QuestionEvent | RetryEvent | TimeUpEvent | FeedbackEvent | SummaryEvent
