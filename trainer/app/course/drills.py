"""Starting each kind of drill."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random, SystemRandom

from trainer.app.course import exam_limits, tables
from trainer.app.course.open_drills import close_older_drills, require_no_exam
from trainer.app.course.review import skills_to_review
from trainer.app.school import School
from trainer.base.errors import not_one_of
from trainer.base.language import _
from trainer.catalogue.loaded import PlanFile, source_of
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.records.log import figures, states
from trainer.records.log.drill_log import DrillLog
from trainer.records.log.states import StoredDrill
from trainer.records.school import trainees
from trainer.training.drills import speed
from trainer.training.drills.drill import MISSES_KEPT, Drill
from trainer.training.drills.exam import Exam
from trainer.training.drills.lesson import Lesson
from trainer.training.drills.policy import Context, Policy
from trainer.training.drills.practice import FREE_PRACTICE, RETRY, REVIEW, FreePractice, Retry, Review
from trainer.training.drills.state import DrillState
from trainer.training.mastery import Standings
from trainer.training.paper import Heading, Mode, Paper, Source, Trainee, clean_name, format_of, stamp
from trainer.training.plan import Plan
from trainer.training.timer import WallClock


@dataclass
class Starter:
    """Makes one trainee's drills. Nothing is on record until a drill's first question."""

    school: School
    trainee: Trainee
    front_end: str
    seed: int | None = None
    """It goes on record, and makes an exam a rehearsal."""
    stored: bool = False
    """Whether the drill will be kept in the store between answers, and not by this process."""
    guided: bool = False
    rng: Random | None = None
    """For simulations, in place of the system's randomness."""

    def free_practice(self, hands: int = 0) -> Drill:
        table = tables.in_force(self.school, self.trainee, guided=self.guided)
        heading = self._heading(Mode.PRACTICE, source_of(table.path))
        return self._drill(heading, self._context(FREE_PRACTICE, table.rules), FreePractice(hands))

    def speed_practice(self, name: str) -> Drill:
        if name not in speed.PLANS:
            raise not_one_of(name, speed.PLANS)
        table = tables.in_force(self.school, self.trainee, guided=self.guided)
        heading = replace(self._heading(Mode.PRACTICE, source_of(table.path)), plan=Source(name, shipped=True))
        return self._drill(heading, self._context(speed.PLANS[name], table.rules), FreePractice())

    def review(self, hands: int = 0) -> Drill:
        store, table = self.school.store, tables.in_force(self.school, self.trainee, guided=self.guided)
        skills = skills_to_review(self.school, self.trainee, table.rules)
        quiz_is_due = any(skill.kind == kinds.CHOICE.name for skill in skills)
        quizzes = figures.quizzes(store, self.trainee) if quiz_is_due else []
        context = self._context(REVIEW, table.rules, figures.standings(store, self.trainee))
        heading = self._heading(Mode.REVIEW, source_of(table.path))
        return self._drill(heading, context, Review.start(skills, quizzes, context, hands))

    def lesson(self, lesson: PlanFile, hands: int = 0, resume: bool = False) -> Drill:
        store, source, rules = self.school.store, source_of(lesson.path), lesson.table.rules
        run, past = figures.open_run(store, self.trainee, source.name, lesson.plan, rules) if resume else ("", [])
        context = self._context(lesson.plan, rules, figures.standings(store, self.trainee))
        heading = replace(self._heading(Mode.LESSON, source_of(lesson.table.path)), plan=source, run=run)
        if run and (stopped := states.bookmark(store, self.trainee, run)):
            drill, policy, state = stopped
            return self._drill(
                heading, context, policy.carried_on(hands), state.carried_on(drill, lesson.plan.has_a_table)
            )
        return self._drill(heading, context, Lesson.start(lesson.plan, rules, hands, past))

    def exam(
        self, exam: PlanFile, examiner: str = "", extra_time: Fraction = Fraction(0), admitted: bool = False
    ) -> Drill:
        """Make an exam. For someone `admitted` to a sitting, the exam's limits have been looked at already."""
        heading, source = self._heading(Mode.EXAM, source_of(exam.table.path)), source_of(exam.path)
        examiner = examiner_name(examiner)
        heading = replace(heading, plan=source, examiner=examiner, extra_time=extra_time, other_rules=exam.other_rules)
        if not admitted:
            exam_limits.require_allowed(self.school, self.trainee, exam, heading)
        return self._drill(heading, self._context(exam.plan, exam.table.rules.without_trade_names), Exam())

    def retry(self, ended: Drill) -> Drill:
        """Make a drill that asks the misses of a finished drill again."""
        assert ended.summary, "the drill is over"
        misses = [answer.question for answer in ended.summary.misses[-MISSES_KEPT:]]
        heading = replace(self._heading(Mode.RETRY, ended.heading.rules), seed=None)
        return self._drill(heading, self._context(RETRY, ended.rules), Retry(misses))

    def _heading(self, mode: Mode, rules: Source) -> Heading:
        built_in, now = Source(mode.value, shipped=True), stamp(self.school.clock.now())
        return Heading(trainees.new_id(), mode, self.front_end, built_in, rules, now, self.seed)

    def _context(self, plan: Plan, rules: Ruleset, standings: Standings | None = None) -> Context:
        rng = self.rng or (SystemRandom() if self.seed is None else Random(self.seed))
        if plan not in (REVIEW, RETRY) and not plan.needs_remedies:
            rules = rules.without_usual_remedies  # so that the paper stays in the oldest format that can hold it
        return Context(plan, rules, rng, standings or {})

    def _drill(self, heading: Heading, context: Context, policy: Policy, state: DrillState | None = None) -> Drill:
        store, clock = self.school.store_to_write(), self.school.clock
        self.school.settle_exams()
        require_no_exam(self.school, self.trainee)
        blank = Paper(format_of(context.plan, context.rules), self.trainee, heading, context.plan, context.rules)
        log = DrillLog(store, blank, holds=not self.stored, on_begin=self._before_begin)
        timed_by = WallClock(clock) if self.stored else clock
        return Drill(blank, policy, log, timed_by, context.rng, context.standings, state, self._keep_place)

    def _keep_place(self, stopped: Drill) -> None:
        """Store the state of a lesson that was kept in memory, so that it can go on at the same hand."""
        if stopped.heading.mode is Mode.LESSON and not self.stored:
            with self.school.store.writing(stopped.trainee.identity):
                states.save(self.school.store, StoredDrill(stopped))

    def _before_begin(self, paper: Paper) -> None:
        """Refuse during an exam, and close older drills. Runs in the transaction that puts a new drill on record."""
        require_no_exam(self.school, paper.trainee)
        close_older_drills(self.school, paper)
        if self.guided:
            tables.keep(self.school, paper.trainee, paper.rules)


def examiner_name(typed: str) -> str:
    return clean_name(typed, _("The examiner's name")) if typed.strip() else ""
