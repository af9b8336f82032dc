"""Which files there are, what kind each is, and which one a name means."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path

from trainer.base.errors import TrainerError, did_you_mean, quoted
from trainer.base.language import as_written
from trainer.base.words import fold, slug
from trainer.catalogue.quiz_sheets import quiz_tree, read_quiz_sheet
from trainer.catalogue.tree import MOST_BYTES, Items, Node, Pairs, PlanError, Scalar, read_start
from trainer.catalogue.yaml_tree import parse_tree
from trainer.files import sheets

SUFFIXES = (".yaml", ".yml")
MOST_FILES = 2_000
UPLOADED = Path("(uploaded)")
"""The folder that files kept in the records seem to be in. It is on no disk."""
_HIDDEN = (".", "~")
_NOT_ON_OFFER = ("examples", "earlier")


class FileKind(StrEnum):
    LESSON = "lesson"
    EXAM = "exam"
    COURSE = "course"
    RULESET = "ruleset"
    CHECKLIST = "checklist"


MARKS = {"steps": FileKind.LESSON, "sections": FileKind.EXAM, "units": FileKind.COURSE, "checks": FileKind.CHECKLIST}


@cache
def shipped_folder() -> Path:
    """`drills/` is installed inside the package, and stands beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "drills" if (package / "drills").is_dir() else package.parent / "drills"


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(shipped_folder())


def is_uploaded(path: Path) -> bool:
    return path.parent == UPLOADED


