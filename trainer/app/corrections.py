"""Correcting who is on record."""

from trainer.app.school import School
from trainer.records import deleting, renaming, trainees
from trainer.training.paper import Trainee


def holdings(school: School, trainee: Trainee) -> trainees.Holdings:
    return trainees.holdings(school.store, trainee)


def rename(school: School, trainee: Trainee, to: Trainee) -> None:
    renaming.rename(school.store, trainee, to, school.clock.now())


def merge(school: School, double: Trainee, kept: Trainee) -> None:
    renaming.merge(school.store, double, kept, school.clock.now())


def delete(school: School, trainee: Trainee) -> None:
    deleting.delete(school.store, trainee, school.clock.now())
