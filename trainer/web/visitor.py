"""Who is asking, and the school that their request works with."""

from collections.abc import Callable
from contextlib import ExitStack
from threading import BoundedSemaphore

from flask import Flask, current_app, g, request

from trainer.app import languages
from trainer.app.access import accounts, instructors
from trainer.app.access.accounts import SignedIn
from trainer.app.access.instructors import Instructor
from trainer.app.course.open_drills import require_no_exam
from trainer.app.play.stored_drills import StoredDrills
from trainer.app.school import School, SchoolPool
from trainer.base.language import switch_to
from trainer.training.paper import Trainee
from trainer.web import guards

_AT_ONCE = 8
"""Requests that work with the records at one time, each on a connection of its own."""


def install(application: Flask, schools: SchoolPool) -> None:
    application.config.update(SCHOOLS=schools, TURNS=BoundedSemaphore(_AT_ONCE))
    application.teardown_request(_give_back)


def school() -> School:
    if "school" not in g:
        with ExitStack() as borrowed:
            borrowed.enter_context(current_app.config["TURNS"])
            g.school = borrowed.enter_context(current_app.config["SCHOOLS"].school())
            g.borrowed = borrowed.pop_all()
        if "instructor" in g:
            g.school.actor, g.school.only_looks = instructors.actor_of(g.instructor), g.instructor.auditor
    lent: School = g.school
    return lent


def give_back_school() -> None:
    g.pop("school", None)
    g.pop("borrowed", ExitStack()).close()


def is_program() -> bool:
    """A proxy may add an Authorization header of another kind to a browser's request."""
    return request.headers.get("Authorization", "").lower().startswith("bearer")


def token() -> str:
    if is_program():
        return (request.authorization and request.authorization.token) or ""
    return request.cookies.get(guards.COOKIE, "")


def account() -> SignedIn:
    """Raises NotSignedIn for a stranger."""
    if "account" not in g:
        g.account = accounts.signed_in(school(), token(), guards.source())
        if not is_program() and (chosen := languages.known(g.account.language)):
            switch_to(chosen)
    known: SignedIn = g.account
    return known


def instructor() -> Instructor:
    """Raises NotSignedIn for anyone else."""
    signed_in = instructors.signed_in(school(), request.cookies.get(guards.STAFF_COOKIE, ""), guards.source())
    if chosen := languages.known(signed_in.language):
        switch_to(chosen)
    return signed_in


def trainee() -> Trainee:
    """For a page, which a trainee in an exam may not see."""
    who = account().trainee
    school().settle_exams()
    require_no_exam(school(), who)
    return who


def drills() -> StoredDrills:
    config = current_app.config
    return StoredDrills(school(), account().trainee, not is_program(), config["ON_CERTIFIED"], "ON_PHONE" in config)


def large_body(read: Callable[[], bytes]) -> bytes:
    """Read a trainee's upload. A stranger's is never read, and a slow one holds no connection to the records."""
    trainee()
    give_back_school()
    return read()


def _give_back(error: BaseException | None) -> None:
    give_back_school()