def is_plan_name(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def user_path(name: str | Path) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises on an unknown ~user


@cache
def name_of(path: Path) -> str:
    return _name(path.stem)


def _name(text: str) -> str:
    """A file's name may hold bytes that are no text, and a record may not."""
    return slug(re.sub("[\ud800-\udfff]", "\ufffd", text))


def _by_name(paths: Iterable[Path]) -> dict[str, list[Path]]:
    named: dict[str, list[Path]] = {}
    for path in paths:
        named.setdefault(name_of(path), []).append(path)
    return named


def plan_files(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(_HIDDEN)]
        paths = (Path(parent, name) for name in names if is_plan_name(name) and not name.startswith(_HIDDEN))
        found += [path for path in paths if path.is_file()]
        if len(found) > MOST_FILES:
            raise TrainerError(f"{folder} holds more than {MOST_FILES:,} plan files. Is it the right folder?")
    return sorted(found)


class FileIndex:
    def __init__(
        self, house: Path | None = None, uploads: Mapping[str, bytes] | None = None, encoding: str = ""
    ) -> None:
        """A file in the house's folder hides an upload of its name."""
        if house and not house.is_dir():
            raise TrainerError(f"The drills folder {house} does not exist.")
        self.house = plan_files(house) if house else []
        self.shipped = [path for path in plan_files(shipped_folder()) if path.parent.name not in _NOT_ON_OFFER]
        self._uploads = {UPLOADED / name: data for name, data in (uploads or {}).items()}
        in_folder = set(map(name_of, self.house))
        self.uploaded = [path for path in self._uploads if is_plan_name(path.name) and name_of(path) not in in_folder]
        self.own = self.house + self.uploaded
        self._ours, self._theirs = set(self.shipped), set(self.own)
        self._shipped_named, self._house_named = _by_name(self.shipped), _by_name(self.own)
        self._folders: dict[Path, dict[str, list[Path]]] = {}
        self._encoding = encoding
        self._trees: dict[Path, Node] = {}
        self._tops: dict[Path, Node] = {}

    def tree(self, path: Path) -> Node:
        if path not in self._trees:
            data = self._uploads[path] if path in self._uploads else read_start(path, MOST_BYTES + 1)
            self._trees[path] = _parsed(data, path, self._encoding)
        return self._trees[path]

    def sheet(self, path: Path, choices: sheets.Choices) -> sheets.Sheet:
        data = self._uploads[path] if path in self._uploads else read_start(path, sheets.MOST_BYTES + 1)
        with as_written():
            return read_quiz_sheet(data, path, choices)

    def quiz(self, path: Path) -> Node:
        if path not in self._trees:
            self._trees[path] = quiz_tree(self.sheet(path, sheets.Choices()), path)
        return self._trees[path]

    def quizzes_named_by(self, plan: Path) -> list[Path]:
        """Find the spreadsheets that a plan's own steps or sections name."""
        lists = [*self.top_nodes(plan, "steps"), *self.top_nodes(plan, "sections")]
        steps = [step for each in lists for step in (each.items if isinstance(each, Items) else [each])]
        pairs = [pair for step in steps if isinstance(step, Pairs) for pair in step.pairs]
        names = [value.text for key, value in pairs if slug(key.text) == "quiz" and isinstance(value, Scalar)]
        return list(dict.fromkeys(self.find_quiz(" ".join(name.split()).strip("“”‘’"), plan) for name in names))

    def find_quiz(self, name: str, beside: Path) -> Path:
        """Beside the plan that names it, in any letter case."""
        if not name.lower().endswith(sheets.SUFFIXES):
            raise TrainerError(f"Expected a list of questions, or a .csv or .xlsx file, not {quoted(name)}.")
        if is_uploaded(beside):
            path, there = UPLOADED / _last_part(name), list(self._uploads)
        else:
            path = beside.parent / user_path(name.replace("\\", "/"))
            there = _files_in(path.parent)
        fitting = [each for each in there if fold(each.name) == fold(path.name)]
        if not fitting:
            advice = " Upload it with this file." if is_uploaded(beside) else ""
            hint = did_you_mean(path.name, [each.name for each in there if each.name.lower().endswith(sheets.SUFFIXES)])
            raise TrainerError(f"There is no file {path}.{hint or advice}")
        return path if path in fitting else fitting[0]

    def _top(self, path: Path) -> Node:
        """Parse enough of a file for its top keys: of ours, just the lines that are not indented."""
        if path not in self._ours:
            return self.tree(path)
        if path not in self._tops:
            self._tops[path] = _parsed(re.sub(rb"(?m)^[ #].*", b"", read_start(path, MOST_BYTES + 1)), path)
        return self._tops[path]

    def top_value(self, path: Path, key: str) -> str:
        """One value from the top of a file, without checking the rest."""
        return next((node.text for node in self.top_nodes(path, key) if isinstance(node, Scalar)), "")

    def top_values(self, path: Path, key: str) -> list[str]:
        nodes = [
            each for node in self.top_nodes(path, key) for each in (node.items if isinstance(node, Items) else [node])
        ]
        return [node.text for node in nodes if isinstance(node, Scalar)]

    def top_nodes(self, path: Path, key: str) -> list[Node]:
        tree = self._top(path)
        return [value for name, value in tree.pairs if slug(name.text) == key] if isinstance(tree, Pairs) else []

    def kind_of(self, path: Path, seen: tuple[Path, ...] = ()) -> FileKind:
        tree = self._top(path)
        keys = [slug(key.text) for key, _ in tree.pairs] if isinstance(tree, Pairs) else []
        if marks := [key for key in keys if key in MARKS]:
            return MARKS[marks[0]]
        parent = self.top_value(path, "extends")
        if parent and path.resolve() not in seen and len(seen) < 20:
            for candidate in self.candidates(parent, path):
                return self.kind_of(candidate, (*seen, path.resolve()))
        # A misspelt "steps" is better reported as that than as a ruleset full of unknown keys.
        near = (kind for mark, kind in MARKS.items() for key in keys if _one_slip_from(key, mark))
        return next(near, FileKind.RULESET)

    def candidates(self, name: str, beside: Path | None = None) -> Iterator[Path]:
        """The files that a name or path may mean, the nearest first. The file that asks comes last of all."""
        folder = beside.parent if beside else Path()
        if beside and is_uploaded(beside):  # it must never reach into the server's own files
            wanted = _name(Path(_last_part(name)).stem if is_plan_name(name) else name)
            found = [path for place in (self._house_named, self._shipped_named) for path in place.get(wanted, [])]
        elif is_path(name):
            path = folder / user_path(name.replace("\\", "/") if beside else name)
            found = [path] if _is_file(path) else []
        else:
            if beside and is_shipped(beside):
                places = [self._shipped_named]
            else:
                places = [self._in_folder(folder) if beside else {}, self._house_named, self._shipped_named]
            found = [path for place in places for path in place.get(_name(name), [])]
            found += [Path(name)] if not beside and not found and _is_file(Path(name)) else []
        yield from sorted(found, key=lambda path: beside is not None and path.resolve() == beside.resolve())

    def sources(self, path: Path) -> set[Path]:
        """The file, and all that it takes from by "extends" and "rules", resolved."""
        found, waiting = set[Path](), [path]
        while waiting:
            if (each := waiting.pop()).resolve() not in found:
                found.add(each.resolve())
                names = filter(None, (self.top_value(each, key) for key in ("extends", "rules")))
                waiting += filter(None, (next(self.candidates(name, each), None) for name in names))
        return found

    def _in_folder(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._folders:
            self._folders[folder] = _by_name(
                sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
            )
        return self._folders[folder]

    def find(self, name: str, *kinds: FileKind, beside: Path | None = None) -> Path:
        candidates = list(self.candidates(name, beside))
        fitting = [path for path in candidates[:1] if self.kind_of(path) in kinds]
        fitting += [
            path for path in candidates[1:] if (path in self._theirs or not fitting) and self.kind_of(path) in kinds
        ]
        rivals = {path.resolve() for path in fitting if path in self._theirs}
        if len(rivals) > 1 and not beside:
            raise TrainerError(f"Two files are called {quoted(name)}: {' and '.join(map(str, sorted(rivals)))}.")
        if fitting:
            return fitting[0]
        wanted = " or ".join(kinds[:2])
        if candidates:
            found = self.kind_of(candidates[0])
            raise TrainerError(f"{quoted(name)} is {_a(found)}, not {_a(wanted)}.")
        if is_path(name):
            raise TrainerError(f"There is no file {beside.parent / name if beside else name}.")
        known = [name_of(path) for path in self.of_kind(self.own + self.shipped, *kinds)]
        hint = did_you_mean(name, known) or ' "baccarat-trainer list" shows what there is.'
        raise TrainerError(f"There is no {wanted} called {quoted(name)}.{hint}")

    def of_kind(self, paths: list[Path], *kinds: FileKind) -> list[Path]:
        """A file too broken to have a kind is passed over here; `check` and `list` report it."""

        def fits(path: Path) -> bool:
            try:
                return self.kind_of(path) in kinds
            except PlanError:
                return False

        return list(filter(fits, paths))


def _parsed(data: bytes, path: Path, encoding: str = "") -> Node:
    """Our own files are known to be UTF-8."""
    return parse_tree(data, path, "utf-8" if not is_uploaded(path) and is_shipped(path) else encoding)


def is_path(name: str) -> bool:
    return "/" in name or "\\" in name or is_plan_name(name)


def _last_part(name: str) -> str:
    return name.replace("\\", "/").rpartition("/")[2]


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):  # a name too long for the file system, for one
        return False


def _files_in(folder: Path) -> list[Path]:
    try:
        return sorted(filter(_is_file, folder.iterdir()))
    except (OSError, ValueError):
        return []


def _one_slip_from(key: str, mark: str) -> bool:
    return (key[:3] == mark[:3] and abs(len(key) - len(mark)) <= 1) or sorted(key) == sorted(mark)


def _a(noun: str) -> str:
    return f"{'an' if noun.startswith('e') else 'a'} {noun}"
