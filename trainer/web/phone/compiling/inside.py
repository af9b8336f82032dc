"""Run inside Pyodide: turns the standard library and `/build/packages` into two archives of bytecode.

A phone would take ten seconds to compile them at each start. The archives are gzipped whole, later.
"""

import marshal
import shutil
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

BUILD, PACKAGES = Path("/build"), Path("/packages")
_IMPORTED_LATER = (
    *("_strptime", "babel.dates", "encodings.cp437", "encodings.idna", "encodings.utf_8_sig", "fsrs", "jinja2.debug"),
    *("quopri", "secrets", "wcwidth", "zipimport"),
)


def _is_used(name: str) -> bool:
    """Say whether a file is needed. Of the encodings and our own modules, only those that were imported are."""
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    top = module.partition(".")[0]
    return not name.endswith(".py") or (module if top in ("encodings", "trainer") else top) in sys.modules


def _add(archive: ZipFile, name: str, data: bytes) -> None:
    """Add a file, compiled if it is Python. It has no date, so that what has not changed is not downloaded again."""
    if name.endswith(".py"):
        keeps_docstrings = name.startswith(("_pyodide/", "pyodide/"))  # which it reads as it starts
        code = compile(data, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
        name, data = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    archive.writestr(ZipInfo(name), data)


def _start_the_app() -> None:
    """Import all that the app uses, and compile its templates."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PACKAGES))
    from trainer.web.phone import application

    for module in _IMPORTED_LATER:
        import_module(module)
    application.COMPILED_TEMPLATES.mkdir()
    application.create_records("/records")
    templates = application.Phone("/records", "", "").application.jinja_env
    for name in templates.list_templates(filter_func=lambda name: not name.startswith("reports/")):
        templates.get_template(name)


def main() -> None:
    shutil.copytree(BUILD / "packages", PACKAGES)
    _start_the_app()
    with ZipFile(BUILD / "package" / "python_stdlib.zip") as source, ZipFile(BUILD / "stdlib.zip", "w") as archive:
        for name in filter(_is_used, source.namelist()):
            _add(archive, name, source.read(name))
    names = sorted(str(path.relative_to(PACKAGES)) for path in PACKAGES.rglob("*") if path.is_file())
    with ZipFile(BUILD / "packages.zip", "w") as archive:
        for name in filter(_is_used, names):
            _add(archive, name, (PACKAGES / name).read_bytes())


if __name__ == "__main__":
    main()
