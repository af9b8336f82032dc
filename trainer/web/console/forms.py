"""What the console's views share: who is asking, reading a form, and the ways in which one ends."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar

from flask import Response, g, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app import paging
from trainer.app.access import instructors
from trainer.app.access.permissions import Permissions
from trainer.app.material.checking import fault_lines
from trainer.app.oversight import filters
from trainer.app.people import classes, people
from trainer.app.people.classes import Class
from trainer.app.people.invites import Invitation
from trainer.base.errors import TrainerError, quoted, require
from trainer.base.language import _
from trainer.base.words import tidy
from trainer.reports.qr import qr_picture
from trainer.reports.spreadsheet import as_csv, as_xlsx
from trainer.training.paper import Trainee
from trainer.web import downloads, guards, visitor
from trainer.web.errors import status_of

T = TypeVar("T")
View = Callable[..., ResponseReturnValue]


def permissions() -> Permissions:
    return Permissions(visitor.school(), g.instructor)


def require_administrator() -> None:
    instructors.require_administrator(g.instructor)


def field(name: str) -> str:
    return request.values.get(name, "").strip()


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Note that any refusal from inside is about this field."""
    try:
        yield
    except TrainerError:
        g.complaint_about = name
        raise


def whole_number(name: str) -> int:
    """An empty field is 0."""
    typed = tidy(field(name)).removesuffix("%").strip() or "0"
    with reading(name):
        require(re.fullmatch("[0-9]{1,9}", typed), _("{typed} is not a whole number.").format(typed=quoted(typed)))
    return int(typed)


def sent_files() -> dict[str, bytes]:
    sent = [each for each in request.files.getlist("file") if each.filename]
    g.complaint_about = "file"
    require(sent, _("Choose a file first."))
    files = {str(each.filename): each.read() for each in sent}
    require(len(files) == len(sent), _("Two of those files have the same name."))
    return files


def one_page(entries: Sequence[T], text_of: Callable[[T], str] = str, number: str = "page") -> paging.Page[T]:
    return paging.page_of(paging.searched(entries, field("q"), text_of), request.args.get(number, 1, type=int))


def chosen_among(among: Sequence[Trainee], by_name: bool = True) -> list[Trainee]:
    """Narrow trainees by the page's filters."""
    details = {
        name.removeprefix("is-"): value for name, value in request.args.items() if name.startswith("is-") and value
    }
    wanted = filters.Filter(request.args.get("q", "") if by_name else "", details, request.args.get("standing", ""))
    return filters.narrowed(visitor.school(), among, wanted)


def chosen_members(group: Class) -> list[Trainee]:
    """List a class's trainees that fit the page's filters, without leavers."""
    school = visitor.school()
    return chosen_among(people.present(school, classes.members(school, group)))


def ticked_members(group: Class) -> list[Trainee]:
    ticked = set(request.form.getlist("trainee"))
    return [each for each in classes.members(visitor.school(), group) if each.id in ticked]


def numbered_page(entries: Sequence[T]) -> paging.Page[T]:
    return paging.page_of(entries, request.args.get("page", 1, type=int))


def saved_as(name: str, rows: Callable[[], list[list[object]]]) -> Response | None:
    """Give a list as the kind of file that was asked for, if one was."""
    writers: dict[str, Callable[[list[list[object]]], str | bytes]] = {"xlsx": as_xlsx, "csv": as_csv}
    if (kind := field("as")) in writers:
        return downloads.attachment(writers[kind](rows()), f"{name}-{visitor.school().today}.{kind}")
    return None


def refusals_shown_on(page: View, about: str = "") -> Callable[[View], View]:
    """A form that is refused comes back on its page, with the reason beside the field that it is `about`.

    `page` takes the same arguments.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(**arguments: str) -> ResponseReturnValue:
            try:
                return view(**arguments)
            except TrainerError as error:
                status = status_of(error)
                g.complaint = " ".join(fault_lines(error))
                g.setdefault("complaint_about", about)
            response = make_response(page(**arguments))
            response.status_code = status
            return response

        return guarded

    return decorate


def is_confirmed() -> bool:
    return "confirmed" in request.form


def ask(
    said: Sequence[str],
    button: str,
    back: str,
    details: Sequence[str] = (),
    ticks: Mapping[str, str] | None = None,
    instead: Mapping[str, str] | None = None,
    address: str = "",
    **carried: object,
) -> str:
    """The last thing said is the question. A yes sends the same form again, and `instead` names other ways to."""
    fields = {**request.form.to_dict(), **carried, "confirmed": "yes"}
    return render_template(
        "console/confirm.html",
        said=said,
        details=details,
        button=button,
        back=back,
        fields=fields,
        ticks=ticks or {},
        instead=instead or {},
        address=address or request.path,
    )


def done(endpoint: str, news: str = "saved", **arguments: Any) -> ResponseReturnValue:
    """`news` is a key of the sentences in `console/page.html`."""
    return redirect(url_for(endpoint, done=news or None, **arguments), 303)


def link_page(title: str, cards: Sequence[tuple[str, Invitation]], note: str, back: str) -> str:
    """`cards` are invitations, each with whom it is for."""
    return render_template(
        "console/links.html",
        title=title,
        cards=cards,
        note=note,
        back=back,
        is_private=guards.site().is_private,
        address=guards.address_for_links(),
        picture=qr_picture,
    )
