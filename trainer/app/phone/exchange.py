"""The messages between a phone and its school, and the school's side of an exchange."""

from dataclasses import dataclass, replace
from typing import TypeVar

from trainer.app import languages
from trainer.app.course import assignments
from trainer.app.phone import packs
from trainer.app.phone.packs import Pack
from trainer.app.refusals import Conflict
from trainer.app.school import School
from trainer.app.transfer import exporting, handing_in
from trainer.base.language import _
from trainer.game.codec import decode, encode
from trainer.records.school import certificates, trainees
from trainer.records.school.certificates import Revocation
from trainer.records.transfer import changes
from trainer.records.transfer.changes import Cursor
from trainer.training.paper import Trainee
from trainer.training.record.file_entries import Entry


@dataclass(frozen=True)
class FromPhone:
    trainee: str
    """The school's id for the phone's owner, once it has learnt it."""
    identity: str
    """The owner's staff number or name, for a school that has lost that id, as by a restore."""
    cursor: Cursor
    pack: str
    """The version that it has."""
    records: str = ""


@dataclass(frozen=True)
class FromSchool:
    trainee: Trainee
    language: str
    cursor: Cursor
    has_more: bool
    started_again: bool
    """Whether the school's record is not as it was, as after a restore, so that the phone should send everything."""
    revocations: tuple[Revocation, ...]
    pack: Pack | None
    taken: dict[str, bool]
    """Whether the school took each drill that the phone sent."""
    entries: tuple[Entry, ...]
    """What Home lists as assignments."""
    records: str = ""


Message = TypeVar("Message", FromPhone, FromSchool)


def written(message: FromPhone | FromSchool) -> str:
    """Write a message as one line of JSON, followed by its export."""
    return f"{encode(replace(message, records=''))}\n{message.records}"


def read(data: bytes, kind: type[Message]) -> Message:
    first, _newline, records = data.decode(errors="replace").partition("\n")
    return replace(decode(first, kind), records=records)


def answer(school: School, trainee: Trainee, sent: FromPhone) -> FromSchool:
    store, owner = school.store, trainees.by_id(school.store, sent.trainee)
    if sent.trainee and (owner or sent).identity != trainee.identity:
        other = _("This app holds someone else's record, and you are signed in at the school as {name}.")
        raise Conflict(other.format(name=trainee))
    pack = packs.pack_for(school, trainee)
    taken = handing_in.hand_in(school, trainee, sent.records.encode())
    is_forgotten = bool(sent.trainee and not owner)
    step = changes.since(store, trainee, Cursor() if is_forgotten else sent.cursor, taken.sent)
    withheld = changes.house_exam_work(store, trainee, step.drills)
    return FromSchool(
        trainee,
        languages.chosen_by(school, trainee) or "",
        *(step.cursor, step.has_more, step.started_again or is_forgotten),
        revocations=tuple(certificates.revocations_of(store, trainee)),
        pack=None if pack.version == sent.pack else pack,
        taken={drill: drill not in taken.left_out for drill in taken.sent},
        entries=tuple(each.entry for each in assignments.for_home(school, trainee)),
        records=exporting.export_drills(school, [each for each in step.drills if each not in withheld]),
    )
