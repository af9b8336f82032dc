"""`serve` and `invite`."""

import io
import sys
import webbrowser
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import segno

from trainer.app.access import instructors
from trainer.app.certification import keys
from trainer.app.course import course, tables
from trainer.app.people import classes, invites, people
from trainer.app.people.invites import Invitation
from trainer.app.school import School
from trainer.app.transfer.transfer import marked_as_served
from trainer.base.errors import TrainerError, did_you_mean, require
from trainer.base.language import N_, _, current_language, ngettext
from trainer.cli.arguments import USUAL_PORT
from trainer.cli.invocation import Invocation
from trainer.cli.main import complain
from trainer.display.text import Cell, line
from trainer.records.school.key_file import KEY_FILE
from trainer.terminal.output import is_capable, write_lines
from trainer.web import server
from trainer.web.phone import building
from trainer.web.site import Site, site_for

_KEEP_OPEN = N_("Keep this window open. Ctrl-C stops it, and loses nothing.")


def serve(command: Invocation) -> None:
    options, school = command.options, command.school
    require(not (options.lan and options.host), "Choose --lan or --host, not both.")
    site = site_for(options.host, options.lan, options.port, options.public_url, options.proxy or [])
    course.position(school, people.newcomer(school, people.GUEST))  # a fault in the house's files shows now
    tables.in_force(school, guided=False)
    invites.remember_address(school, site.address, is_public=bool(site.public_url))
    opens_browser = site.is_private and not options.json
    own = command.trainee_to_train() if opens_browser else None
    welcome = None if options.json else invites.for_newcomers(school)
    sign_in = invites.for_trainee(school, own) if own else None
    shared_records = not own and bool(people.everyone(school))
    console = [] if options.json else _console_lines(school, site)
    if keys.is_elsewhere(school):
        advice = "The school's latest signing key is not here. Copy {file} into {folder}, readable by this account."
        complain(advice.format(file=KEY_FILE, folder=school.settings.data_folder))
    school.close()

    def ready() -> None:
        if welcome is None:
            command.say([], {"event": "ready", "url": site.local_address})
        elif opens_browser:
            link = f"{sign_in.link(site.address)}?at-once" if sign_in else welcome.link(site.address)
            command.show([*_alone_lines(site.address, link, shared_records), *console, _(_KEEP_OPEN)])
            webbrowser.open(link)
        else:
            command.show([line(("heading", _("The trainer is open. Trainees scan this to join:")))])
            _show_link(command, welcome, site.address)
            others = [_("This machine is also at {address}").format(address=each) for each in site.other_addresses]
            if site.public_url:
                others.append(_("Point your proxy at {address}").format(address=site.local_address))
            command.show([*others, *console, _(_KEEP_OPEN)])

    serves_app = site.public_url.startswith("https:") if options.phone_app is None else options.phone_app
    phone_app = school.settings.data_folder.resolve() / "phone-app" if serves_app else None
    if phone_app:
        Thread(target=_build_phone_app, args=(phone_app,), daemon=True).start()
    with marked_as_served(school.settings):
        server.run(school.settings, site, options.workers, options.log, current_language(), phone_app, ready)


def _build_phone_app(folder: Path) -> None:
    try:
        building.build(folder, None)
    except TrainerError as error:
        complain(f"The phone app is not served. {error}")


def _alone_lines(address: str, link: str, shared_records: bool) -> list[Cell]:
    open_at = _("The trainer is open at {address}, for this machine alone.").format(address=address)
    lines: list[Cell] = [line(("heading", open_at)), _("If no browser opens, go to:"), f"  {link}"]
    if shared_records:
        lines.append(_("To open as someone who is on record, add --trainee NAME."))
    return [*lines, _("For phones and a class, add --lan.")]


