"""Writes `licences.txt` for the installer: `licences.py CONDA-FOLDER PROGRAM-FOLDER`.

It stops the build if anything that is bundled has no licence text.
"""

import json
import re
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

Licensed = tuple[str, list[bytes]]

_PUBLIC_DOMAIN = b"SQLite is in the public domain: https://sqlite.org/copyright.html\n"
_NSIS = Path("/usr/share/doc/nsis/copyright")


def of_python(conda: Path, program: Path) -> Iterator[Licensed]:
    """Yield each conda package of which the program has a library."""
    bundled = {path.name.lower() for path in program.glob("*.dll")}
    for record in sorted((conda / "conda-meta").glob("*.json")):
        package = json.loads(record.read_bytes())
        if bundled & {Path(name).name.lower() for name in package["files"]}:
            files = sorted(filter(Path.is_file, Path(package["link"]["source"], "info", "licenses").rglob("*")))
            texts = [_PUBLIC_DOMAIN] if package["name"] == "libsqlite" else [path.read_bytes() for path in files]
            yield f"{package['name']} {package['version']} ({package['license']})", texts


def of_wheels(program: Path) -> Iterator[Licensed]:
    wheels = metadata.distributions(path=[str(program / "Lib" / "site-packages")])
    for wheel in sorted(wheels, key=lambda each: each.name.lower()):
        texts = [each for each in wheel.files or () if re.match("LICEN[CS]E|COPYING|NOTICE", each.name, re.IGNORECASE)]
        if wheel.name != "baccarat-trainer":
            yield f"{wheel.name} {wheel.version}", [each.read_binary() for each in texts]


def main(conda: Path, program: Path) -> None:
    parts = [b"The baccarat trainer comes with these programs and libraries, each under its own licence.\n"]
    for name, texts in (*of_python(conda, program), *of_wheels(program), ("NSIS, the installer", [_NSIS.read_bytes()])):
        if not texts:
            sys.exit(f"{name} has no licence text.")
        parts += [f"{'=' * 80}\n{name}\n{'=' * 80}\n".encode(), *texts]
    (program / "licences.txt").write_bytes(b"\n".join(parts))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
