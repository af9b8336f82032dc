"""`progress` and `class`."""

from collections.abc import Callable
from contextlib import suppress

from trainer.catalogue.catalogue import Table
from trainer.catalogue.shelf import user_path
from trainer.cli.desk import Desk
from trainer.cli.files import write_file
from trainer.display.text import Line, line
from trainer.errors import TrainerError, require
from trainer.records import figures, trainees
from trainer.reports.classroom import Classroom, attempt_lines, attempt_rows, class_json, class_lines, class_rows
from trainer.reports.progress import Progress, progress_json, progress_lines, progress_rows
from trainer.reports.spreadsheet import as_csv
from trainer.training.paper import Trainee


def progress_of(desk: Desk, trainee: Trainee, usual: Table | None = None) -> Progress:
    table = desk.table(trainee, usual)
    record = figures.record(desk.store, trainee, desk.course_rules(table))
    return Progress(record, table.rules, list(desk.catalogue.course.units), desk.today)


def progress(desk: Desk) -> None:
    report = progress_of(desk, desk.trainee())

    def page() -> str:
        from trainer.reports.html import progress_page

        return progress_page(report)

    _deliver(
        desk,
        lambda: progress_lines(report, pictures=not desk.options.plain),
        lambda: progress_json(report),
        page,
        lambda: progress_rows(report),
    )


def classroom(desk: Desk) -> None:
    rules, units, members = desk.table().rules, list(desk.catalogue.course.units), []
    for trainee in trainees.everyone(desk.store):
        own = rules
        with suppress(TrainerError):  # one trainee's missing table must not stop the report
            own = desk.table(trainee).rules
        members.append(Progress(figures.record(desk.store, trainee), own, units, desk.today))
    room, audit = Classroom(members, desk.catalogue.own_exams(), rules, desk.today), desk.options.attempts

    def page() -> str:
        from trainer.reports.html import attempts_page, class_page

        return attempts_page(room) if audit else class_page(room)

    lines, rows = (attempt_lines, attempt_rows) if audit else (class_lines, class_rows)
    _deliver(desk, lambda: lines(room), lambda: class_json(room), page, lambda: rows(room))


def _deliver(
    desk: Desk,
    lines: Callable[[], list[Line]],
    data: Callable[[], object],
    page: Callable[[], str],
    rows: Callable[[], list[list[object]]],
) -> None:
    """Writes the files that were asked for. With none, the report goes to the terminal."""
    html, csv = desk.options.html, desk.options.csv
    require(
        not (html and csv) or user_path(html).resolve() != user_path(csv).resolve(),
        "--html and --csv need two different files.",
    )
    written = [write_file(name, text()) for name, text in ((html, page), (csv, lambda: as_csv(rows()))) if name]
    if desk.options.json:
        desk.say([], data())
    else:
        desk.show([line(f"Wrote {path}") for path in written] or lines())
