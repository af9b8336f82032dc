"""The records on a phone, which has one trainee, and its side of an exchange with a school."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from trainer.app import languages
from trainer.app.course import audition, days_work, tables
from trainer.app.people import people
from trainer.app.phone import packs
from trainer.app.phone.exchange import FromPhone, FromSchool
from trainer.app.phone.packs import Pack
from trainer.app.school import School
from trainer.app.transfer import exporting, handing_in
from trainer.base.errors import TrainerError
from trainer.game.codec import decode, encode
from trainer.records.log import renaming
from trainer.records.school import certificates, file_entries, settings, trainees
from trainer.records.transfer import changes
from trainer.records.transfer.changes import Cursor, Extent
from trainer.records.transfer.exports import Preferences
from trainer.training.paper import Paper, Trainee
from trainer.training.record.file_entries import Entry

_LINK, _PACK = "school", "pack"
_START = Cursor()
_OFFERED_AGAIN = 20


@dataclass(frozen=True)
class _Link:
    trainee: str = ""
    """The school's id for the owner."""
    theirs: Cursor = _START
    ours: Cursor = _START
    """How far the school is known to have our record."""
    sending: Cursor = _START
    """How far it will have it, once it answers."""
    left_out: tuple[str, ...] = ()
    """The drills that the school would not take. Each exchange offers the latest again."""


def owner(school: School) -> Trainee | None:
    return next(iter(trainees.everyone(school.store)), None)


def begin(school: School, name: str, language: str, staff: str = "") -> Trainee:
    """Put the phone's owner on record, unless it has one."""
    with school.store.writing():
        trainee = owner(school) or trainees.enrol(school.store, people.newcomer(school, name, staff))
        if languages.known(language):
            trainees.choose_language(school.store, trainee, language)
    return trainee


def rename(school: School, trainee: Trainee, to: Trainee) -> Trainee:
    if trainee.called != to.called:
        renaming.rename(school.store, trainee, to, school.clock.now())
    return people.as_now(school, trainee)


def use_pack(school: School, trainee: Trainee, pack: Pack) -> None:
    if pack.version != settings.setting(school.store, _PACK):
        with school.store.writing():
            packs.install(school, trainee, pack)
            settings.set_setting(school.store, _PACK, pack.version)


def load(school: School, trainee: Trainee, data: bytes) -> handing_in.TakenIn:
    """Take in a file, with the assignments and the preferences that it holds."""
    taken = handing_in.take_in(school, trainee, data)
    with school.store.writing():
        for entry in (each.filed for each in taken.extras.filed if each.filed.assignment):
            file_entries.add(school.store, trainee, entry)
        for chosen in taken.extras.preferences[:1]:
            _take_preferences(school, trainee, chosen)
    return taken


def _take_preferences(school: School, trainee: Trainee, chosen: Preferences) -> None:
    """Take each that has not been chosen on this phone, and can be: a date may be past, or a table not be here."""
    store = school.store
    with suppress(TrainerError):
        if not trainees.audition(store, trainee):
            audition.set_date(school, trainee, chosen.audition)
    with suppress(TrainerError):
        if not trainees.minutes_a_day(store, trainee):
            days_work.set_minutes(school, trainee, str(chosen.minutes_a_day))
    with suppress(TrainerError):
        if not trainees.chosen_table(store, trainee):
            tables.choose(school, trainee, tables.offered_as(school, trainee, chosen.at_table).path)
    if chosen.player_right:
        tables.set_player_right(school, trainee, right=True)


def _set_entries(school: School, trainee: Trainee, entries: Iterable[Entry]) -> None:
    file_entries.remove_all(school.store, trainee)
    for entry in entries:
        file_entries.add(school.store, trainee, entry)


def next_message(school: School, heard: FromSchool | None) -> FromPhone | None:
    """Take in the school's answer to the last message, and make the next. None means that both sides have it all."""
    store, sent_to_us = school.store, _hear(school, heard) if heard else {}
    trainee, link = owner(school), _link(school)
    step = changes.since(store, trainee, link.ours, sent_to_us) if trainee else changes.Step([], _START, False, False)
    if heard and not (step.drills or heard.has_more):
        _keep(school, replace(link, ours=step.cursor))
        return None
    _keep(school, replace(link, sending=step.cursor))
    again = () if heard else link.left_out[-_OFFERED_AGAIN:]
    records = exporting.export_drills(school, list(dict.fromkeys([*again, *step.drills])))
    identity = trainee.identity if trainee else ""
    return FromPhone(link.trainee, identity, link.theirs, settings.setting(store, _PACK) or "", records)


def _hear(school: School, heard: FromSchool) -> dict[str, Extent]:
    store, named = school.store, heard.trainee
    trainee = rename(school, owner(school) or begin(school, named.name, heard.language, named.staff), named)
    if heard.pack:
        use_pack(school, trainee, heard.pack)

    def unless_forked(paper: Paper) -> Paper | None:
        """Keep our copy of a drill that went on in another way at a school that was restored."""
        return paper if changes.carries_on(store, paper) else None

    taken = handing_in.take_in(school, trainee, heard.records.encode(), unless_forked)
    with store.writing():
        for revocation in certificates.revocations(store):
            certificates.reinstate(store, revocation.revoked)
        for revocation in heard.revocations:
            certificates.revoke(store, revocation)
        _set_entries(school, trainee, heard.entries)
        trainees.set_handed_in(store, trainee, school.clock.now())
        link = _link(school)
        refused = [
            drill for drill, is_taken in (dict.fromkeys(link.left_out, False) | heard.taken).items() if not is_taken
        ]
        _keep(
            school,
            _Link(named.id, heard.cursor, _START if heard.started_again else link.sending, left_out=tuple(refused)),
        )
    return taken.sent


def left_out(school: School) -> tuple[str, ...]:
    return _link(school).left_out


def _link(school: School) -> _Link:
    return decode(settings.setting(school.store, _LINK) or "{}", _Link)


def _keep(school: School, link: _Link) -> None:
    settings.set_setting(school.store, _LINK, encode(link))
