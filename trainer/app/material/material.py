"""The house's own plan files and quizzes, uploaded and kept with the records."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.app import audit_log
from trainer.app.certification import sittings
from trainer.app.course import standing
from trainer.app.material.checking import QUIZ, Checked, check_file, fault_lines, is_sheet
from trainer.app.material.lost_passes import LostPasses, lost_through, passes_on_record
from trainer.app.people import people
from trainer.app.refusals import Conflict, NotAllowed, NotFound
from trainer.app.school import School
from trainer.base.errors import TrainerError, quoted, require
from trainer.base.language import _
from trainer.base.words import fold
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import UPLOADED, FileKind, is_plan_name, name_of, shipped_folder
from trainer.catalogue.own_exams import is_own, own_exams
from trainer.questions.model.question import Quiz
from trainer.records.log import attempts
from trainer.records.school import classes, material
from trainer.records.school.audit_log import Action
from trainer.records.school.instructors import Instructor
from trainer.records.school.material import Upload
from trainer.training.paper import clean_name, stamp

EXAMPLES = ("rules.yaml", "lesson.yaml", "exam.yaml", "course.yaml", "checklist.yaml", "quiz.csv")
MOST_AT_ONCE, MOST_KEPT, MOST_KEPT_BYTES = 30, 500, 32 * 1024 * 1024


class Listed(NamedTuple):
    upload: Upload
    kind: str
    title: str
    may_change: bool


class Outcome(NamedTuple):
    """What a change to the material does, or would do."""

    checked: dict[str, Checked]
    """By the name of each good file."""
    faults: list[str]
    passes_lost: int = 0
    lost: Sequence[LostPasses] = ()
    """With the lines that would keep them."""
    uncertified: int = 0
    """How many would stop being certified, since a course asks more of them."""

    @property
    def losses(self) -> int:
        return self.passes_lost + self.uncertified

    def stands(self, losses_agreed: int) -> bool:
        return not self.faults and self.losses <= losses_agreed


def listing(school: School, instructor: Instructor) -> list[Listed]:
    catalogue, found = school.catalogue, []
    for upload in material.uploads(school.store):
        path = UPLOADED / upload.name
        kind, title = (QUIZ, path.stem) if is_sheet(path) else (catalogue.index.kind_of(path), catalogue.title_of(path))
        found.append(Listed(upload, kind, title, may_change(instructor, upload)))
    return found


def contents(school: School, name: str) -> bytes:
    try:
        return material.files(school.store)[name]
    except KeyError:
        raise NotFound(_("There is no file called {name}.").format(name=quoted(name))) from None


def example(name: str) -> bytes:
    if name not in EXAMPLES:
        raise NotFound(_("There is no file called {name}.").format(name=quoted(name)))
    return (shipped_folder() / "examples" / name).read_bytes()


def named(school: School, by: Instructor, sent: Mapping[str, bytes]) -> dict[str, bytes]:
    """Give the files their names in the records, and refuse any name that the sender may not use."""
    require(0 < len(sent) <= MOST_AT_ONCE, _("Choose from 1 to {most} files.").format(most=MOST_AT_ONCE))
    files = {_file_name(name): data for name, data in sent.items()}
    require(len(set(map(key_of, files))) == len(sent), _("Two of those files have the same name."))
    known = {key_of(each.name): each for each in material.uploads(school.store)}
    for name in files:
        _require_free(school, by, name, known.get(key_of(name)))
    return files


def upload(school: School, by: Instructor, sent: Mapping[str, bytes], losses_agreed: int | None = 0) -> Outcome:
    """Keep all of the files or none. None is kept if more passes or certifications would go than the sender agreed to.

    With None, it only says what would follow.
    """
    store = school.store
    version, known = material.version(store), {key_of(each.name): each for each in material.uploads(store)}
    files = named(school, by, sent)
    replaced = {name: known[key_of(name)] for name in files if key_of(name) in known}
    kept = {
        name: data for name, data in material.files(store).items() if key_of(name) not in map(key_of, files)
    } | files
    too_much = _("The records hold at most {files} uploaded files, of {size} MB in all. Remove some first.")
    fits = len(kept) <= MOST_KEPT and sum(map(len, kept.values())) <= MOST_KEPT_BYTES
    require(fits, too_much.format(files=MOST_KEPT, size=MOST_KEPT_BYTES // 2**20))
    after = school.settings.catalogue(kept)
    outcome = _outcome(school, after, list(files))
    for name, found in outcome.checked.items():
        if name in replaced and found.kind != FileKind.EXAM:
            _require_no_sitting(school, name)
    if losses_agreed is not None and outcome.stands(losses_agreed):
        with store.writing():
            _require_unchanged(school, version)
            for name, data in files.items():
                if old := replaced.get(name):
                    material.remove(store, old.name)
                elif is_plan_name(name):  # what was given under this name was another file
                    classes.take_plan_from_all(store, name_of(Path(name)))
                material.save(store, Upload(name, old.owner if old else by.id, stamp(school.clock.now())), data)
                audit_log.note(school, Action.UPLOADED, name)
        school.reload_catalogue()
    return outcome


def remove(school: School, by: Instructor, name: str, losses_agreed: int | None) -> Outcome:
    """With None, it only says what would follow."""
    store = school.store
    version = material.version(store)
    contents(school, name)
    _require_own(by, next(each for each in material.uploads(store) if each.name == name))
    _require_no_sitting(school, name)
    kept = {each: data for each, data in material.files(store).items() if each != name}
    outcome = _outcome(school, school.settings.catalogue(kept), [])
    if losses_agreed is not None and outcome.stands(losses_agreed):
        with store.writing():
            _require_unchanged(school, version)
            _require_no_sitting(school, name)
            material.remove(store, name)
            audit_log.note(school, Action.REMOVED_FILE, name)
        school.reload_catalogue()
    return outcome


def _file_name(sent: str) -> str:
    name = clean_name(sent.replace("\\", "/").rpartition("/")[2], _("A file's name"))
    usable = (is_plan_name(name) or is_sheet(Path(name))) and not name.startswith((".", "~"))
    require(usable, _("{name} is neither a plan file (.yaml) nor a quiz (.csv or .xlsx).").format(name=quoted(name)))
    return name


def key_of(name: str) -> str:
    """Two files with one key are the same to whatever names them."""
    return name_of(Path(name)) + "/" if is_plan_name(name) else fold(name)


def may_change(instructor: Instructor, upload: Upload) -> bool:
    return instructor.administrator or upload.owner == instructor.id


def _require_own(by: Instructor, upload: Upload) -> None:
    if not may_change(by, upload):
        refusal = _("{name} is another instructor's file. Only they or an administrator can change it.")
        raise NotAllowed(refusal.format(name=quoted(upload.name)))


def _require_free(school: School, by: Instructor, name: str, replaced: Upload | None) -> None:
    index = school.catalogue.index
    if replaced:
        _require_own(by, replaced)
    if key_of(name) in (key_of(path.name) for path in index.house):
        raise Conflict(_("{name} is in the server's --drills folder. Change it there.").format(name=quoted(name)))
    if key_of(name) in (key_of(path.name) for path in index.shipped) and not by.administrator:
        ours = _("{name} would replace a file of ours for every class. Rename it, or ask an administrator.")
        raise NotAllowed(ours.format(name=quoted(name)))


def _require_no_sitting(school: School, name: str) -> None:
    """Refuse to take away an exam that is being sat. What the exam's file names is kept by the file itself."""
    exam = name_of(Path(name)) if is_plan_name(name) else None
    for group in classes.every(school.store):
        if any(each.exam == exam and sittings.is_open(school, each) for each in sittings.of_class(school, group)):
            in_use = _("The class {group} has a sitting of {name} open. Close the sitting first.")
            raise Conflict(in_use.format(group=quoted(group.name), name=quoted(name)))


