"""What an import asks, and what it did, in words."""

from collections.abc import Iterator

from trainer.base.dates import shown_date
from trainer.base.language import _, ngettext, translated
from trainer.base.words import full_stop, listing
from trainer.display import phrases
from trainer.records.transfer.confirming import Concern, Joining, MovedPass, NewTableTest, Revoking, Withdrawal
from trainer.records.transfer.merging import Imported
from trainer.training.paper import Mode, name_key


def concern_in_words(concern: Concern) -> str:
    if isinstance(concern, Joining):
        return _("{first} and {second} would become one person.").format(first=concern.first, second=concern.second)
    if isinstance(concern, Revoking):
        revoked = _("{name}'s pass of {exam} would be revoked.")
        return revoked.format(name=concern.holder, exam=translated(concern.title))
    if isinstance(concern, NewTableTest):
        entered = _("{name}'s file would get a table test: {title}, {day}, {result}.")
        result = _("Passed") if concern.passed else _("Not passed")
        return entered.format(
            name=concern.holder, title=translated(concern.title), day=shown_date(concern.day), result=result
        )
    if isinstance(concern, Withdrawal):
        withdrawn = _("“{title}” would be withdrawn from {name}'s file.")
        return withdrawn.format(title=translated(concern.title), name=concern.holder)
    if not isinstance(concern, MovedPass):
        return _("Certificates signed by {issuer} would count as yours.").format(issuer=concern.issuer)
    if concern.taken_as:
        moved = _("The pass of {exam} on {day} was taken by {first}, and would go to {second}.")
    else:
        moved = _("The pass of {exam} on {day} would go to {second}, but its trainee was renamed after taking it.")
    exam = translated(concern.title)
    return moved.format(exam=exam, day=shown_date(concern.day), first=concern.taken_as, second=concern.to)


def imported_in_words(path: object, report: Imported) -> Iterator[str]:
    drills = ngettext("{number:,} new drill", "{number:,} new drills", report.drills).format(number=report.drills)
    answers = ngettext("{number:,} new answer", "{number:,} new answers", report.answers).format(number=report.answers)
    yield full_stop(f"{path}: {listing([drills, answers])}")
    yield from (f"  {each}" for each in (*_people(report), *_drills(report)))


def _people(report: Imported) -> Iterator[str]:
    yield from (_("New trainee: {name}.").format(name=trainee) for trainee in report.added)
    for theirs, ours in report.joined:
        if theirs.staff:
            yield _("Joined {first} to {second}, by staff number.").format(first=theirs, second=ours)
        else:
            yield _("Joined {first} to {second}, by name.").format(first=theirs, second=ours)
        if name_key(theirs.name) != name_key(ours.name):
            yield _("Those names differ. If they are two people, rename one on their own machine and import it again.")
    for before, after in report.renamed:
        yield _("{first} is now {second}, as in the file.").format(first=before, second=after)
    for theirs, ours in report.kept_merged:
        yield _("The file says {first}. Having been merged, they stay {second}.").format(first=theirs, second=ours)
    yield from (_("Confirmed: {change}").format(change=concern_in_words(each)) for each in report.confirmed)


def _drills(report: Imported) -> Iterator[str]:
    if report.entries:
        yield _("New assignments, table tests and hours: {number:,}.").format(number=report.entries)
    if number := report.known:
        known = ngettext("{number:,} drill on record already.", "{number:,} drills on record already.", number)
        yield known.format(number=number)
    if number := report.completed:
        yield ngettext("{number:,} drill completed.", "{number:,} drills completed.", number).format(number=number)
    if number := report.deleted:
        left_out = ngettext(
            "{number:,} drill left out, as the trainee was deleted (see --undelete).",
            "{number:,} drills left out, as the trainee was deleted (see --undelete).",
            number,
        )
        yield left_out.format(number=number)
    for paper in report.remarked:
        said = _("Marked again, {name}'s {title} did not get the marks in the file.")
        said = said.format(name=paper.trainee, title=translated(paper.plan.title))
        if paper.ending and paper.heading.mode is Mode.EXAM:
            said += " " + _("It is {result}.").format(result=phrases.verdict_name(paper.ending.verdict))
        yield said
