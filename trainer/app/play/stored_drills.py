"""Drills that are kept in the store between answers, so that any process can take the next request.

Each change is one transaction: it checks the question's number, stores the answer, deals the next question, and saves
the state with the reply. A request that is repeated finds that reply.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

from trainer.app.certification import certificates
from trainer.app.course import course, seats, tables
from trainer.app.course.drills import Starter
from trainer.app.course.follow_up import lessons_for_misses
from trainer.app.course.open_drills import require_no_exam
from trainer.app.play import events
from trainer.app.play.event_builder import EventBuilder, pages_among
from trainer.app.play.event_types import Event
from trainer.app.refusals import Conflict, ExamRunning, NotFound, NotSignedIn, SittingOpened
from trainer.app.school import School
from trainer.base.errors import TrainerError, Unreadable, quoted, require
from trainer.base.language import _
from trainer.catalogue.index import FileKind
from trainer.game.codec import rules_fingerprint
from trainer.game.rules import Ruleset
from trainer.records.log import attempts, papers, states
from trainer.records.log.states import StoredDrill
from trainer.records.school import trainees
from trainer.records.school.sittings import Sitting
from trainer.training.drills.drill import Drill
from trainer.training.paper import Mode, Trainee
from trainer.training.plan import MOST_HANDS
from trainer.training.results.attempts import Attempt


@dataclass(frozen=True)
class StartRequest:
    """Which drill to start. For `retry`, `plan` is the id of the drill whose misses are asked again."""

    mode: str
    plan: str = ""
    hands: int | None = None
    resume: bool = False
    sitting: str | None = None
    """The one that the trainee was told of, or "" for none. With None, any that admits them will do."""


class Reply(NamedTuple):
    drill: str
    events: list[Event]
    unread: list[Event]
    answered_elsewhere: bool = False
    """Whether another tab had given a different answer to that question already."""


@dataclass(frozen=True)
class StoredDrills:
    school: School
    trainee: Trainee
    in_browser: bool = False
    on_certified: Callable[[School, Attempt], None] = lambda school, attempt: None
    """Called on a supervised pass, so that a server can sign it."""
    on_phone: bool = False

    def start(self, request: StartRequest) -> Reply:
        school = self.school
        drill, sitting = self._exam_for(request) if request.mode == "exam" else (self._practice_for(request), None)
        stored, builder = StoredDrill(drill), EventBuilder(drill, self.in_browser)
        with school.store.writing(self.trainee.identity):
            if trainees.by_id(school.store, self.trainee.id) is None:  # deleted since the request began
                raise NotSignedIn(_("You are not signed in."))
            sent = self._advance(stored, builder, [events.opening(drill)] if drill.is_exam else [])
            if sitting:
                seats.take_seat(school, sitting, drill)
            states.save(school.store, stored)
        return self._reply(stored, sent)

    def answer(self, drill_id: str, seq: int, typed: str, pace_ms: int | None = None) -> Reply:
        with self._load_locked(drill_id) as stored:
            drill, builder = stored.drill, EventBuilder(stored.drill, self.in_browser)
            if stored.answered and seq == stored.answered:
                sent = stored.reply
                if self.in_browser:  # the open question, with its view, and its clocks as they stand now
                    sent = [event for event in sent if event["event"] != "question"]
                    sent += [builder.question()] if drill.state.question else []
            elif drill.state.ending:
                raise Conflict(_("This drill is over."))
            elif seq != drill.state.seq:
                stale = _("Question {seq} is not the open one, which is {open}.")
                raise Conflict(stale.format(seq=seq, open=drill.state.seq))
            else:
                try:
                    sent = self._advance(stored, builder, self._submit(builder, typed, pace_ms))
                except Unreadable as error:
                    return Reply(drill_id, [events.retry(str(error)), builder.question()], [])
                stored.answered, stored.reply, stored.typed = seq, list(map(_to_keep, sent)), typed
                states.save(self.school.store, stored)
        return self._reply(stored, sent)._replace(answered_elsewhere=self.in_browser and stored.typed != typed)

    def look(self, drill_id: str) -> Reply:
        """Return the open question with its clocks as they stand, or the summary."""
        stored = self._load_up_to_date(drill_id)
        if stored.drill.state.question is None:
            return self._reply(stored, [])
        builder = EventBuilder(stored.drill, self.in_browser)
        return self._reply(stored, [builder.question()])._replace(unread=builder.rebuild(stored.unread))

    def drill(self, drill_id: str) -> Drill:
        """Take up a drill, or the result of an exam that has no stored state: an old one, or one from a terminal."""
        store = self.school.store
        with suppress(NotFound):
            return self._load_up_to_date(drill_id).drill
        require_no_exam(self.school, self.trainee)
        if drill_id not in [each.heading.id for each in attempts.under_own_name(store, self.trainee)]:
            raise NotFound(_("You have no such drill open."))
        return states.ended_drill(store, papers.read_paper(store, drill_id), self.school.clock)

    def hold(self, drill_id: str) -> None:
        """Stop the clock of a lesson's question, until `mark_seen`."""
        with self._load_locked(drill_id) as stored:
            stored.drill.hold()
            states.save(self.school.store, stored)

    def mark_seen(self, drill_id: str, seq: int) -> None:
        """Start a question's clock, now that the pages before it have been read."""
        with self._load_locked(drill_id) as stored:
            if stored.drill.state.seq == seq and stored.drill.state.held:
                stored.drill.release()
                stored.unread = []
                states.save(self.school.store, stored)

    def look_at_chart(self, drill_id: str, seq: int) -> Drill:
        """Note a look at the chart. If question `seq` is open, its answer will count as one given with help."""
        with self._load_locked(drill_id) as stored:
            require_no_exam(self.school, self.trainee)
            if stored.drill.state.seq == seq:
                stored.drill.peek()
                states.save(self.school.store, stored)
        return stored.drill

    def stop(self, drill_id: str) -> Reply:
        with self._load_locked(drill_id) as stored:
            states.settle_exam(stored.drill)
            stored.drill.stop()
            states.save(self.school.store, stored)
        return self._reply(stored, [])

    def latest_open(self) -> Drill | None:
        """Find the trainee's latest drill, if they have left it open and it is at the table that they are at now."""
        latest = states.of_trainee(self.school.store, self.trainee)[:1]
        drill = self.drill(latest[0].id) if latest and latest[0].running else None
        if drill is None or drill.state.ending:
            return None
        with suppress(TrainerError):  # its lesson may be gone
            if rules_fingerprint(drill.rules) == rules_fingerprint(self._rules_now(drill)):
                return drill
        return None

    def _rules_now(self, drill: Drill) -> Ruleset:
        school, heading = self.school, drill.heading
        if heading.mode is Mode.LESSON:
            path = course.named(school, self.trainee, heading.plan.name, FileKind.LESSON)
            return course.open_plan(school, self.trainee, path, guided=True).table.rules
        return drill.rules if heading.mode is Mode.RETRY else tables.in_force(school, self.trainee, guided=True).rules

    @property
    def _starter(self) -> Starter:
        front_end = "phone" if self.on_phone else "browser" if self.in_browser else "json"
        return Starter(self.school, self.trainee, front_end, stored=True, guided=True)

    def _exam_for(self, request: StartRequest) -> tuple[Drill, Sitting | None]:
        require(request.hands is None, _("An exam sets its own number of hands."))
        drill, sitting = seats.exam_for(self._starter, request.plan or "certification")
        if request.sitting and not (sitting and sitting.id == request.sitting):
            raise Conflict(_("This sitting is no longer open to you. Ask your examiner."))
        if request.sitting == "" and sitting:
            raise SittingOpened(_("The exam has not started, as its terms have just changed. Read them again."))
        return drill, sitting

    def _practice_for(self, request: StartRequest) -> Drill:
        school, hands = self.school, request.hands or 0
        length = _("A drill has from 1 to {most:,} hands.").format(most=MOST_HANDS)
        require(request.hands is None or 0 < hands <= MOST_HANDS, length)
        starter = self._starter
        match request.mode:
            case "practice" if request.plan:
                path = course.named(school, self.trainee, request.plan, FileKind.LESSON)
                return starter.lesson(course.open_plan(school, self.trainee, path, guided=True), hands, request.resume)
            case "practice":
                return starter.free_practice(hands)
            case "speed":
                require(request.hands is None, _("Speed practice goes by the clock, not by hands."))
                return starter.speed_practice(request.plan)
            case "review":
                require(not request.plan, _("A review takes no plan."))
                return starter.review(hands)
            case "retry":
                ended = self.drill(request.plan)
                require(ended.summary and ended.summary.misses, _("That drill has no misses to try again."))
                return starter.retry(ended)
        raise TrainerError(
            _("The mode is practice, speed, review or exam, not {mode}.").format(mode=quoted(request.mode))
        )

    @contextmanager
    def _load_locked(self, drill_id: str) -> Iterator[StoredDrill]:
        school, store = self.school, self.school.store
        for may_be_overdue in (True, False):
            with store.writing(self.trainee.identity):
                stored = states.load(store, drill_id, self.trainee.identity, school.clock)
                if stored is None:
                    raise NotFound(_("You have no such drill open."))
                try:
                    require_no_exam(school, self.trainee, but=drill_id)
                except ExamRunning:
                    if not may_be_overdue:
                        raise
                else:
                    yield stored
                    return
            school.settle_exams()  # outside the transaction, since it locks other trainees

    def _load_up_to_date(self, drill_id: str) -> StoredDrill:
        with self._load_locked(drill_id) as stored:
            drill, builder = stored.drill, EventBuilder(stored.drill, self.in_browser)
            if drill.is_exam and not drill.state.ending:
                states.settle_exam(drill)
                states.save(self.school.store, stored)  # even if nothing lapsed: time shown as gone stays gone
            elif drill.time_is_up:
                self._advance(stored, builder, builder.feedback(drill.lapse()))
                states.save(self.school.store, stored)
        return stored

    def _submit(self, builder: EventBuilder, typed: str, pace_ms: int | None) -> list[Event]:
        drill = builder.drill
        if states.is_idle(drill):
            states.settle_exam(drill)
            return [events.time_up()]
        too_late, feedback = drill.time_is_up, drill.answer(typed, pace_ms)
        return [events.time_up(), *builder.feedback(feedback)] if too_late else builder.feedback(feedback)

    def _advance(self, stored: StoredDrill, builder: EventBuilder, sent: list[Event]) -> list[Event]:
        """Add the events that follow, up to the next question."""
        drill = stored.drill
        if not drill.state.ending:
            sent = sent + builder.teach_up_to_a_question()
            states.settle_exam(drill)
        stored.unread = pages_among(sent) if self.in_browser else []
        if drill.state.ending:
            return sent
        if stored.unread:
            drill.hold()
        return [*sent, builder.question()]

    def _reply(self, stored: StoredDrill, sent: list[Event]) -> Reply:
        """Build the reply. A summary is made outside the transaction, since marking a paper would hold others up."""
        drill = stored.drill
        if drill.heading.examiner and drill.summary and drill.summary.certified:
            self.on_certified(self.school, certificates.find_attempt(self.school, [self.trainee], drill.heading.id))
        if drill.summary and not any(event["event"] == "question" for event in sent):
            sent = [*sent, events.summary(drill, drill.summary, lessons_for_misses(self.school, drill))]
        return Reply(drill.heading.id, sent, [])


def _to_keep(event: Event) -> object:
    """Leave out a question's view, which is most of a reply, and is drawn afresh if it is asked for again."""
    return {name: value for name, value in event.items() if name != "view" or event["event"] != "question"}
