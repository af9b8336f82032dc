"""`backup` and `restore`."""

from trainer.app.certification import keys
from trainer.app.transfer import backups
from trainer.base.words import count
from trainer.catalogue.index import user_path
from trainer.cli.files import writing
from trainer.cli.invocation import Invocation
from trainer.cli.meter import Meter


def backup(command: Invocation) -> None:
    school, options = command.school, command.options
    with Meter("Backing up", options.plain) as meter, writing(options.file, private=True) as (path, file):
        backups.back_up(school, file, meter)
    said = [
        f"Wrote {path}",
        "Keep it safe: whoever has it can read every record, and sign certificates as your school.",
    ]
    if keys.is_elsewhere(school):
        said[1] = "Keep it safe. It lacks the signing key, which is not in this data folder for this account to read."
    command.say(said, {"written": [str(path)], "key": keys.public_key(school) is not None})


def restore(command: Invocation) -> None:
    school, options = command.school, command.options
    with Meter("Restoring", options.plain) as meter, user_path(options.file).open("rb") as file:
        number = backups.restore(school, file, meter)
    said = [f"The school, with {count(number, 'trainee')}, is now in {school.store.place}."]
    if keys.is_elsewhere(school):
        said.append(f"The backup had no signing key. Copy signing-key.json into {school.settings.data_folder}.")
    command.say(said, {"trainees": number})
