"""Which table a trainee deals at.

A `guided` trainee chooses from menus, on the home screen or in a browser. A command that names a file is not guided.
"""

from pathlib import Path
from typing import NamedTuple

from trainer.app.course import assigned
from trainer.app.refusals import NotFound
from trainer.app.school import School
from trainer.base.errors import TrainerError, quoted
from trainer.base.language import _
from trainer.base.words import UNPRINTABLE
from trainer.catalogue.index import FileKind, is_shipped, is_uploaded, name_of
from trainer.catalogue.loaded import RulesFile
from trainer.game.rules import Ruleset
from trainer.records.school import trainees
from trainer.training.paper import Trainee


class TableUnusable(TrainerError):
    """The file of the table that a trainee chose is gone, or has a fault."""


class OfferedTable(NamedTuple):
    name: str
    title: str
    about: str
    path: Path


def for_course(school: School, trainee: Trainee) -> RulesFile:
    """Find the table that the course is dealt at, and so judged by, in every front end and report."""
    if school.settings.rules:
        return in_force(school, guided=True)
    named = assigned.table_of(school, trainee) or assigned.course_of(school, trainee).table
    return named or in_force(school, trainee, guided=True)


def on_offer(school: School, trainee: Trainee) -> list[OfferedTable]:
    catalogue, withheld = school.catalogue, assigned.withheld_from(school, trainee)
    paths = [path for path in catalogue.on_offer(FileKind.RULESET) if path not in withheld]
    paths.sort(key=lambda path: name_of(path) != "standard")
    return [OfferedTable(name_of(path), catalogue.title_of(path), catalogue.about(path), path) for path in paths]


def offered_as(school: School, trainee: Trainee, name: str) -> OfferedTable:
    for table in on_offer(school, trainee):
        if table.name == name:
            return table
    raise NotFound(_("There is no table called {name}.").format(name=quoted(name)))


def choose(school: School, trainee: Trainee, path: Path) -> None:
    school.catalogue.table_at(path)  # a table with a fault cannot be chosen
    where = str(path.resolve())
    chosen = name_of(path) if is_shipped(path) or is_uploaded(path) or UNPRINTABLE.search(where) else where
    trainees.choose_table(school.store_to_write(), trainee, chosen)


def keep(school: School, trainee: Trainee, drilled_at: Ruleset) -> None:
    """Make the house's first table the trainee's own, once they have drilled at it."""
    first = None if school.settings.rules else _house_first(school)
    if first and first.rules is drilled_at and not trainees.chosen_table(school.store, trainee):
        choose(school, trainee, first.path)


def in_force(school: School, trainee: Trainee | None = None, *, guided: bool) -> RulesFile:
    """Find the table: --rules, else the trainee's choice, their class's, the house's first if guided, or the usual."""
    catalogue = school.catalogue
    if school.settings.rules:
        return catalogue.table(school.settings.rules)
    if trainee and (chosen := trainees.chosen_table(school.store, trainee)):
        try:
            return catalogue.table(chosen if Path(chosen).is_file() else Path(chosen).stem)
        except TrainerError as error:
            advice = _("That is {name}'s table. Choose another on the home screen, or use --rules.")
            raise TableUnusable(f"{error}\n{advice.format(name=trainee.name)}") from None
    return assigned.table_of(school, trainee) or (_house_first(school) if guided else None) or catalogue.usual_table


def _house_first(school: School) -> RulesFile | None:
    """Find the house's first table, which takes the place of ours unless its course names one."""
    catalogue = school.catalogue
    if not catalogue.index.house or catalogue.course.table:
        return None
    return next(catalogue.house_tables(), None)


def is_settled(school: School, trainee: Trainee) -> bool:
    """Whether the house or the class has chosen the trainee's table."""
    return bool(school.settings.rules or assigned.table_of(school, trainee))


def player_right(school: School, trainee: Trainee) -> bool:
    """Whether the trainee has Player's cards on their right."""
    return trainees.player_right(school.store, trainee)


def set_player_right(school: School, trainee: Trainee, right: bool) -> None:
    trainees.set_player_right(school.store_to_write(), trainee, right)
