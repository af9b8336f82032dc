"""Writing the phone app: a folder of static files for any HTTPS host."""

import gzip
import hashlib
import json
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from trainer.app.phone.packs import Pack
from trainer.base.errors import TrainerError, require
from trainer.base.language import LANGUAGES, Reader, _
from trainer.game.codec import encode
from trainer.web.phone.compiling import runtime

_SHELL, _STATIC = Path(__file__).with_name("shell"), Path(__file__).parents[1] / "static"
_WORKER, _MARK = "service-worker.js", "python-worker.js"
_NOT_FOR_A_PHONE = ("console", "projector")
_GZIPPED_OVER = 50_000  # bytes; not every host compresses what it serves


def build(folder: Path, pack: Pack | None) -> int:
    """Write the app, and return the size of its first download. Without a `pack`, it is for a school to serve."""
    is_ours = not folder.exists() or (folder.is_dir() and ((folder / _MARK).exists() or not any(folder.iterdir())))
    require(is_ours, f"{folder} holds something else. Name a new or empty folder, or one that has the app already.")
    try:
        served = _as_served(_files(pack))
        for name, data in served.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise TrainerError(f"{error.filename or folder} cannot be written: {error.strerror}.") from None
    return sum(map(len, served.values()))


def _files(pack: Pack | None) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in _SHELL.iterdir() if path.suffix in (".js", ".css")}
    for path in (path for path in _STATIC.glob("*/*.*") if path.suffix != ".ts" and path.stem not in _NOT_FOR_A_PHONE):
        files[f"app/static/{path.relative_to(_STATIC).as_posix()}"] = path.read_bytes()
    notices = (f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text}\n\n" for name, text in runtime.licences())
    return {
        **runtime.files(),
        **files,
        "storage.js": files["app/static/scripts/storage.js"],
        "pack.json": encode(pack).encode() if pack else b"",
        "licences.txt": "".join(notices).encode(),
        "manifest.webmanifest": json.dumps(_manifest()).encode(),
        "index.html": _index(at_school=pack is None).encode(),
    }


def _as_served(files: dict[str, bytes]) -> dict[str, bytes]:
    """Compress the large files, and list every file in the service worker. That one is written last."""
    worker, served, listed = files.pop(_WORKER), {}, []
    for name, data in files.items():
        is_large = len(data) > _GZIPPED_OVER and name.startswith("python/")
        address = f"{name}.gzipped" if is_large else name
        served[address] = gzip.compress(data, mtime=0) if is_large else data
        listed.append({"name": name, "address": address, "size": len(served[address])})
        listed[-1]["hash"] = hashlib.sha256(data).hexdigest()
    return served | {_WORKER: f"const FILES = {json.dumps(listed)};\n".encode() + worker}


def _manifest() -> dict[str, object]:
    icons = [
        {
            "src": f"app/static/icons/{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    colours = {"background_color": "#0b2a20", "theme_color": "#0b2a20"}
    names = {"name": "Baccarat trainer", "short_name": "Baccarat"}
    return {**names, "start_url": "./", "scope": "./", "display": "standalone", "icons": icons, **colours}


def _index(at_school: bool) -> str:
    words = {}
    for code in LANGUAGES:
        with Reader(code):
            words[code] = _words()
    templates = Environment(loader=PackageLoader(__package__, "shell"), autoescape=True, undefined=StrictUndefined)
    return templates.get_template("index.html").render(words=words, at_school=at_school)


def _words() -> dict[str, str]:
    """Word what is shown before Python has started, or when it cannot."""
    return {
        "title": _("Baccarat trainer"),
        "starting": _("Starting…"),
        "downloading": _("Downloading the app. This is needed only once."),
        "installFirst": _(
            "Install this app before your first lesson. A browser may erase the record of a page that is not installed."
        ),
        "installHow": _("In your browser's menu, or under Share, choose Add to Home Screen. Then open it from there."),
        "install": _("Install"),
        "goOn": _("Go on in the browser"),
        "elsewhere": _("The app is open in another tab. Nothing is lost."),
        "useHere": _("Use it here"),
        "tryAgain": _("Try again"),
        "notDownloaded": _("The app could not be downloaded whole. Check your connection and your free space."),
        "notSecure": _("This app must be opened at an address that starts with https."),
        "refused": _("This browser does not let the app keep your record. Leave private browsing, or allow site data."),
        "full": _("This phone has no room to save your work. Free some space, and keep the app open."),
        "failed": _("The app could not start. Your record is unchanged. Update your browser, or close other apps."),
    }
