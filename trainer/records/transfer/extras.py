"""What a whole school's export holds besides papers."""

from trainer.records.db.store import Store
from trainer.records.log import attempts, deleting, papers
from trainer.records.school import certificates, trainees
from trainer.records.transfer.confirming import TrustedKey
from trainer.records.transfer.exports import ChosenTable, Deletion, Extras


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
