"""`invite`: links for trainees and instructors, and tokens for programs."""

import io
import sys
from urllib.parse import urlsplit

import segno

from trainer.app.access import instructors, programs, providers
from trainer.app.access.instructors import Role
from trainer.app.people import classes, invites, people
from trainer.app.people.invites import Invitation
from trainer.base.errors import did_you_mean, require
from trainer.base.language import _, ngettext
from trainer.cli.arguments import USUAL_PORT
from trainer.cli.invocation import Invocation
from trainer.display.text import line
from trainer.terminal.output import is_capable, write_lines


def invite(command: Invocation) -> None:
    school, options = command.school, command.options
    require(not (options.instructor and command.names_trainee), "Choose --instructor or one trainee, not both.")
    require(options.instructor or not options.administrator, "--administrator goes with --instructor NAME.")
    require(options.instructor or not options.auditor, "--auditor goes with --instructor NAME.")
    require(not (options.administrator and options.auditor), "Choose --administrator or --auditor, not both.")
    if options.program:
        _for_program(command)
        return
    if options.withdraw:
        _withdraw(command)
        return
    known = people.everyone(school)
    trainee = command.trainee_to_train() if command.names_trainee else None
    with school.store_to_write().writing():
        group = classes.keep(school, classes.named_or_new(school, options.class_name)) if options.class_name else None
        if options.instructor:
            role = Role.ADMINISTRATOR if options.administrator else Role.AUDITOR if options.auditor else Role.INSTRUCTOR
            instructor = instructors.add(school, options.instructor, role, teaching=group)
            if not instructor.administrator:
                providers.require_passwords_on(school)
            invitation = instructors.new_link(school, instructor)
        else:
            if trainee or not group:  # a class's code still serves those who are signed in
                providers.require_passwords_on(school)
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
    show_link(command, invitation, shown_address)
    if trainee and trainee.identity not in [each.identity for each in known]:
        added = _("{name} was not on record, and has been added.").format(name=trainee)
        command.show([added + did_you_mean(trainee.name, [each.name for each in known])])
    if address is None:
        command.show([_('The link works once "serve" is running. For phones, start "serve --lan" before you invite.')])
    elif urlsplit(address).hostname in ("127.0.0.1", "::1", "localhost"):
        command.show([_('This link works on this machine alone. For phones, start "serve --lan" and invite again.')])


def _for_program(command: Invocation) -> None:
    school, options = command.school, command.options
    alone = not (options.instructor or options.class_name or command.names_trainee)
    require(alone, "A program reads the whole school's results. Leave out --class, --instructor and --trainee.")
    if options.withdraw:
        programs.withdraw(school, options.program)
        command.say([f"The token of {options.program} no longer works."], {"withdrawn": 1})
        return
    token = programs.issue(school, options.program)
    said = f"This token lets {options.program} read GET /api/results. It is shown once, and replaces any earlier one."
    command.say([said, f"  {token}"], {"token": token})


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


def show_link(command: Invocation, invitation: Invitation, address: str) -> None:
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
