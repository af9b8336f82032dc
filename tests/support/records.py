"""Putting drills on record, through the real drill and the real log."""

import io
from datetime import timedelta

from tests.support import sitting
from tests.support.sitting import MEI, MORNING, Clock
from trainer.records import figures, papers, trainees
from trainer.records.exports import ExportReader, export_lines
from trainer.records.merging import import_papers


def person(name, staff="", day=0):
    return trainees.newcomer(name, staff, MORNING + timedelta(days=day))


def into(store, trainee=MEI, day=0):
    """Options for a drill that is logged in this store."""
    return {"store": store, "trainee": trainee, "clock": Clock(MORNING + timedelta(days=day))}


def practised(store, trainee=MEI, day=0, hands=2, **how):
    drill = sitting.practice(hands, cards=day, **into(store, trainee, day))
    sitting.play(drill, **how)
    return drill


def examined(store, name="quick-check", trainee=MEI, day=0, table="standard", **how):
    drill = sitting.exam(name, table, cards=day, examiner="Ana Silva", **into(store, trainee, day))
    sitting.play(drill, **how)
    return drill


def exported(store):
    drills = [drill for trainee in trainees.everyone(store) for drill in papers.drills_of(store, trainee)]
    return "".join(export_lines(papers.read_paper(store, drill) for drill in drills)).encode()


def reader_of(data):
    return ExportReader(io.BufferedReader(io.BytesIO(data)))


def imported(store, data, undelete=False):
    return import_papers(store, reader_of(data).papers(), lambda trainee: undelete)


def contents(store):
    """Everything that a report could show, without the local ids."""
    records = [figures.record(store, trainee) for trainee in trainees.everyone(store)]
    return [
        (str(each.trainee), each.standings, each.due, each.days, each.mistakes, each.passed, each.attempts)
        for each in records
    ]
