"""A stored drill's events, told for a program or for a browser."""

from typing import NamedTuple

from trainer.app import events, views
from trainer.app.events import Event
from trainer.training.drill import Drill
from trainer.training.feedback import Feedback
from trainer.training.lesson import teaching_of
from trainer.training.policy import Teaching


class Teller(NamedTuple):
    """A program gets the events of `--json`. A browser gets a `view` in each as well."""

    drill: Drill
    in_browser: bool

    def question(self) -> Event:
        event = events.question(self.drill) | {"seq": self.drill.state.seq}
        return event | {"view": views.question(self.drill)} if self.in_browser else event

    def feedback(self, given: Feedback | None) -> list[Event]:
        if given is None:
            return []
        event = events.feedback(given)
        return [event | {"view": views.feedback(given, self.drill)} if self.in_browser else event]

    def teach_up_to_a_question(self) -> list[Event]:
        """Advances the drill until it has a question open or is over."""
        told = []
        while isinstance(turn := self.drill.advance(), Teaching):
            told.append(self._teaching(turn))
        return told

    def again(self, pages: list[Event]) -> list[Event]:
        """Pages that are still to be read, told afresh, since the reader may have changed language."""
        drill, told = self.drill, []
        for page in pages:
            if page["event"] == "teach":
                told.append(self._teaching(teaching_of(page["view"]["step"], drill.plan, drill.rules)))
            else:
                told += self.feedback(drill.feedback_on(drill.latest_miss()))
        return told

    def _teaching(self, turn: Teaching) -> Event:
        event = events.teaching(turn, self.drill)
        return event | {"view": views.teaching(turn, self.drill)} if self.in_browser else event


def pages_among(told: list[Event]) -> list[Event]:
    """Those that a trainee reads before going on: teaching, and the reason for a miss."""
    return [each for each in told if each["event"] == "teach" or (each["event"] == "feedback" and not each["correct"])]
