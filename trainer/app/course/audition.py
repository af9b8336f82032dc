"""A trainee's audition date, and how ready they are."""

from datetime import date

from trainer.app.course import course, days_work, standing
from trainer.app.course.progress import progress_of
from trainer.app.course.review import skills_to_review
from trainer.app.school import School
from trainer.base.dates import read_date, shown_date
from trainer.base.errors import require
from trainer.base.language import _
from trainer.base.words import fold
from trainer.records.school import trainees
from trainer.training.paper import Trainee
from trainer.training.record.readiness import Readiness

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
    progress, place = progress_of(school, trainee, guided=guided), course.position(school, trainee)
    final, to_review = place.final, skills_to_review(school, trainee, progress.rules)
    return Readiness(
        date_of(school, trainee),
        school.today,
        [unit for unit in place.units if unit.name not in place.passed and unit != final],
        len(progress.weak),
        len(to_review),
        final,
        standing.latest_attempt(school, trainee, final.name) if final else None,
        days_work.for_today(school, trainee, place, to_review),
    )
