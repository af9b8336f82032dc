"""Drills that are kept in the store between answers, so that any process can take the next request.

Each change is one transaction: it checks the question's number, stores the answer, deals the next question, and saves
the state with the reply. A request that is repeated finds that reply.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from trainer.app import certificates, course, drills, events, sittings, tables
from trainer.app.drills import Starter
from trainer.app.events import Event
from trainer.app.refusals import Conflict, ExamRunning, NotFound, NotSignedIn
from trainer.app.replies import Teller, pages_among
from trainer.app.school import School
from trainer.catalogue.index import FileKind
from trainer.errors import TrainerError, Unreadable, quoted, require
from trainer.language import _
from trainer.records import papers, states, trainees
from trainer.records.sittings import Sitting
from trainer.records.states import StoredDrill
from trainer.training.drill import Drill
from trainer.training.paper import Mode, Trainee
from trainer.training.plan import MOST_HANDS

MOST_KEPT = 30
"""Of one trainee's states. An older drill is stopped if need be, and is then only in the log."""


@dataclass(frozen=True)
class Order:
    """Which drill to start. For `retry`, `plan` is the id of the drill whose misses are asked again."""

    mode: str
    plan: str = ""
    hands: int | None = None
    resume: bool = False
    sitting: str = ""
    """The one that the trainee means to sit. If it has closed, the exam does not start unsupervised instead."""


class Reply(NamedTuple):
    drill: str
    events: list[Event]
    unread: list[Event]


def require_no_exam(school: School, trainee: Trainee, but: str = "") -> None:
    """While an exam runs, its candidate is shown nothing that could help."""
    exam = papers.running_exam(school.store, trainee)
    if exam and exam != but:
        stored = exam in [each.id for each in states.of_trainee(school.store, trainee)]
        raise ExamRunning(_("Your exam is still running. Finish it or leave it first."), exam if stored else None)


