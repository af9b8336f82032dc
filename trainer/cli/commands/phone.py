"""`phone-app`."""

import sys

from trainer.app.phone import packs
from trainer.catalogue.index import user_path
from trainer.cli.invocation import Invocation
from trainer.web.phone import building


def phone_app(command: Invocation) -> None:
    folder, pack = user_path(command.options.folder), packs.pack_for(command.school, None)
    if not command.options.json:
        print("Building the app. The first time takes about a minute.", file=sys.stderr)
    size = building.build(folder, pack)
    built_in = [f"It has your {', '.join(pack.files)}. Your own exams are left out."] if pack.files else []
    said = [f"Wrote {folder} ({size / 1e6:.1f} MB). Put it on any HTTPS host, and open it on a phone.", *built_in]
    command.say(said, {"written": [str(folder / "index.html")], "bytes": size})
