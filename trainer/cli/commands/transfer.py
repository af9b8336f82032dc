"""`export`, `import` and `move`."""

from functools import partial
from pathlib import Path

from trainer.app.people import people
from trainer.app.transfer.exporting import export_all, export_records
from trainer.app.transfer.import_reports import concern_in_words, imported_in_words
from trainer.app.transfer.transfer import Undelete, import_records, move_to_database
from trainer.base.errors import StoreError, TrainerError, require
from trainer.base.words import count
from trainer.cli.confirming import is_confirmed
from trainer.cli.files import expand, write_file
from trainer.cli.invocation import Invocation
from trainer.cli.main import BAD_INPUT, complain
from trainer.cli.meter import Meter
from trainer.records.transfer.confirming import Concern
from trainer.records.transfer.merging import Imported, NotConfirmed
from trainer.training.paper import Trainee


def export(command: Invocation) -> None:
    school, options = command.school, command.options
    require(not (options.all and command.names_trainee), "Choose --all or one trainee, not both.")
    require(people.everyone(school), f"There are no records in {school.store.place} to export.")
    with Meter("Exporting", options.plain) as meter:
        lines = export_all(school, meter) if options.all else export_records(school, [command.trainee()], meter)
        written = write_file(options.file, lines)
    command.wrote(written)


def move(command: Invocation) -> None:
    school = command.school
    require(school.settings.database, "Name the database to move to, with --database URL.")
    with Meter("Moving", command.options.plain) as meter:
        moved = move_to_database(school, meter)
    said = [
        f"The school, with {count(len(moved), 'trainee')}, is now in {school.store.place}.",
        f"From now on, give --database to every command. The records in {school.settings.data_folder} stay as they "
        "were, and so does the signing key, which each server needs a copy of.",
    ]
    command.say(said, {"trainees": len(moved)})


def import_files(command: Invocation) -> int:
    """A file that is refused does not stop the others."""
    files: list[dict[str, object]] = []
    options = command.options
    undelete = Undelete(options.trainee or "", options.id or "") if options.undelete else None
    for name in expand(options.files):
        try:
            with Meter("Importing", options.plain) as meter:
                asks = partial(_confirm_import, command, name, meter)
                report = import_records(command.school, name, asks, undelete, meter)
        except StoreError:
            raise
        except NotConfirmed as held:
            complain(f"{name}: {held} Nothing was imported from it. If it is right, import it again with --yes.")
            waiting = list(map(concern_in_words, held.concerns))
            files.append({"file": str(name), "imported": False, "error": str(held), "held": waiting})
            continue
        except TrainerError as error:
            complain(f"{error} Nothing was imported from it.")
            files.append({"file": str(name), "imported": False, "error": str(error)})
            continue
        files.append({"file": str(name), "imported": True} | _import_json(report))
        if not command.options.json:
            command.show(imported_in_words(name, report))
    command.say([], {"files": files})
    return 0 if all(file["imported"] for file in files) else BAD_INPUT


def _confirm_import(command: Invocation, path: Path, meter: Meter, concerns: list[Concern]) -> bool:
    meter.clear()
    said = [f"  {concern_in_words(concern)}" for concern in concerns]
    return is_confirmed(command, [f"{path} needs your word:", *said, "Is all of that right?"])


def _import_json(report: Imported) -> dict[str, object]:
    def moves(pairs: list[tuple[Trainee, Trainee]]) -> list[dict[str, str]]:
        return [{"from": str(first), "into": str(second)} for first, second in pairs]

    return {name: getattr(report, name) for name in ("drills", "completed", "answers", "known", "deleted")} | {
        "added": list(map(str, report.added)),
        "joined": moves(report.joined),
        "renamed": moves(report.renamed),
        "confirmed": list(map(concern_in_words, report.confirmed)),
        "remarked": [paper.heading.id for paper in report.remarked],
    }
