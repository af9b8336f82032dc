"""The units of the course that a trainee need not take, because an exam has shown that they know them."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from trainer.app.course import assigned
from trainer.app.school import School
from trainer.base.errors import TrainerError
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind
from trainer.catalogue.own_exams import own_exams
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.model.question import Skill
from trainer.records.db.store import Store
from trainer.records.log import attempts, figures, papers
from trainer.training.paper import Trainee
from trainer.training.results.attempts import Attempt
from trainer.training.results.editions import OwnExam
from trainer.training.results.marking import mark_exam


def credited_to(school: School, trainee: Trainee) -> set[str]:
    """Name the units that any of a trainee's attempts credits."""
    return credited_by(school, trainee, attempts.of_trainee(school.store, trainee))


def credited_by(school: School, trainee: Trainee, taken: Sequence[Attempt]) -> set[str]:
    settled = [each for each in taken if _stands(each)]
    exams = own_exams(school.catalogue, assigned.withheld_from(school, trainee)).values() if settled else ()
    pairs = ((exam, each) for exam in exams for each in settled if exam.credits and exam.counts(each.edition))
    return {unit for exam, each in pairs for unit in _credited(school.store, exam, each)}


def sent_back_to(school: School, trainee: Trainee, placement: str) -> set[str] | None:
    """Name the lessons of the sections that were failed in the latest go at a placement. None if it has had none."""
    taken = [each for each in attempts.of_trainee(school.store, trainee) if each.placement and _stands(each)]
    exam = own_exams(school.catalogue).get(placement) if taken else None
    if exam is None:
        return None
    finished = [each for each in taken if each.was_finished and each.edition.exam == exam.edition]
    if not finished:
        return None
    results = _section_results(school.store, finished[-1].heading.id)
    return {each.unit for each in exam.credits if each.section is not None and results.get(each.section) is False}


def unmet_skills(school: School, trainee: Trainee, rules: Ruleset, met: Collection[Skill]) -> set[Skill]:
    """Find the skills of credited lessons that have never been asked, so that review can ask them."""
    lessons = credited_to(school, trainee)
    skipped = lessons and lessons - figures.lessons_passed(school.store, trainee)
    return {skill for name in skipped for skill in _skills_of(school.catalogue, name, rules) if skill not in met}


def _stands(attempt: Attempt) -> bool:
    return attempt.is_settled and not attempt.revoked


def _credited(store: Store, exam: OwnExam, attempt: Attempt) -> set[str]:
    """A pass gives the exam's own credits. A unit that sections name takes a pass of each, and not a skip."""
    is_earlier = attempt.edition.exam != exam.edition
    of_the_whole = [each for each in exam.credits if each.section is None and (is_earlier or not each.earlier_only)]
    by_section = [] if is_earlier else [each for each in exam.credits if each.section is not None]
    results = _section_results(store, attempt.heading.id) if by_section else {}
    passed = {place for place, is_passed in results.items() if is_passed}
    earned = {each.unit for each in by_section} - {each.unit for each in by_section if each.section not in passed}
    return earned | {each.unit for each in of_the_whole if attempt.real_pass}


@lru_cache(maxsize=1024)
def _section_results(store: Store, attempt: str) -> Mapping[int, bool]:
    """Say whether each section that was not skipped was passed, by its place."""
    sections = mark_exam(papers.read_paper(store, attempt)).sections
    return {place: part.passed for place, part in enumerate(sections) if not part.skipped}


@lru_cache(maxsize=256)
def _skills_of(catalogue: Catalogue, lesson: str, rules: Ruleset) -> frozenset[Skill]:
    """A quiz's questions are left out, since review asks only those that a trainee has met."""
    with suppress(TrainerError):
        steps = catalogue.unchecked_plan(catalogue.index.find(lesson, FileKind.LESSON), catalogue.standard).plan.steps
        topics = [step.topic for step in steps if not step.topic.quiz]
        return frozenset(skill for topic in topics for skill in kinds.targets_by_skill(rules, topic))
    return frozenset()
