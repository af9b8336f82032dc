"""`serve`."""

import webbrowser
from pathlib import Path
from threading import Thread

from trainer.app.access import instructors
from trainer.app.certification import keys
from trainer.app.course import course, tables
from trainer.app.people import invites, people
from trainer.app.school import School
from trainer.app.serving import marked_as_served
from trainer.base.errors import TrainerError, require
from trainer.base.language import N_, _, current_language
from trainer.cli.commands.inviting import show_link
from trainer.cli.invocation import Invocation
from trainer.cli.main import complain
from trainer.display.text import Cell, line
from trainer.records.school.key_file import KEY_FILE
from trainer.web import server
from trainer.web.phone import building
from trainer.web.site import EVERY_INTERFACE, LOOPBACK, Site, site_for

_KEEP_OPEN = N_("Keep this window open. Ctrl-C stops it, and loses nothing.")


def serve(command: Invocation) -> None:
    options, school = command.options, command.school
    require(not (options.lan and options.host), "Choose --lan or --host, not both.")
    require(not (options.console and options.json), "Choose --console or --json, not both.")
    with marked_as_served(school.settings, options.port) as is_first:
        if is_first or not options.console:
            _start(command)
        else:
            _open_the_running_one(command)


def _open_the_running_one(command: Invocation) -> None:
    site = Site(command.options.host or LOOPBACK, command.options.port)
    require(server.wait_for(site), f"The trainer is running on port {site.port}, but does not answer.")
    link = _console_link(command.school, site)
    command.show([_("The trainer is running already."), f"  {link}"])
    webbrowser.open(link)


def _start(command: Invocation) -> None:
    options, school = command.options, command.school
    host = options.host or (EVERY_INTERFACE if options.lan and options.console else None)  # it can wait for the Wi-Fi
    site = site_for(host, options.lan and not host, options.port, options.public_url, options.proxy or [])
    course.position(school, people.newcomer(school, people.GUEST))  # a fault in the house's files shows now
    tables.in_force(school, guided=False)
    invites.remember_address(school, site.address, is_public=bool(site.public_url))
    opens_browser = site.is_private and not (options.json or options.console)
    own = command.trainee_to_train() if opens_browser else None
    welcome = None if options.json else invites.for_newcomers(school)
    sign_in = invites.for_trainee(school, own) if own else None
    shared_records = not own and bool(people.everyone(school))
    console_link = "" if options.json else _console_link(school, site)
    console = _console_lines(school, site, console_link)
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
            show_link(command, welcome, site.address)
            others = [_("This machine is also at {address}").format(address=each) for each in site.other_addresses]
            if site.public_url:
                others.append(_("Point your proxy at {address}").format(address=site.local_address))
            command.show([*others, *console, _(_KEEP_OPEN)])
            if options.console:
                webbrowser.open(console_link)

    serves_app = site.public_url.startswith("https:") if options.phone_app is None else options.phone_app
    phone_app = school.settings.data_folder.resolve() / "phone-app" if serves_app else None
    if phone_app:
        Thread(target=_build_phone_app, args=(phone_app,), daemon=True).start()
    join_code = welcome if options.console else None
    serving = server.Serving(school.settings, site, options.log, current_language(), phone_app, join_code)
    server.run(serving, options.workers, ready)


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


def _console_link(school: School, site: Site) -> str:
    """A class may be looking at this screen, so the first administrator's link works from this machine alone."""
    address = site.public_url or site.local_address
    if not instructors.needs_founder(school):
        return f"{address}/console"
    return instructors.invite_founder(school, "" if site.public_url else site.local_ip).link(address)


def _console_lines(school: School, site: Site, link: str) -> list[Cell]:
    if instructors.needs_founder(school):
        return [_("Instructor's set-up: {link}").format(link=link)]
    return [_("Instructors: {link}").format(link=f"{site.address}/console")]