def _require_unchanged(school: School, version: str) -> None:
    if material.version(school.store) != version:
        raise Conflict(_("Someone else has just changed the material. Try again."))


def _outcome(school: School, after: Catalogue, names: Sequence[str]) -> Outcome:
    before, checked, faults, quizzes = school.catalogue, {}, [], dict[str, Quiz]()
    for name in names:
        try:
            checked[name] = check_file(after, UPLOADED / name, None, quizzes, list)
        except TrainerError as error:
            faults += fault_lines(error)
    if not faults:
        old_faults = set(_faults_in(school, before))
        faults = [fault for fault in _faults_in(school, after) if fault not in old_faults]
    if faults:
        return Outcome(checked, list(dict.fromkeys(faults)))
    passes = [
        each for each in passes_on_record(school) if is_own(before, each.edition) and not is_own(after, each.edition)
    ]
    exams = own_exams(after).keys() & {each.heading.plan.name for each in passes}
    lost = [
        each for name in sorted(exams) for each in lost_through(after, after.index.find(name, FileKind.EXAM), passes)
    ]
    has_a_course = any(found.kind == FileKind.COURSE for found in checked.values())
    uncertified = _uncertified_by(school, after) if has_a_course else 0
    return Outcome(checked, [], len(passes), list({each.exam: each for each in lost}.values()), uncertified)


def _uncertified_by(school: School, after: Catalogue) -> int:
    changed, candidates = School(school.settings, school.clock, after, school.store), attempts.candidates(school.store)
    return sum(
        standing.is_certified(school, each) and not standing.is_certified(changed, each)
        for each in people.present(school, people.everyone(school))
        if each.identity in candidates
    )


def _faults_in(school: School, catalogue: Catalogue) -> Iterator[str]:
    """Of every file of the house's, of the usual course, and of what each class is set to."""
    index = catalogue.index
    for path in [*index.own, None]:
        try:
            _load(catalogue, path)
        except TrainerError as error:
            yield from fault_lines(error)
    for group in classes.every(school.store):
        used = [(group.course, [FileKind.COURSE]), (group.table, [FileKind.RULESET])]
        used += [(name, [FileKind.EXAM, FileKind.CHECKLIST]) for name in classes.required_from(school.store, group)]
        for name, kinds in used:
            if name and not index.of_kind(list(index.candidates(name))[:1], *kinds):
                yield _("The class {group} uses {name}.").format(group=quoted(group.name), name=quoted(name))


def _load(catalogue: Catalogue, path: Path | None) -> None:
    kind = catalogue.index.kind_of(path) if path else FileKind.COURSE
    if path and kind is FileKind.RULESET:
        catalogue.table_at(path)
    elif path and kind is FileKind.CHECKLIST:
        catalogue.checklist_at(path)
    elif path and kind is not FileKind.COURSE:
        catalogue.unchecked_plan(path, catalogue.usual_table)
    else:
        catalogue.course_at(path or catalogue.course.path)
