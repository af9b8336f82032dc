"""Exams that a house keeps for sittings, or lets be taken only so often."""

from trainer.app import audit_log
from trainer.app.refusals import Conflict, NotFound
from trainer.app.school import School
from trainer.base.dates import shown_date
from trainer.base.errors import quoted, require
from trainer.base.language import _, as_written, ngettext, translated
from trainer.catalogue.loaded import PlanFile
from trainer.catalogue.own_exams import own_exams
from trainer.records.log import attempts
from trainer.records.school import sittings
from trainer.records.school.audit_log import Action
from trainer.training.paper import Heading, Trainee
from trainer.training.results.editions import Edition, OwnExam
from trainer.training.results.retakes import ExamLimits, barred

MOST_TRIES, LONGEST_WAIT_DAYS = 100, 365


def of_every_exam(school: School) -> list[tuple[OwnExam, ExamLimits]]:
    limits = sittings.exam_limits(school.store)
    return [(exam, limits.get(name, ExamLimits())) for name, exam in own_exams(school.catalogue).items()]


def of_exam(school: School, name: str) -> ExamLimits:
    return sittings.exam_limits(school.store).get(name, ExamLimits())


def set_limits(school: School, name: str, limits: ExamLimits) -> None:
    exam = own_exams(school.catalogue).get(name)
    if exam is None:
        raise NotFound(_("There is no exam called {name}.").format(name=quoted(name)))
    require(limits.most_tries <= MOST_TRIES, _("The most tries that can be set is {most}.").format(most=MOST_TRIES))
    require(limits.wait_days <= LONGEST_WAIT_DAYS, _("The longest wait is {most} days.").format(most=LONGEST_WAIT_DAYS))
    with school.store.writing():
        sittings.set_exam_limits(school.store, name, limits)
        with as_written():
            audit_log.note(school, Action.LIMITED, exam.title, " ".join(in_words(limits)))


def in_words(limits: ExamLimits) -> list[str]:
    said = [_("Only in a sitting.")] if limits.sittings_only else []
    if tries := limits.most_tries:
        said.append(ngettext("{number} try at most.", "{number} tries at most.", tries).format(number=tries))
    if days := limits.wait_days:
        said.append(ngettext("{number} day between tries.", "{number} days between tries.", days).format(number=days))
    return said


def require_allowed(school: School, trainee: Trainee, plan_file: PlanFile, heading: Heading) -> None:
    """Enforce the house's limits, on a renamed copy too. In a terminal, naming an examiner stands for a sitting."""
    for name, limits in sittings.exam_limits(school.store).items():
        exam = own_exams(school.catalogue).get(name)
        if exam is None or not (name == heading.plan.name or exam.counts(plan_file.edition)):
            continue
        if limits.sittings_only and not heading.examiner:
            only = _("“{exam}” is taken only in a sitting, with an examiner. Ask your instructor.")
            raise Conflict(only.format(exam=translated(exam.title)))
        if not heading.rehearsal and (why := why_barred(school, trainee, name)):
            refusal = _("You cannot take “{exam}” now. {reason} Ask your instructor.")
            raise Conflict(refusal.format(exam=translated(exam.title), reason=why))


def is_limited(school: School, name: str, edition: Edition) -> bool:
    """Whether the house decides who takes this exam, or how often."""
    exams = own_exams(school.catalogue)
    limited = [each for each, limits in sittings.exam_limits(school.store).items() if limits != ExamLimits()]
    return any(each == name or (each in exams and exams[each].counts(edition)) for each in limited)


def why_barred(school: School, trainee: Trainee, name: str) -> str:
    """Explain why a trainee may not take an exam again, or return "" if they may."""
    limits, exam = sittings.exam_limits(school.store).get(name), own_exams(school.catalogue).get(name)
    if not (limits and exam):
        return ""
    every = attempts.of_trainee(school.store, trainee)
    taken = [each for each in every if each.heading.plan.name == name or exam.counts(each.edition)]
    bar = barred(limits, taken, school.today)
    if bar is None:
        return ""
    if bar.until:
        return _("The next try is allowed from {day}.").format(day=shown_date(bar.until))
    return ngettext(
        "{number} try is used, and no more are allowed.", "{number} tries are used, and no more are allowed.", bar.tries
    ).format(number=bar.tries)
