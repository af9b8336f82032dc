"""Writing records as an export."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from pathlib import Path

from trainer.app.school import School
from trainer.catalogue.index import name_of
from trainer.records.log import papers
from trainer.records.school import certificates, trainees
from trainer.records.transfer.copying import Meter as Meter
from trainer.records.transfer.exports import EXPORT_FORMAT, Extras, Preferences, export_lines
from trainer.records.transfer.extras import extras_of, with_files
from trainer.training.paper import Mode, Paper, Trainee, is_real_pass


def unmetered(done: int, whole: int) -> None:
    pass


def export_all(school: School, meter: Meter = unmetered) -> Iterator[str]:
    """Export every trainee and paper, with the keys, certificates and deletions."""
    return export_records(school, trainees.everyone(school.store), meter, extras_of(school.store))


def export_records(
    school: School,
    people: Sequence[Trainee],
    meter: Meter = unmetered,
    extras: Extras | None = None,
    leave_out: Callable[[Paper], bool] = lambda paper: False,
) -> Iterator[str]:
    """Export these trainees' papers. A running exam goes without its answers; a revoked pass, with its revocation."""
    store = school.store
    drills = [drill for trainee in people for drill in papers.drills_of(store, trainee)]
    extras = extras or Extras(revocations=[each for each in certificates.revocations(store) if each.revoked in drills])
    extras = with_files(store, extras, people)
    kept = (each for each in _encoded(school, drills, meter) if not leave_out(each[0]))
    return export_lines(kept, max((papers.latest_format(store, each) for each in people), default=1), extras)


def export_drills(school: School, drills: Sequence[str]) -> str:
    """Export just these drills, in a time that does not grow with the rest of the record."""
    return "".join(export_lines(_encoded(school, drills), EXPORT_FORMAT, Extras()))


def _encoded(school: School, drills: Sequence[str], meter: Meter = unmetered) -> Iterable[tuple[Paper, list[str]]]:
    store = school.store
    for done, drill in enumerate(drills):
        meter(done, len(drills))
        is_running = papers.is_running(store, drill)
        paper, answers = papers.read_encoded(store, drill)
        if is_running:
            paper, answers = replace(paper, ending=None), []
        yield replace(paper, trainee=trainees.as_exported(store, paper.trainee)), answers


def export_for_trainee(school: School, trainee: Trainee) -> Iterator[str]:
    """Export a trainee's papers, except unpassed house quiz exams, since a paper holds every answer to its quiz."""

    def gives_away(paper: Paper) -> bool:
        house_exam = paper.heading.mode is Mode.EXAM and not paper.heading.plan.shipped
        has_quiz = any(step.topic.quiz for step in paper.plan.steps)
        return house_exam and has_quiz and not is_real_pass(paper.heading, paper.ending)

    extras = Extras(
        revocations=certificates.revocations_of(school.store, trainee), preferences=_chosen_by(school, trainee)
    )
    return export_records(school, [trainee], extras=extras, leave_out=gives_away)


def _chosen_by(school: School, trainee: Trainee) -> list[Preferences]:
    store = school.store
    chosen = Preferences(
        str(trainees.audition(store, trainee) or ""),
        trainees.minutes_a_day(store, trainee),
        name_of(Path(table)) if (table := trainees.chosen_table(store, trainee)) else "",
        trainees.player_right(store, trainee),
    )
    return [chosen] if any(astuple(chosen)) else []
