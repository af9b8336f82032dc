"""The language that each person has chosen."""

from trainer.app.school import School
from trainer.base.errors import quoted, require
from trainer.base.language import LANGUAGES, HouseWords, Reader, _, switch_to
from trainer.catalogue.texts import house_words
from trainer.records.school import instructors, trainees
from trainer.records.school.instructors import Instructor
from trainer.training.paper import Trainee


def reader_at(school: School, code: str) -> Reader:
    return Reader(code, lambda: words_of(school))


def words_of(school: School) -> HouseWords:
    return house_words(school.catalogue)


def chosen_by(school: School, trainee: Trainee) -> str | None:
    return known(trainees.language(school.store, trainee))


def known(code: str) -> str | None:
    return code if code in LANGUAGES else None


def choose(school: School, person: Trainee | Instructor | None, code: str) -> None:
    """Switch language at once, and keep the choice for this person on every device."""
    require(known(code), _("There is no language {code}.").format(code=quoted(code)))
    if isinstance(person, Instructor):
        with school.store.writing():
            instructors.choose_language(school.store, person, code)
    elif person:
        trainees.choose_language(school.store_to_write(), person, code)
    switch_to(code)
