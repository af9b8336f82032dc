"""A plan file as a tree of text with line numbers, and the faults that point into it."""

from pathlib import Path
from typing import NamedTuple

from trainer.base.errors import TrainerError

MOST_BYTES = 256 * 1024


class Fault(NamedTuple):
    path: Path
    line: int
    key: str
    message: str

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else str(self.path)
        return ": ".join(filter(None, [place, self.key, self.message]))


class PlanError(TrainerError):
    def __init__(self, *faults: Fault) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (str(fault.path), fault.line))
        super().__init__("\n".join(map(str, self.faults)))


class Scalar(NamedTuple):
    line: int
    text: str
    split: str = ""
    """The whole number, where a comma inside brackets or braces has cut one in two."""
    quoted: bool = False
    cut_off: str = ""
    """Text such as "#3" that YAML takes for a comment."""


class Items(NamedTuple):
    line: int
    items: list["Node"]


class Pairs(NamedTuple):
    line: int
    pairs: list[tuple[Scalar, "Node"]]


Node = Scalar | Items | Pairs


def read_start(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most_bytes)
    except OSError as error:
        raise PlanError(Fault(path, 0, "", f"The file cannot be read: {error.strerror}.")) from None
