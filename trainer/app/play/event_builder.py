"""Building a stored drill's events, for a program or for a browser."""

from typing import NamedTuple

from trainer.app.play import events, view_types, views
from trainer.app.play.event_types import Event
from trainer.training.drills.drill import Drill
from trainer.training.drills.feedback import Feedback
from trainer.training.drills.lesson import teaching_of
from trainer.training.drills.policy import Teaching

Page = view_types.Teaching | view_types.Feedback
"""What a trainee reads before the next question's clock starts: teaching, or the reason for a miss."""


class EventBuilder(NamedTuple):
    """A program gets the events of `--json`. A browser gets a `view` in each as well."""

    drill: Drill
    in_browser: bool

    def question(self) -> Event:
        event: view_types.NumberedQuestion = {**events.question(self.drill), "seq": self.drill.state.seq}
        return view_types.Question(**event, view=views.question(self.drill)) if self.in_browser else event

    def feedback(self, given: Feedback | None) -> list[Event]:
        if given is None:
            return []
        event = events.feedback(given)
        return [view_types.Feedback(**event, view=views.feedback(given, self.drill)) if self.in_browser else event]

    def teach_up_to_a_question(self) -> list[Event]:
        """Advance the drill until it has a question open or is over."""
        taught = []
        while isinstance(turn := self.drill.advance(), Teaching):
            taught.append(self._teaching(turn))
        return taught

    def rebuild(self, unread: list[Page]) -> list[Event]:
        """Build unread pages again, since the reader may have changed language."""
        drill, pages = self.drill, []
        for page in unread:
            if page["event"] == "teach":
                pages.append(self._teaching(teaching_of(page["view"]["step"], drill.plan, drill.rules)))
            else:
                pages += self.feedback(drill.feedback_on(drill.latest_miss()))
        return pages

    def _teaching(self, turn: Teaching) -> Event:
        event = events.teaching(turn, self.drill)
        return view_types.Teaching(**event, view=views.teaching(turn, self.drill)) if self.in_browser else event


def pages_among(sent: list[Event]) -> list[Event]:
    return [each for each in sent if each["event"] == "teach" or (each["event"] == "feedback" and not each["correct"])]
