"""Bytes that a user saved, as text."""

import codecs
import io
from contextlib import suppress

from trainer.base.errors import not_one_of

ENCODING_NAMES = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "cp1257": "Windows-1257",
    "cp1258": "Windows-1258",
    "cp874": "Windows-874",
    "iso8859-1": "Latin-1",
    "iso8859-2": "Latin-2",
    "mac-roman": "Mac Roman",
    "cp437": "DOS (cp437)",
    "cp850": "DOS (cp850)",
    "cp852": "DOS (cp852)",
    "gb18030": "GB18030",
    "big5hkscs": "Big5",
    "cp949": "EUC-KR (cp949)",
    "cp932": "Shift-JIS (cp932)",
}
"""The encodings that a user can choose, by Python's name for each."""

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "cp1251", "cp949", "cp932", "gb18030", "big5")


def encoding_of(data: bytes) -> str:
    import chardet

    name = chardet.detect(data, include_encodings=_ENCODINGS, compat_names=False, max_bytes=len(data) + 1)["encoding"]
    return "utf-8" if name in (None, "ascii") else str(name)


def encoding_name(encoding: str) -> str:
    return ENCODING_NAMES.get(encoding.removesuffix("-sig"), encoding.upper())


def encoding_called(typed: str) -> str:
    """Find the encoding that a user means, by the name that we show or by any of Python's."""
    spellings = {typed.lower()}
    with suppress(LookupError, ValueError):
        spellings.add(codecs.lookup(typed).name)
    for encoding, name in ENCODING_NAMES.items():
        if spellings & {encoding, name.lower()}:
            return encoding
    raise not_one_of(typed, ENCODING_NAMES)


def as_text(stream: io.BufferedReader, encoding: str = "") -> io.TextIOWrapper:
    """For what is too long to hold, or still arriving. It goes by the start, and takes any line ends."""
    return io.TextIOWrapper(stream, encoding or encoding_of(stream.peek()))
