"""Setting up single sign-on, and finding whom a company account belongs to.

An account is an issuer and a subject. Its staff number ties it to a person once, and a name never does.
"""

import re
from datetime import timedelta

from trainer.app import audit_log
from trainer.app.access import providers
from trainer.app.access.accounts import SignedIn, open_session
from trainer.app.access.instructors import open_session as open_instructors_session
from trainer.app.access.openid import Person
from trainer.app.access.providers import Provider
from trainer.app.codes import digest
from trainer.app.refusals import Conflict, NotSignedIn
from trainer.app.school import School
from trainer.base.errors import quoted, require
from trainer.base.language import N_, _
from trainer.records.school import accounts, instructors, trainees
from trainer.records.school.audit_log import Action
from trainer.records.school.instructors import Instructor
from trainer.training.paper import clean_name, identity_of, name_key

_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w./~%-]*)?", re.ASCII)


def issuer_in(typed: str) -> str:
    """Read an issuer's address. Plain HTTP is only for a provider on this machine."""
    issuer = typed.removesuffix("/.well-known/openid-configuration")
    is_local = re.match(r"http://(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?(/|$)", issuer)
    fits = len(issuer) <= 300 and _ADDRESS.fullmatch(issuer) and (issuer.startswith("https:") or is_local)
    require(fits, _("The issuer is an address that starts with https://."))
    return issuer


def set_up(school: School, provider: Provider, by: Instructor) -> None:
    """Save the provider. Links and passwords go off only once it has worked.

    Another issuer or client unties every account, since some providers give each client its own subjects.
    """
    with school.store.writing():
        before = providers.of_school(school)
        is_same = before is not None and (before.issuer, before.client_id) == (provider.issuer, provider.client_id)
        untried = _("Sign in once with your own company account before you turn links and passwords off.")
        require((is_same and by.company_account) or not provider.is_only_way, untried)
        if not is_same:
            accounts.forget_company_accounts(school.store)
        for instructor in instructors.every(school.store) if provider.is_only_way else ():
            instructors.remove_links(school.store, instructor)
        providers.keep(school, provider)
        audit_log.note(school, Action.ONLY_PROVIDER if provider.is_only_way else Action.SET_PROVIDER, provider.issuer)


def turn_off(school: School) -> None:
    with school.store.writing():
        if providers.of_school(school):
            providers.keep(school, None)
            accounts.forget_company_accounts(school.store)
            audit_log.note(school, Action.REMOVED_PROVIDER)


def sign_in_trainee(school: School, provider: Provider, person: Person, lasts: timedelta) -> SignedIn:
    store, account = school.store, _account(provider, person)
    with store.writing():
        trainee = accounts.by_company_account(store, account)
        if trainee is None:
            trainee = trainees.by_identity(store, identity_of("", _staff_of(provider, person)))
            if trainee is None:
                unknown = _("Staff number {staff} is not on this school's roster. Ask your instructor to enrol you.")
                raise NotSignedIn(unknown.format(staff=quoted(person.staff)))
            _require_untied(person, accounts.company_account(store, trainee))
            accounts.set_company_account(store, trainee, account)
        return open_session(school, trainee, lasts)


def sign_in_instructor(school: School, provider: Provider, person: Person) -> str:
    """Find the instructor, and return a token. Their role is the one that the console gave them."""
    store, account = school.store, _account(provider, person)
    with store.writing():
        instructor = next((each for each in instructors.every(store) if each.company_account == account), None)
        if instructor is None:
            instructor = _instructor_numbered(school, _staff_of(provider, person))
            if instructor is None:
                unknown = _("No instructor has the staff number {staff}. An administrator can give it to you.")
                raise NotSignedIn(unknown.format(staff=quoted(person.staff)))
            _require_untied(person, instructor.company_account)
            instructors.set_staff(store, instructor, instructor.staff, account)
        return open_instructors_session(school, instructor)


def set_staff(school: School, instructor: Instructor, typed: str) -> None:
    """Set the number by which an instructor signs in. That unties any account that they have used."""
    staff = typed and clean_name(typed, N_("A staff number"))
    with school.store.writing():
        if staff and (holder := _instructor_numbered(school, staff)) and holder.id != instructor.id:
            taken = _("Staff number {staff} belongs to {holder}, not {name}. Check the number and name.")
            raise Conflict(taken.format(staff=staff, holder=holder.name, name=instructor.name))
        instructors.set_staff(school.store, instructor, staff)
        audit_log.note(school, Action.NUMBERED, instructor.name, staff)


def _account(provider: Provider, person: Person) -> str:
    return digest(f"{provider.issuer} {person.subject}")


def _staff_of(provider: Provider, person: Person) -> str:
    if not name_key(person.staff):
        lacking = _("{provider} gave no staff number in {claim}. Tell your administrator.")
        raise NotSignedIn(lacking.format(provider=provider.title, claim=quoted(provider.claim)))
    return clean_name(person.staff, N_("A staff number"))


def _instructor_numbered(school: School, staff: str) -> Instructor | None:
    numbered = (each for each in instructors.every(school.store) if each.staff)
    return next((each for each in numbered if name_key(each.staff) == name_key(staff)), None)


def _require_untied(person: Person, account: str) -> None:
    if account:
        tied = _("Staff number {staff} is tied to another company account. Ask the school to untie it.")
        raise NotSignedIn(tied.format(staff=quoted(person.staff)))
