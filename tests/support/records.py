"""Putting drills on record, through the real drill and the real log."""

import io
from datetime import timedelta

from tests.support import sitting
from tests.support.sitting import MEI, MORNING, Clock
from trainer.app.school import School, Settings
from trainer.app.transfer.exporting import export_records
from trainer.records.log import figures
from trainer.records.school import trainees
from trainer.records.transfer.exports import ExportReader
from trainer.records.transfer.merging import import_papers
from trainer.records.transfer.remarking import marked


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
    return "".join(export_records(School(Settings(), store=store), trainees.everyone(store))).encode()


def reader_of(data):
    return ExportReader(io.BufferedReader(io.BytesIO(data)))


def imported(store, data, undelete=False, confirmed=False):
    reader = reader_of(data)
    return import_papers(
        store, marked(reader.papers()), lambda trainee: undelete, reader.extras, lambda concerns: confirmed
    )


def contents(store):
    """Everything that a report could show, without the local ids."""
    return [
        (str(trainee), figures.lessons_passed(store, trainee), *figures.record(store, trainee)[1:])
        for trainee in trainees.everyone(store)
    ]
