"""Long records, made by playing real drills and filing copies of them under new ids and dates."""

from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from itertools import cycle
from random import Random

from tests.support import sitting
from trainer.records.log import cache as figures_cache
from trainer.records.log import papers
from trainer.records.opening import open_sqlite
from trainer.records.school import trainees
from trainer.training.paper import moment_of, stamp

DRILLS_A_DAY = 8


@cache
def _course():
    rng, played = Random(1), []
    for unit in sitting.CATALOGUE.course.units:
        store = sitting.scratch_store()
        drill = (sitting.exam if unit.is_exam else sitting.lesson)(unit.name, store=store)
        sitting.play(drill, lambda question, number: rng.random() < 0.03, ms=2000)
        played.append((sitting.paper_of(drill, store), drill.summary.result.why_failed if unit.is_exam else ()))
    return played


def _moved(paper, start):
    def move(text):
        return stamp(moment_of(text) + (start - sitting.MORNING))

    return replace(
        paper,
        heading=replace(paper.heading, id=trainees.new_id(), started=move(paper.heading.started)),
        answers=tuple(replace(answer, at=move(answer.at)) for answer in paper.answers),
        ending=replace(paper.ending, at=move(paper.ending.at)),
    )


def fill(folder, names, answers_each):
    """Each trainee goes round the whole course until they have given so many answers, ending about today."""
    mean = sum(len(paper.answers) for paper, _why in _course()) / len(_course())
    first = datetime.now().astimezone() - timedelta(days=answers_each / mean / DRILLS_A_DAY + 3)
    with closing(open_sqlite(folder, create=True)) as store, store.writing():
        for name in names:
            trainee, given = trainees.enrol(store, trainees.newcomer(name, "", first)), 0
            for number, (model, why_failed) in enumerate(cycle(_course())):
                if given >= answers_each:
                    break
                paper = _moved(replace(model, trainee=trainee), first + timedelta(days=number / DRILLS_A_DAY))
                papers.add_snapshots(store, paper)
                drill = papers.add_drill(store, paper, trainee.id, here=True)
                rows = [(drill, seq, *papers.answer_row(answer)) for seq, answer in enumerate(paper.answers)]
                store.load("answers", papers.ANSWER_COLUMNS, rows)
                papers.add_ending(store, drill, paper.ending, why_failed)
                given += len(paper.answers)
            figures_cache.rebuild(store, trainee.identity)
    return folder
