"""The list of exam attempts, and of who changed what: for the terminal and for a spreadsheet."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from trainer.base.language import N_, _, as_written, translated
from trainer.base.words import percent
from trainer.display import phrases
from trainer.display.text import Line, line
from trainer.records.school.audit_log import BY_CODE, Action, Change
from trainer.reports.progress import attempt_json, attempt_score
from trainer.training.paper import moment_of
from trainer.training.results.attempts import Attempt
from trainer.training.results.marking import SectionScore

Rows = list[list[object]]

_DELETED = "(deleted)"
_COLUMNS = (
    *("Started", "Trainee", "Staff number", "Exam", "Rules", "Your copy", "Attempt", "Examiner", "Extra time"),
    *("Result", "Right", "Asked", "Id", "Taken as", "Taken with number", "Edition"),
    *(
        "Class",
        "Exam title",
        "Date",
        "Per cent",
        "Expires",
        "Supervised",
        "Signed",
        "Sections",
        "Standing",
        "Title when taken",
    ),
)
_CHANGES = {
    Action.RENAMED: N_("Renamed {subject} to {detail}."),
    Action.MERGED: N_("Merged {subject} into {detail}."),
    Action.DELETED: N_("Deleted a trainee."),
    Action.ARCHIVED: N_("Archived {subject} as a leaver."),
    Action.RESTORED: N_("Restored {subject} from the archive."),
    Action.LINKED: N_("Made a sign-in link for {subject}."),
    Action.SIGNED: N_("Signed the certificate of {subject} for “{detail}”."),
    Action.REVOKED: N_("Revoked the certificate of {subject} for “{detail}”."),
    Action.REINSTATED: N_("Made an attempt of {subject} at “{detail}” count again."),
    Action.ADMITTED: N_("Admitted {subject} to “{detail}”, past the limit on retakes."),
    Action.ADDED_TIME: N_("Raised the extra time of {subject} to {detail}."),
    Action.VOIDED: N_("Voided an attempt of {subject} at “{detail}”."),
    Action.JOINED: N_("Put {subject} in the class {detail}."),
    Action.TAKEN_OUT: N_("Took {subject} out of the class {detail}."),
    Action.SUPERVISED_ONLY: N_("Set the class {subject} to count only supervised passes."),
    Action.ANY_PASS: N_("Set the class {subject} to count unsupervised passes too."),
    Action.GAVE: N_("Gave “{detail}” to the class {subject}."),
    Action.TOOK_BACK: N_("Took “{detail}” away from the class {subject}."),
    Action.IMPORTED: N_("Imported records. New drills: {detail}."),
    Action.UPLOADED: N_("Uploaded {subject}."),
    Action.REMOVED_FILE: N_("Removed {subject}."),
    Action.LIMITED: N_("Set the limits of “{subject}”. {detail}"),
    Action.MADE_KEY: N_("Made a signing key for {subject}."),
    Action.INVITED: N_("Made a set-up link for the instructor {subject}."),
    Action.PROMOTED: N_("Made {subject} an administrator."),
    Action.DEMOTED: N_("Made {subject} an instructor only."),
    Action.DISMISSED: N_("Removed the instructor {subject}."),
    Action.ASSIGNED: N_("Assigned “{subject}”. {detail}"),
    Action.WITHDREW: N_("Withdrew “{subject}”. {detail}"),
    Action.TESTED: N_("Entered “{detail}” for {subject}."),
    Action.LOGGED_HOURS: N_("Logged classroom hours for “{subject}”. {detail}"),
    Action.REQUIRED: N_("Made the class {subject} require {detail}."),
    Action.UNREQUIRED: N_("Took the date off “{detail}” for the class {subject}."),
    Action.TRUSTED: N_("Trusted the key of {subject}."),
    Action.DISTRUSTED: N_("Stopped trusting the key of {subject}."),
    Action.BACKED_UP: N_("Saved a backup."),
    Action.RESTORED_BACKUP: N_("Restored the school from a backup."),
    Action.CHOSE_FOLDER: N_("Chose {subject} for the daily backups."),
    Action.MADE_AUDITOR: N_("Made {subject} an auditor."),
    Action.NUMBERED: N_("Set the staff number of the instructor {subject} to “{detail}”."),
    Action.UNTIED: N_("Untied {subject} from their company account."),
    Action.SET_PROVIDER: N_("Set single sign-on to {subject}, beside links and passwords."),
    Action.ONLY_PROVIDER: N_("Set single sign-on to {subject}, with links and passwords off."),
    Action.REMOVED_PROVIDER: N_("Turned single sign-on off."),
    Action.MADE_TOKEN: N_("Made a token for the program {subject}."),
    Action.WITHDREW_TOKEN: N_("Withdrew the token of the program {subject}."),
}
_COUNTED = (Action.ASSIGNED, Action.WITHDREW, Action.LOGGED_HOURS)


class Audited(NamedTuple):
    attempt: Attempt
    classes: Sequence[str]
    is_own: bool
    signed: bool
    sections: Sequence[SectionScore]


def attempt_lines(audited: Sequence[Audited]) -> list[Line]:
    """Two lines an attempt, so that every field fits 80 columns whole."""
    lines: list[Line] = []
    for each in audited:
        attempt, drill = each.attempt, each.attempt.heading
        notes = [
            f"rules {drill.rules.name}",
            f"examiner {drill.examiner}" if drill.examiner else "unsupervised",
            f"extra time {percent(drill.extra_time)}",
        ]
        if attempt.expires:
            notes.append(f"expires {attempt.expires}")
        if attempt.former_title:
            notes.append(f"now “{attempt.title}”, then “{attempt.former_title}”")
        if attempt.void_reason:
            notes.append(f"void: {attempt.void_reason}")
        if not each.is_own:
            notes.append("not your copy of the exam and rules")
        who = ("heading", str(attempt.holder or _DELETED))
        first_name = f", taken as {attempt.taken_as}" if attempt.taken_as != attempt.holder else ""
        result = ", ".join(filter(None, [phrases.outcome(attempt), attempt_score(attempt)]))
        lines.append(line(f"{_minute(drill.started)}  ", who, f"{first_name}  {drill.plan.name}: {result}"))
        lines.append(line(("dim", f"  {drill.id[:8]}  " + ", ".join(notes))))
    return lines or [line("No exam has been attempted.")]


@as_written()
def attempt_rows(audited: Sequence[Audited]) -> Rows:
    """The columns are the same whatever the exams, so that a learning system can be set up for them once."""
    rows: Rows = [list(_COLUMNS)]
    for each in audited:
        attempt = each.attempt
        drill, ending, taken_as = attempt.heading, attempt.ending, attempt.taken_as
        rows.append(
            [
                _minute(drill.started),
                *_holder(attempt),
                drill.plan.name,
                drill.rules.name,
                _yes_or_no(each.is_own),
                attempt.number or "",
                drill.examiner,
                percent(drill.extra_time),
                _result(attempt),
                *((ending.correct, ending.asked) if ending and attempt.was_finished else ("", "")),
                drill.id,
                *((taken_as.name, taken_as.staff) if taken_as else ("", "")),
                attempt.edition.id,
                ", ".join(each.classes),
                attempt.title,
                attempt.day,
                _per_cent(ending.correct, ending.asked) if ending and attempt.was_finished else "",
                attempt.expires or "",
                _yes_or_no(bool(drill.examiner)),
                _yes_or_no(each.signed),
                " | ".join(f"{part.title} {part.correct}/{part.asked}" for part in each.sections),
                attempt.status.value,
                attempt.former_title or attempt.title,
            ]
        )
    return rows


def _result(attempt: Attempt) -> str:
    """A pass stays "passed" here, for learning systems. The column "Standing" says whether it still counts."""
    return "passed" if attempt.real_pass else phrases.outcome(attempt)


def audited_json(each: Audited) -> dict[str, object]:
    holder = each.attempt.holder
    return attempt_json(each.attempt) | {
        "holder": holder and {"trainee": holder.name, "id": holder.staff},
        "classes": list(each.classes),
        "signed": each.signed,
        "sections": [part._asdict() for part in each.sections],
    }


@as_written()
def section_rows(audited: Sequence[Audited]) -> Rows:
    rows: Rows = [["Id", "Date", "Trainee", "Staff number", "Exam", "Section", "Right", "Asked", "Per cent"]]
    for attempt, *_rest, sections in audited:
        about = [attempt.heading.id, attempt.day, *_holder(attempt), attempt.heading.plan.name]
        rows += [[*about, *part, _per_cent(part.correct, part.asked)] for part in sections]
    return rows


def change_in_words(change: Change) -> str:
    gone = _("a trainee since deleted")
    detail = change.detail or (gone if change.action in (Action.RENAMED, Action.MERGED) else "")
    if change.action in _COUNTED:
        detail = _("Trainees: {number}.").format(number=detail)
    subject = translated(change.subject) or gone
    return _(_CHANGES[change.action]).format(subject=subject, detail=translated(detail)).strip()


def without_runs_of_links(changes: Sequence[Change]) -> list[tuple[Change, str]]:
    """Put changes in words, with one line for a whole sheet of sign-in links."""
    said = []
    for (action, _actor, _day), run in groupby(changes, lambda each: (each.action, each.actor, each.at[:10])):
        alike = list(run)
        if action is Action.LINKED and len(alike) > 1:
            said.append((alike[0], _("Made sign-in links. Trainees: {number}.").format(number=len(alike))))
        else:
            said += [(each, change_in_words(each)) for each in alike]
    return said


def actor_in_words(change: Change) -> str:
    if change.instructor == BY_CODE:
        return _("a join code")
    return change.actor if change.instructor else _("{account}, at a terminal").format(account=change.actor)


def change_lines(changes: Sequence[Change]) -> list[Line]:
    lines = [
        line(f"{_minute(each.at)}  ", ("heading", actor_in_words(each)), f"  {change_in_words(each)}")
        for each in changes
    ]
    return lines or [line("Nothing has been changed.")]


@as_written()
def change_rows(changes: Sequence[Change]) -> Rows:
    rows: Rows = [["When", "Who", "Action", "What", "Attempts"]]
    for each in changes:
        rows.append([_minute(each.at), actor_in_words(each), each.action.value, change_in_words(each), each.attempts])
    return rows


def _minute(when: str) -> str:
    return f"{moment_of(when):%Y-%m-%d %H:%M}"


def _holder(attempt: Attempt) -> tuple[str, str]:
    return (attempt.holder.name, attempt.holder.staff) if attempt.holder else (_DELETED, "")


def _yes_or_no(holds: bool) -> str:
    return "yes" if holds else "no"


def _per_cent(correct: int, asked: int) -> int | str:
    """Rounded down, so that a near miss never looks like the pass mark."""
    return correct * 100 // asked if asked else ""
