"""A trainee's work for today."""

from collections.abc import Collection
from datetime import date, datetime, time

from trainer.app.course import standing
from trainer.app.course.course import CoursePosition
from trainer.app.school import School
from trainer.base.errors import require
from trainer.base.language import _
from trainer.base.words import tidy
from trainer.questions.model.question import Skill
from trainer.records.log import folding, today
from trainer.records.school import trainees
from trainer.training.paper import Trainee
from trainer.training.record import daily
from trainer.training.record.daily import DaysWork, Task
from trainer.training.record.progress import Unit
from trainer.training.record.readiness import exam_lack


def for_today(school: School, trainee: Trainee, place: CoursePosition, to_review: Collection[Skill]) -> DaysWork:
    store, now = school.store, school.clock.now()
    day = date.fromordinal(folding.study_day(store, trainee.identity).going_on_at(now).day)
    since = datetime.combine(day, time(), now.tzinfo)
    spells, passed_before = today.by_plan(store, trainee, since), today.passed_before(store, trainee, since)

    def task(unit: Unit) -> Task:
        spell = spells.get(unit.name)
        done = spell is not None and (spell.finished if unit.is_exam else spell.passed)
        return Task(unit, school.catalogue.minutes_of(place.units[unit]), spell.ms // 60_000 if spell else 0, done)

    to_pass = [unit for unit in place.units if unit.name not in place.passed and unit != place.final]
    passed_today = {name for name, spell in spells.items() if spell.passed} - passed_before
    ticked = [unit for unit in place.units if unit.name in passed_today and unit not in (*to_pass, place.final)]
    units = list(map(task, ticked + to_pass))

    due = set(to_review) - today.skills_asked_on(store, trainee, day.toordinal())
    tasks = daily.review_task(len(due), today.skills_reviewed(store, trainee, since))
    audition = trainees.audition(store, trainee)
    days_left = (audition - school.today).days if audition and audition >= school.today else None
    chosen = trainees.minutes_a_day(store, trainee) or daily.USUAL_MINUTES
    share = chosen - sum(each.minutes for each in tasks) if days_left is None else daily.even_share(units, days_left)
    tasks += daily.fitted(units, share)
    if place.final and (not units or days_left in (0, 1)):
        last = task(place.final)
        latest = standing.latest_attempt(school, trainee, place.final.name)
        tasks += [last] if last.done or exam_lack(latest, school.today) else []
    return DaysWork(tasks, chosen, days_left, daily.streak(today.days_practised(store, trainee), day))


def set_minutes(school: School, trainee: Trainee, typed: str) -> None:
    minutes = tidy(typed)
    is_number = minutes.isascii() and minutes.isdigit() and len(minutes) < 4
    wanted = _("Give from 5 to {most} minutes a day.").format(most=daily.MOST_MINUTES)
    require(is_number and 5 <= int(minutes) <= daily.MOST_MINUTES, wanted)
    trainees.set_minutes_a_day(school.store_to_write(), trainee, int(minutes))
