"""What a whole school's export holds besides papers."""

from collections.abc import Iterable

from trainer.records.db.store import Store
from trainer.records.log import attempts, deleting, papers
from trainer.records.school import certificates, file_entries, trainees
from trainer.records.transfer.confirming import TrustedKey
from trainer.records.transfer.exports import ChosenTable, Deletion, Details, Extras, Filed
from trainer.training.paper import Trainee


def extras_of(store: Store) -> Extras:
    tables = {each: trainees.chosen_table(store, each) for each in trainees.everyone(store)}
    chosen = [
        ChosenTable(trainees.as_exported(store, each), table)
        for each, table in tables.items()
        if table or not papers.drills_of(store, each)
    ]
    deletions = [Deletion(*each) for each in deleting.deletions(store).items()]
    keys, issued, revoked = certificates.keys(store), certificates.all_issued(store), certificates.revocations(store)
    return Extras(chosen, deletions, attempts.erased_lines(store), keys, issued, revoked)


def with_files(store: Store, extras: Extras, people: Iterable[Trainee]) -> Extras:
    """Add what is in these trainees' files."""
    for trainee in people:
        exported = trainees.as_exported(store, trainee)
        entries = file_entries.every_one_of(store, trainee)
        extras.filed += [Filed(entry, exported) for entry in entries if not entry.is_requirement]
        if details := file_entries.details(store, trainee):
            extras.details.append(Details(details, exported))
    return extras


def restore_extras(store: Store, extras: Extras) -> list[TrustedKey]:
    """Restore an export's extras. Return the new keys, since whatever they signed will pass as the school's own."""
    known = certificates.keys(store)
    for deletion in extras.deletions:
        deleting.restore_deletion(store, deletion.deleted, deletion.at)
    for line in extras.erased:
        attempts.keep_erased(store, line)
    for key in extras.keys:
        certificates.add_key(store, key)
    for issued in extras.certificates:
        certificates.add_issued(store, issued)
    for revocation in extras.revocations:
        certificates.revoke(store, revocation)
    return [TrustedKey(key.issuer) for key in extras.keys if key not in known]
