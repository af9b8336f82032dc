"""What changes while a drill runs, which a server stores between requests."""

from dataclasses import dataclass, field

from trainer.questions.model.question import Question
from trainer.training.drills.policy import Position
from trainer.training.paper import Ending
from trainer.training.tally import Tally
from trainer.training.timer import Timer


@dataclass
class DrillState:
    """With its policy, all that changes while a drill runs. It does not grow: the answers are in the log."""

    timer: Timer | None = None
    """None until the first question."""
    step: int = -1
    position: Position = field(default_factory=Position)
    hand: int = 0
    hand_size: int = 0
    notice: str = ""
    board: str | None = None
    seq: int = 0
    """How many questions have been put."""
    question: Question | None = None
    queue: list[Question] = field(default_factory=list)
    helped: bool = False
    held: bool = False
    """The question waits behind a page that is being read, and cannot run out of time there."""
    tally: Tally = field(default_factory=Tally)
    hands_played: int = 0
    aside_ms: int = 0
    """Time that does not count toward hands an hour: on other steps, or away. Earlier drills' time is taken off it."""
    unanswered: dict[int, int] = field(default_factory=dict)
    """By section, the questions that time ran out on."""
    complete: bool = False
    ending: Ending | None = None

    earlier: list[str] = field(default_factory=list)
    """The drills that this one carries on from, at a full table. Its figures for the table cover them too."""
    earlier_errors: int = 0

    @property
    def unasked(self) -> list[Question]:
        return [self.question, *self.queue] if self.question else self.queue

    def carried_on(self, stopped: str, at_a_table: bool) -> "DrillState":
        """Make the state of a new drill that goes on from the `stopped` one, at the same hand and question."""
        state = DrillState(None, self.step, self.position, self.hand, self.hand_size, queue=self.unasked)
        state.board = self.board
        state.helped = self.helped and bool(self.unasked)
        if at_a_table and self.timer:
            state.earlier, state.hands_played = [*self.earlier, stopped], self.hands_played
            state.earlier_errors = self.earlier_errors + self.tally.asked - self.tally.correct
            state.aside_ms = self.aside_ms - self.timer.question_opened
        return state
