"""Files that a page gives away."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import PurePath
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Response, send_file

from trainer.base.words import file_stem
from trainer.web import guards

_IN_MEMORY_BYTES = 8 * 1024 * 1024
_TYPES = {
    ".html": "text/html",
    ".csv": "text/csv",
    ".jsonl": "application/jsonl",
    ".jwk": "application/jwk+json",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def document(page: str, name: str, save: bool) -> Response:
    response = _send(BytesIO(page.encode()), f"{file_stem(name)}.html", save)
    response.headers["Content-Security-Policy"] = guards.DOCUMENT_POLICY
    return response


def attachment(content: str | bytes, file_name: str) -> Response:
    return _send(BytesIO(content.encode() if isinstance(content, str) else content), file_name, save=True)


def export(lines: Iterable[str], name: str) -> Response:
    """It is written whole first, so that a fault gives an error page and not a short file."""
    file = SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115 - the response closes it
    for line in lines:
        file.write(line.encode())
    return written(file, f"{file_stem(name)}.jsonl")


def written(file: IO[bytes], file_name: str) -> Response:
    """Give a temporary file that has just been written, and close it afterwards."""
    size = file.tell()
    file.seek(0)
    response = _send(file, file_name, save=True)
    response.content_length = size  # so that a browser knows a download that was cut short
    return response


def _send(file: IO[bytes], name: str, save: bool) -> Response:
    kind = _TYPES.get(PurePath(name).suffix.lower(), "application/octet-stream")
    response = send_file(file, kind, as_attachment=save, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response
