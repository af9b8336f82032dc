"""Running the real drill in this process, on a clock that the test moves."""

from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

from tests.support import oracle
from trainer.catalogue.catalogue import Catalogue, source_of
from trainer.catalogue.shelf import Sort
from trainer.records import trainees
from trainer.training.drill import Drill
from trainer.training.exam import Exam
from trainer.training.lesson import Lesson
from trainer.training.paper import PAPER_FORMAT, Heading, Mode, Paper, Source, Trainee, stamp
from trainer.training.policy import Teaching
from trainer.training.practice import FREE_PRACTICE, FreePractice
from trainer.ui import events

MORNING = datetime(2026, 3, 2, 9, 0, tzinfo=UTC)
MEI = Trainee("00000000000000a1", "Mei", stamp(MORNING))
CATALOGUE = Catalogue()


class Clock:
    def __init__(self, start=MORNING):
        self.start, self.passed = start, 0

    def ms(self):
        return self.passed

    def now(self):
        return self.start + timedelta(milliseconds=self.passed)


class Notebook:
    """A log in memory."""

    def __init__(self):
        self.paper, self.answers, self.ending = None, [], None

    def begin(self, paper):
        self.paper = paper

    def add(self, answer):
        self.answers.append(answer)

    def end(self, ending):
        self.ending = ending


def rules(name="standard"):
    return CATALOGUE.table(str(name)).rules


@cache
def load(name, sort, table="standard"):
    return CATALOGUE.plan(str(name), sort, CATALOGUE.table(str(table)))


def drill_of(mode, plan, table, policy, log=None, clock=None, trainee=MEI, name="test", **conditions):
    clock = clock or Clock()
    heading = Heading(
        trainees.new_id(), mode, "json", Source(name, True), source_of(table.path), stamp(clock.now()), **conditions
    )
    drill = Drill(Paper(PAPER_FORMAT, trainee, heading, plan, table.rules), policy, log or Notebook(), clock)
    drill.clock = clock
    return drill


def practice(hands, table="standard", cards=0, **options):
    """`cards` seeds the dealing without marking the drill as seeded."""
    found = CATALOGUE.table(str(table))
    return drill_of(Mode.PRACTICE, FREE_PRACTICE, found, FreePractice(found.rules, Random(cards), hands), **options)


def lesson(name, table="standard", cards=0, standings=None, hands=0, past=(), **options):
    loaded = load(name, Sort.LESSON, table)
    policy = Lesson(loaded.plan, loaded.table.rules, {} if standings is None else standings, Random(cards), hands, past)
    return drill_of(Mode.LESSON, loaded.plan, loaded.table, policy, name=source_of(loaded.path).name, **options)


def exam(name, table="standard", cards=0, **options):
    loaded = load(name, Sort.EXAM, table)
    policy = Exam(loaded.plan, loaded.table.rules, Random(cards))
    return drill_of(Mode.EXAM, loaded.plan, loaded.table, policy, name=source_of(loaded.path).name, **options)


def turns(drill):
    """Each question as a program sees it. The caller answers it before taking the next."""
    while turn := drill.advance():
        if not isinstance(turn, Teaching):
            yield events.question(drill)


def right(drill, question):
    if question["kind"] == "choice":
        return drill.question.quiz.answer
    return oracle.answer(question, drill.heading.rules.name)


def wrong(drill, question):
    if question["kind"] == "choice":
        return drill.question.quiz.wrong[0]
    return oracle.wrong(question, drill.heading.rules.name)


def play(drill, misses=lambda question, number: False, ms=1000, most=None):
    """Answers rightly, except where `misses` says not to. Gives the questions with their feedback."""
    played = []
    for number, question in enumerate(turns(drill)):
        if number == most:
            drill.stop()
            break
        drill.clock.passed += ms
        played.append((question, drill.answer((wrong if misses(question, number) else right)(drill, question))))
    return played
