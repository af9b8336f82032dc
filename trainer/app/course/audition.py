"""A trainee's audition date, and how ready they are."""

from datetime import date

from trainer.app.course.progress import progress_of
from trainer.app.school import School
from trainer.base.dates import read_date, shown_date
from trainer.base.errors import require
from trainer.base.language import _
from trainer.base.words import fold
from trainer.catalogue.own_exams import own_exams
from trainer.records.school import trainees
from trainer.training.paper import Trainee
from trainer.training.readiness import Readiness

_MOST_DAYS_AHEAD = 730


def set_date(school: School, trainee: Trainee, typed: str) -> None:
    day = None if fold(typed) in ("", "none") else read_date(typed)
    if day:
        require(day >= school.today, _("{day} is in the past.").format(day=shown_date(day)))
        too_far = _("{day} is over two years away.")
        require((day - school.today).days <= _MOST_DAYS_AHEAD, too_far.format(day=shown_date(day)))
    trainees.set_audition(school.store_to_write(), trainee, day)


def date_of(school: School, trainee: Trainee) -> date | None:
    return trainees.audition(school.store, trainee)


def readiness(school: School, trainee: Trainee, *, guided: bool) -> Readiness:
    progress = progress_of(school, trainee, guided=guided)
    final = next((unit for unit in reversed(progress.course) if unit.is_exam), None)
    exam = final and own_exams(school.catalogue).get(final.name)
    real = [each for each in progress.record.attempts if each.is_settled]
    to_pass = [unit for unit in progress.course if unit.name not in progress.passed and unit != final]
    latest = next((each for each in reversed(real) if exam and exam.counts(each.edition)), None)
    day, weak = date_of(school, trainee), len(progress.weak)
    return Readiness(day, school.today, to_pass, weak, progress.to_review, final, latest)
