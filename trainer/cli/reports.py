"""`progress`, `audition` and `class`."""

from collections.abc import Callable

from trainer.app import audition, people
from trainer.app import progress as reporting
from trainer.catalogue.index import user_path
from trainer.cli.files import write_files
from trainer.cli.invocation import Invocation
from trainer.display.text import Line, line
from trainer.errors import require
from trainer.reports.audit import attempt_lines, attempt_rows
from trainer.reports.classroom import class_json, class_lines, class_rows
from trainer.reports.progress import progress_json, progress_lines, progress_rows
from trainer.reports.readiness import readiness_json, readiness_lines
from trainer.reports.spreadsheet import as_csv, as_xlsx


def progress(command: Invocation) -> None:
    report = reporting.progress_of(command.school, command.trainee())

    def page() -> str:
        from trainer.reports.html import progress_page

        return progress_page(report)

    _deliver(
        command,
        lambda: progress_lines(report, pictures=not command.options.plain),
        lambda: progress_json(report),
        page,
        lambda: progress_rows(report),
    )


def readiness(command: Invocation) -> None:
    school, typed, trainee = command.school, command.options.date, command.trainee()
    if typed:
        audition.set_date(school, trainee, typed)
    ready = audition.readiness(school, trainee)
    command.say(readiness_lines(ready), readiness_json(ready))


def classroom(command: Invocation) -> None:
    school, class_name, audit = command.school, command.options.class_name, command.options.attempts
    members = people.in_class(school, class_name) if class_name else people.everyone(school)
    if command.names_trainee:
        members = [command.trainee()]
    room = reporting.classroom(school, members, with_deleted=not (class_name or command.names_trainee))

    def page() -> str:
        from trainer.reports.html import attempts_page, class_page

        return attempts_page(room) if audit else class_page(room)

    lines, rows = (attempt_lines, attempt_rows) if audit else (class_lines, class_rows)
    _deliver(command, lambda: lines(room), lambda: class_json(room), page, lambda: rows(room))


def _deliver(
    command: Invocation,
    lines: Callable[[], list[Line]],
    data: Callable[[], object],
    page: Callable[[], str],
    rows: Callable[[], list[list[object]]],
) -> None:
    """Writes the files that were asked for. With none, the report goes to the terminal."""
    options = command.options
    makers: list[tuple[str, Callable[[], str | bytes]]] = [
        (options.html, page),
        (options.csv, lambda: as_csv(rows())),
        (options.xlsx, lambda: as_xlsx(rows())),
    ]
    wanted = [(name, make) for name, make in makers if name]
    different = len({user_path(name).resolve() for name, _ in wanted}) == len(wanted)
    require(different, "--html, --csv and --xlsx need different files.")
    written = write_files((name, make()) for name, make in wanted)
    if command.options.json:
        command.say([], data())
    else:
        command.show([line(f"Wrote {path}") for path in written] or lines())
