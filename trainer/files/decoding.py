"""Bytes that a user saved, as text."""

import io

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "cp1251", "cp949", "cp932", "gb18030", "big5")


def encoding_of(data: bytes) -> str:
    import chardet

    name = chardet.detect(data, include_encodings=_ENCODINGS, compat_names=False, max_bytes=len(data) + 1)["encoding"]
    return "utf-8" if name in (None, "ascii") else str(name)


def as_text(stream: io.BufferedReader) -> io.TextIOWrapper:
    """For what is too long to hold, or still arriving. It goes by the start, and takes any line ends."""
    return io.TextIOWrapper(stream, encoding_of(stream.peek()))