@dataclass(frozen=True)
class StoredDrills:
    school: School
    trainee: Trainee
    in_browser: bool = False

    def start(self, order: Order) -> Reply:
        school = self.school
        school.settle_exams()
        require_no_exam(school, self.trainee)
        drill, sitting = self._exam_for(order) if order.mode == "exam" else (self._practice_for(order), None)
        stored, teller = StoredDrill(drill), Teller(drill, self.in_browser)
        with school.store.writing(self.trainee.identity):
            if trainees.by_id(school.store, self.trainee.id) is None:  # deleted since the request began
                raise NotSignedIn(_("You are not signed in."))
            require_no_exam(school, self.trainee)
            self._make_room(drill)
            told = self._go_on(stored, teller, [events.opening(drill)] if drill.is_exam else [])
            if sitting:
                sittings.take_seat(school, sitting, drill)
            tables.keep(school, self.trainee, drill.rules)
            states.save(school.store, stored)
        return self._reply(stored, told)

    def answer(self, drill_id: str, seq: int, typed: str, pace_ms: int | None = None) -> Reply:
        with self._taken_up(drill_id) as stored:
            drill, teller = stored.drill, Teller(stored.drill, self.in_browser)
            if stored.answered and seq == stored.answered:
                told = stored.reply
            elif drill.state.ending:
                raise Conflict(_("This drill is over."))
            elif seq != drill.state.seq:
                raise Conflict(
                    _("Question {seq} is not the open one, which is {open}.").format(seq=seq, open=drill.state.seq)
                )
            else:
                try:
                    told = self._go_on(stored, teller, self._take(teller, typed, pace_ms))
                except Unreadable as error:
                    return Reply(drill_id, [events.retry(str(error)), teller.question()], [])
                stored.answered, stored.reply = seq, told
                states.save(self.school.store, stored)
        return self._reply(stored, told)

    def look(self, drill_id: str) -> Reply:
        """The open question with its clocks as they stand, or the summary."""
        stored = self._settled(drill_id)
        if stored.drill.state.question is None:
            return self._reply(stored, [])
        teller = Teller(stored.drill, self.in_browser)
        return self._reply(stored, [teller.question()])._replace(unread=teller.again(stored.unread))

    def drill(self, drill_id: str) -> Drill:
        return self._settled(drill_id).drill

    def mark_seen(self, drill_id: str, seq: int) -> None:
        """The pages before this question have been read, so its clock starts."""
        with self._taken_up(drill_id) as stored:
            if stored.drill.state.seq == seq and stored.drill.state.held:
                stored.drill.release()
                stored.unread = []
                states.save(self.school.store, stored)

    def look_at_chart(self, drill_id: str, seq: int) -> Drill:
        """If question `seq` is open, its answer will count as one given with help."""
        with self._taken_up(drill_id) as stored:
            require_no_exam(self.school, self.trainee)
            if stored.drill.state.seq == seq:
                stored.drill.peek()
                states.save(self.school.store, stored)
        return stored.drill

    def stop(self, drill_id: str) -> Reply:
        with self._taken_up(drill_id) as stored:
            states.settle_exam(stored.drill)
            stored.drill.stop()
            states.save(self.school.store, stored)
        return self._reply(stored, [])

    def latest_open(self) -> Drill | None:
        """The trainee's latest drill, if they have left it open."""
        latest = states.of_trainee(self.school.store, self.trainee)[:1]
        drill = self.drill(latest[0].id) if latest and latest[0].running else None
        return drill if drill and not drill.state.ending else None

    @property
    def _starter(self) -> Starter:
        return Starter(self.school, self.trainee, "browser" if self.in_browser else "json", stored=True)

    def _exam_for(self, order: Order) -> tuple[Drill, Sitting | None]:
        require(order.hands is None, _("An exam sets its own number of hands."))
        if order.sitting and order.sitting not in [each.id for each in sittings.open_to(self.school, self.trainee)]:
            raise Conflict(_("This sitting is no longer open to you. Ask your examiner."))
        return sittings.exam_for(self._starter, order.plan or "certification")

    def _practice_for(self, order: Order) -> Drill:
        school, hands = self.school, order.hands or 0
        length = _("A drill has from 1 to {most:,} hands.").format(most=MOST_HANDS)
        require(order.hands is None or 0 < hands <= MOST_HANDS, length)
        starter = self._starter
        match order.mode:
            case "practice" if order.plan:
                path = course.named(school, self.trainee, order.plan, FileKind.LESSON)
                return starter.lesson(course.open_plan(school, self.trainee, path), hands, order.resume)
            case "practice":
                return starter.free_practice(hands)
            case "review":
                require(not order.plan, _("A review takes no plan."))
                return starter.review(hands)
            case "retry":
                ended = self.drill(order.plan)
                require(ended.summary and ended.summary.misses, _("That drill has no misses to try again."))
                return starter.retry(ended)
        raise TrainerError(_("The mode is practice, review or exam, not {mode}.").format(mode=quoted(order.mode)))

    def _make_room(self, new: Drill) -> None:
        """A lesson is open only once, so that two drills never add to one run of it."""
        store = self.school.store
        for place, old in enumerate(states.of_trainee(store, self.trainee), 1):
            same_lesson = new.heading.mode is Mode.LESSON and old.plan == new.heading.plan.name
            if old.running and (same_lesson or place >= MOST_KEPT):
                stored = states.load(store, old.id, self.trainee.identity, self.school.clock)
                assert stored, "it was just listed"
                stored.drill.stop(after_ms=0)
                states.save(store, stored)
            if place >= MOST_KEPT:
                states.forget(store, old.id)

    @contextmanager
    def _taken_up(self, drill_id: str) -> Iterator[StoredDrill]:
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

    def _settled(self, drill_id: str) -> StoredDrill:
        with self._taken_up(drill_id) as stored:
            drill, teller = stored.drill, Teller(stored.drill, self.in_browser)
            if drill.is_exam and not drill.state.ending:
                states.settle_exam(drill)
                states.save(self.school.store, stored)  # even if nothing lapsed: time shown as gone stays gone
            elif drill.time_is_up:
                self._go_on(stored, teller, teller.feedback(drill.lapse()))
                states.save(self.school.store, stored)
        return stored

    def _take(self, teller: Teller, typed: str, pace_ms: int | None) -> list[Event]:
        drill = teller.drill
        if states.is_idle(drill):
            states.settle_exam(drill)
            return [events.time_up()]
        too_late, feedback = drill.time_is_up, drill.answer(typed, pace_ms)
        return [events.time_up(), *teller.feedback(feedback)] if too_late else teller.feedback(feedback)

    def _go_on(self, stored: StoredDrill, teller: Teller, told: list[Event]) -> list[Event]:
        """Adds what follows, up to the next question."""
        drill = stored.drill
        if not drill.state.ending:
            told = told + teller.teach_up_to_a_question()
            states.settle_exam(drill)
        stored.unread = pages_among(told) if self.in_browser else []
        if drill.state.ending:
            return told
        if stored.unread:
            drill.hold()
        return [*told, teller.question()]

    def _reply(self, stored: StoredDrill, told: list[Event]) -> Reply:
        """The summary is made afresh from the log, outside the transaction: marking a paper would hold others up."""
        drill = stored.drill
        if drill.heading.examiner and drill.summary and drill.summary.certified:
            certificates.sign_if_sat(
                self.school, certificates.find_attempt(self.school, [self.trainee], drill.heading.id)
            )
        if drill.summary and not any(event["event"] == "question" for event in told):
            told = [*told, events.summary(drill, drill.summary, drills.lessons_for_misses(self.school, drill))]
        return Reply(drill.heading.id, told, [])