def _console_lines(school: School, site: Site) -> list[Cell]:
    """A class may be looking at this screen, so the first administrator's link works from this machine alone."""
    if not instructors.needs_founder(school):
        return [_("Instructors: {link}").format(link=f"{site.address}/console")]
    only_from = "" if site.public_url else site.local_ip
    link = instructors.invite_founder(school, only_from).link(site.public_url or site.local_address)
    return [_("Instructor's set-up: {link}").format(link=link)]


def invite(command: Invocation) -> None:
    school, options = command.school, command.options
    require(not (options.instructor and command.names_trainee), "Choose --instructor or one trainee, not both.")
    require(options.instructor or not options.administrator, "--administrator goes with --instructor NAME.")
    if options.withdraw:
        _withdraw(command)
        return
    known = people.everyone(school)
    trainee = command.trainee_to_train() if command.names_trainee else None
    with school.store_to_write().writing():
        group = classes.keep(school, classes.named_or_new(school, options.class_name)) if options.class_name else None
        if options.instructor:
            invitation = instructors.invite(school, options.instructor, options.administrator, teaching=group)
        else:
            invitation = (
                invites.for_trainee(school, trainee, group) if trainee else invites.for_newcomers(school, group)
            )
    address = invites.address(school)
    shown_address = address or f"http://127.0.0.1:{USUAL_PORT}"
    if command.options.json:
        expires = invitation.expires.isoformat(timespec="seconds")
        command.say([], {"code": invitation.code, "url": invitation.link(shown_address), "expires": expires})
        return
    if options.instructor:
        title = _("By this, {name} chooses a password, once. Give it to nobody else.").format(name=options.instructor)
    elif trainee:
        title = _("This signs {name} in, once. Give it to nobody else.").format(name=trainee)
    elif group:
        title = _("Trainees scan this to join {name}:").format(name=group.name)
    else:
        title = _("Trainees scan this to join:")
    command.show([line(("heading", title))])
    _show_link(command, invitation, shown_address)
    if trainee and trainee.identity not in [each.identity for each in known]:
        added = _("{name} was not on record, and has been added.").format(name=trainee)
        command.show([added + did_you_mean(trainee.name, [each.name for each in known])])
    if address is None:
        command.show([_('The link works once "serve" is running. For phones, start "serve --lan" before you invite.')])
    elif urlsplit(address).hostname in ("127.0.0.1", "::1", "localhost"):
        command.show([_('This link works on this machine alone. For phones, start "serve --lan" and invite again.')])


def _withdraw(command: Invocation) -> None:
    school, class_name = command.school, command.options.class_name
    require(not (class_name and command.names_trainee), "Choose --class or one trainee, not both.")
    said = []
    if command.options.instructor:
        number = instructors.withdraw(school, command.options.instructor)
        said.append(_("{name} is signed out of every device.").format(name=command.options.instructor))
    elif command.names_trainee:
        trainee = command.trainee()
        number = invites.withdraw_for_trainee(command.school, trainee)
        said.append(_("{name} is signed out of every device.").format(name=trainee))
    else:
        number = invites.withdraw_for_newcomers(school, classes.named(school, class_name) if class_name else None)
    withdrawn = ngettext("{number} link was withdrawn.", "{number} links were withdrawn.", number)
    command.say([withdrawn.format(number=number), *said], {"withdrawn": number})


def _show_link(command: Invocation, invitation: Invitation, address: str) -> None:
    link = invitation.link(address)
    if not command.options.plain and (sys.stdout.encoding or "").lower().startswith("utf"):
        picture = io.StringIO()
        segno.make(link, error="L", micro=False).terminal(picture, compact=True, border=2)
        # Light on dark whatever the terminal's theme, since many cameras cannot read a code in negative.
        rows = [line("  ", ("qr", row)) for row in picture.getvalue().splitlines()]
        write_lines(rows, colour=is_capable(sys.stdout))
    typed = _("Or open {address} and type the code {code}").format(address=address, code=invitation.code)
    until = _("It works until {day}.").format(day=invitation.expires.date())
    command.show([f"  {link}   {until}", typed])
