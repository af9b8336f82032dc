"""Getting Pyodide, and compiling our Python and its libraries with it. Both are kept in the user's cache folder."""

import base64
import hashlib
import re
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

import trainer
from trainer.base.errors import TrainerError, require
from trainer.base.language import LANGUAGES
from trainer.catalogue.index import shipped_folder

PYODIDE = "314.0.8"
_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_LIBRARIES = (
    *("attrs", "babel", "blinker", "cattrs", "click", "flask", "fsrs", "itsdangerous", "jinja2", "markupsafe"),
    *("platformdirs", "pyyaml", "typing_extensions", "wcwidth", "werkzeug"),
)
_LOCALES = "|".join(["root", "en", "zh", *(code.replace("-", "_") for code in LANGUAGES)])
_NOT_OF_LIBRARIES = re.compile(
    r"^\.\.|\.dist-info/|\.(pyc|pyi|so|pyd|c)$|^werkzeug/(debug|middleware)/|^wcwidth/table_grapheme_overrides/_known|"
    rf"^babel/(messages/|locale-data/(?!({_LOCALES})\.dat))"
)
_NOT_OF_OURS = re.compile(
    r"\.(pyc|po)$|^(cli|terminal|drills)/|^web/(static|console|templates/console|phone/(shell|licences|compiling))/"
)
_HERE = Path(__file__).parent


def files() -> dict[str, bytes]:
    """Make the files that run Python in a browser, by their names in the app."""
    packages, digest = dict(_packages()), hashlib.sha256(PYODIDE.encode() + (_HERE / "inside.py").read_bytes())
    for name, path in sorted(packages.items()):
        digest.update(name.encode() + path.read_bytes())
    compiled = _cache() / f"compiled-{digest.hexdigest()[:16]}"
    if not compiled.exists():
        _compile(packages, compiled)
    return {f"python/{path.name}": path.read_bytes() for path in sorted(compiled.iterdir())}


def licences() -> Iterator[tuple[str, str]]:
    """Yield the name and the licence of everything that is bundled."""
    for path in sorted((_HERE.parent / "licences").iterdir()):
        yield path.stem, path.read_text(encoding="utf-8")
    for library in map(metadata.distribution, _LIBRARIES):
        texts = [each for each in library.files or () if re.match("LICEN[CS]E|COPYING", each.name)]
        yield f"{library.name} {library.version}", "\n\n".join(each.read_text(encoding="utf-8") for each in texts)


def pyodide_archive() -> Path:
    archive = _cache() / f"pyodide-{PYODIDE}.tgz"
    if not archive.exists():
        with TemporaryDirectory(dir=_cache()) as folder:
            failure = f"npm could not fetch Pyodide {PYODIDE}, which needs a connection the first time."
            _run("npm", ["pack", f"pyodide@{PYODIDE}"], folder, failure)
            Path(folder, archive.name).replace(archive)
    digest = base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
    require(digest == _SHA512, f"{archive} is not the Pyodide that was tested. Delete it, and try again.")
    return archive


def _cache() -> Path:
    return user_cache_path("baccarat-trainer", appauthor=False, ensure_exists=True)


def _packages() -> Iterator[tuple[str, Path]]:
    for library in map(metadata.distribution, _LIBRARIES):
        kept = (each for each in library.files or () if not _NOT_OF_LIBRARIES.search(each.as_posix()))
        yield from ((each.as_posix(), Path(each.locate())) for each in kept)
    for folder, prefix in ((Path(trainer.__file__).parent, "trainer"), (shipped_folder(), "trainer/drills")):
        names = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
        yield from ((f"{prefix}/{name}", path) for name, path in names.items() if not _NOT_OF_OURS.search(name))


def _compile(packages: dict[str, Path], compiled: Path) -> None:
    with TemporaryDirectory(dir=_cache()) as name, tarfile.open(pyodide_archive()) as pyodide:
        work = Path(name)
        pyodide.extractall(work, filter="data")
        for place, path in packages.items():
            (work / "packages" / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, work / "packages" / place)
        _run(
            "node", [str(_HERE / "compile.mjs"), name], name, "Node.js could not compile the app. It takes 20 or later."
        )
        (work / "made").mkdir()
        for path in (work / "stdlib.zip", work / "packages.zip", *(work / "package" / each for each in _OF_PYODIDE)):
            path.replace(work / "made" / path.name)
        for old in sorted(_cache().glob("compiled-*"), key=lambda path: path.stat().st_mtime)[:-2]:
            shutil.rmtree(old, ignore_errors=True)
        if not compiled.exists():  # another build may have got there first
            (work / "made").replace(compiled)


def _run(program: str, arguments: list[str], folder: str, failure: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise TrainerError(
            f"Building the phone app needs Node.js 20 or later, with npm, and {program} was not found. Install it from "
            "nodejs.org, or with: winget install OpenJS.NodeJS.LTS, brew install node, or apt install nodejs npm"
        )
    ran = subprocess.run([path, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    require(ran.returncode == 0, "\n".join([failure, *ran.stderr.strip().splitlines()[-12:]]))
