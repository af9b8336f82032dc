"""`progress`, `audition` and `class`."""

from collections.abc import Callable
from functools import cache, partial

from trainer.app.certification import audit
from trainer.app.certification.audit import Period
from trainer.app.course import audition, days_work
from trainer.app.course import progress as reporting
from trainer.app.oversight import training_files
from trainer.app.people import classes, people
from trainer.base.errors import require
from trainer.base.language import _
from trainer.base.words import count
from trainer.catalogue.index import user_path
from trainer.cli.files import write_files
from trainer.cli.invocation import Invocation
from trainer.display.text import Line
from trainer.records.school.audit_log import Change
from trainer.records.school.classes import Class
from trainer.reports import html
from trainer.reports.audit import attempt_lines, attempt_rows, audited_json, change_lines, change_rows
from trainer.reports.classroom import class_json, class_lines, class_rows
from trainer.reports.progress import progress_json, progress_lines, progress_rows
from trainer.reports.readiness import readiness_json, readiness_lines
from trainer.reports.spreadsheet import as_csv, as_xlsx
from trainer.training.paper import Trainee


def progress(command: Invocation) -> None:
    report = reporting.progress_of(command.school, command.trainee(), guided=False)
    _deliver(
        command,
        lambda: progress_lines(report, pictures=not command.options.plain),
        lambda: progress_json(report),
        lambda: html.progress_page(training_files.of_trainee(command.school, report.record.trainee, guided=False)),
        lambda: progress_rows(report),
    )


def readiness(command: Invocation) -> None:
    school, typed, trainee = command.school, command.options.date, command.trainee()
    if typed:
        audition.set_date(school, trainee, typed)
    if command.options.minutes is not None:
        days_work.set_minutes(school, trainee, command.options.minutes)
    ready = audition.readiness(school, trainee, guided=False)
    command.say(readiness_lines(ready), readiness_json(ready))


def classroom(command: Invocation) -> None:
    school, options = command.school, command.options
    require(not (options.attempts and options.changes), "Choose --attempts or --changes, not both.")
    require(options.attempts or not options.exam, "--exam goes with --attempts.")
    dated = options.first_day or options.last_day
    require(options.attempts or options.changes or not dated, "--from and --to go with --attempts or --changes.")
    group = classes.named(school, options.class_name) if options.class_name else None
    require(group or not options.counts, "--counts goes with --class.")
    if group and options.counts:
        classes.set_supervised_only(school, group, options.counts == "supervised")
    members = classes.members(school, group) if group else people.everyone(school)
    if command.names_trainee:
        members = [command.trainee()]
    whole_school = not (group or command.names_trainee)
    period = Period.typed(options.first_day or "", options.last_day or "")
    if options.changes:
        require(whole_school, "--changes lists those of the whole school. Leave out --class and --trainee.")
        _changes(command, audit.changes_in(period, reversed(audit.every_change(school))))
    elif options.attempts:
        _attempts(command, members, None if command.names_trainee else group, period)
    else:
        present = members if command.names_trainee else people.present(school, members)
        room = reporting.classroom(school, present, group, with_deleted=whole_school, guided=False)
        _deliver(
            command,
            lambda: class_lines(room),
            lambda: class_json(room),
            lambda: html.class_page(room),
            lambda: class_rows(room),
        )


def _attempts(command: Invocation, members: list[Trainee], group: Class | None, period: Period) -> None:
    school = command.school
    whole_school = not (group or command.names_trainee)
    every = audit.attempts_in_class(school, group) if group else audit.attempts_of(school, members, (), whole_school)
    listed = audit.narrowed(school, every, command.options.exam or "", period)
    audited = cache(partial(audit.in_detail, school, listed))
    note = f"{school.today} · {count(len(listed), 'attempt')}. “Your copy” says whether the exam and rules match yours."
    _deliver(
        command,
        lambda: attempt_lines(audited()),
        lambda: (
            class_json(reporting.classroom(school, members, with_deleted=whole_school, guided=False))
            | {"attempts": list(map(audited_json, audited()))}
        ),
        lambda: html.table_page("Exam attempts", note, attempt_rows(audited())),
        lambda: attempt_rows(audited()),
        lambda: audit.workbook(audited()),
    )


def _changes(command: Invocation, changes: list[Change]) -> None:
    header, *rows = table = change_rows(changes)
    data = {"changes": [{str(name).lower(): cell for name, cell in zip(header, row, strict=True)} for row in rows]}
    page = partial(html.table_page, "Changes", str(command.school.today), table)
    _deliver(command, lambda: change_lines(changes), lambda: data, page, lambda: table)


def _deliver(
    command: Invocation,
    lines: Callable[[], list[Line]],
    data: Callable[[], object],
    page: Callable[[], str],
    rows: Callable[[], list[list[object]]],
    workbook: Callable[[], bytes] | None = None,
) -> None:
    """Writes the files that were asked for. With none, the report goes to the terminal."""
    options = command.options
    makers: list[tuple[str, Callable[[], str | bytes]]] = [
        (options.html, page),
        (options.csv, lambda: as_csv(rows())),
        (options.xlsx, workbook or (lambda: as_xlsx(rows()))),
    ]
    wanted = [(name, make) for name, make in makers if name]
    different = len({user_path(name).resolve() for name, _make in wanted}) == len(wanted)
    require(different, "--html, --csv and --xlsx need different files.")
    written = write_files((name, make()) for name, make in wanted)
    if command.options.json:
        command.say([], data())
    else:
        command.show([_("Wrote {file}").format(file=path) for path in written] or lines())
