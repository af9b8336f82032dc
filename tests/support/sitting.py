"""Running real drills in this process, through the application layer, on a clock that the test moves."""

from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

from tests.support import oracle
from trainer.app.course.drills import Starter
from trainer.app.play import events
from trainer.app.school import School, Settings
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind
from trainer.records.log import figures, papers
from trainer.records.opening import open_sqlite
from trainer.training.drills.policy import Teaching
from trainer.training.paper import Trainee, stamp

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


def scratch_store():
    """In memory, as its folder is never made."""
    return open_sqlite(Path(__file__).with_name("no-such-folder"))


def rules(name="standard"):
    return CATALOGUE.table(str(name)).rules


@cache
def load(name, kind, table="standard", override=False):
    return CATALOGUE.plan(str(name), kind, CATALOGUE.table(str(table)), override)


def starter(table="standard", cards=0, store=None, clock=None, trainee=MEI, seed=None, rng=None):
    """`cards` seeds the dealing without marking the drill as seeded."""
    school = School(Settings(rules=str(table)), clock or Clock(), CATALOGUE, store or scratch_store())
    return Starter(school, trainee, "json", seed, rng=rng or Random(cards))


def practice(hands, table="standard", **options):
    return starter(table, **options).free_practice(hands)


def review(table="standard", **options):
    return starter(table, **options).review()


def lesson(name, table="standard", hands=0, resume=False, **options):
    return starter(table, **options).lesson(load(name, FileKind.LESSON, table), hands, resume)


def exam(name, table="standard", override=False, examiner="", extra_time=Fraction(0), **options):
    return starter(table, **options).exam(load(name, FileKind.EXAM, table, override), examiner, extra_time)


def paper_of(drill, store):
    return papers.read_paper(store, drill.heading.id)


def standings_in(store, trainee=MEI):
    return figures.mastery(store, trainee)[0]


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
