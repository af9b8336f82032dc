"""What the console's views share: who is asking, reading a form, and the ways in which one ends."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar

from flask import g, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app import paging
from trainer.app.access import instructors
from trainer.app.access.permissions import Permissions
from trainer.app.material.checking import fault_lines
from trainer.app.people.invites import Invitation
from trainer.base.errors import TrainerError, quoted, require
from trainer.base.language import _
from trainer.base.words import tidy
from trainer.reports.qr import qr_picture
from trainer.web import guards, visitor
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
    **carried: object,
) -> str:
    """The last thing said is the question. A yes sends the same form again."""
    fields = {**request.form.to_dict(), **carried, "confirmed": "yes"}
    return render_template(
        "console/confirm.html", said=said, details=details, button=button, back=back, fields=fields, ticks=ticks or {}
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
