"""The house's own files, and the limits on its exams."""

from collections.abc import Iterator, Sequence

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.course import exam_limits
from trainer.app.material import drafting, drafts, material
from trainer.app.material.drafts import DraftFile
from trainer.app.material.lost_passes import how_to_keep, lost_in_words
from trainer.app.material.material import Outcome
from trainer.base.errors import require
from trainer.base.language import _, ngettext
from trainer.catalogue.tree import MOST_BYTES as MOST_PLAN_BYTES
from trainer.files import sheets
from trainer.training.results.retakes import ExamLimits
from trainer.web import downloads, guards, visitor
from trainer.web.console.forms import (
    ask,
    done,
    field,
    is_confirmed,
    one_page,
    permissions,
    refusals_shown_on,
    require_administrator,
    sent_files,
    whole_number,
)
from trainer.web.console.sheets import choice, choices_for, is_confirmed_as_previewed, mark_of, menus

blueprint = Blueprint("material", __name__)
_MOST_UPLOAD_BYTES = 8 * 1024 * 1024


@blueprint.get("/material")
def listing(
    outcome: Outcome | None = None,
    files: Sequence[DraftFile] = (),
    is_kept: bool = False,
    held: str = "",
    previewed: str = "",
) -> ResponseReturnValue:
    listed = material.listing(visitor.school(), g.instructor)
    page = render_template(
        "console/material.html",
        page=one_page(listed, lambda each: f"{each.upload.name} {each.title}"),
        outcome=outcome,
        examples=material.EXAMPLES,
        most_bytes=_MOST_UPLOAD_BYTES,
        limits={"files": material.MOST_AT_ONCE, "plan": MOST_PLAN_BYTES // 1024, "quiz": sheets.MOST_BYTES // 2**20},
        menus=menus,
        files=files,
        is_kept=is_kept,
        held=held,
        previewed=previewed,
    )
    return page, 400 if outcome and outcome.faults else 200


@blueprint.post("/material")
@guards.takes(_MOST_UPLOAD_BYTES)
@refusals_shown_on(listing)
def upload() -> ResponseReturnValue:
    is_held = "held" in request.form
    return take(permissions().take_held(field("held")) if is_held else sent_files(), is_held)


def take(given: dict[str, bytes], is_held: bool = False) -> ResponseReturnValue:
    """Keep the files at once if nothing is in doubt. Otherwise hold them, and show what there is to settle."""
    school, own, sent = visitor.school(), permissions(), dict(sorted(given.items()))
    answers = {name: _answers_for(place) for place, name in enumerate(sent)}
    choices = [each.choices for each in answers.values()]
    files, previewed = drafts.draft(school, g.instructor, sent, answers), mark_of(choices)
    if not all(each.is_settled for each in files):
        return listing(files=files, held=own.hold(sent), previewed=previewed)
    passes = whole_number("passes") if not is_held or is_confirmed_as_previewed(choices) else None
    kept = {each.kept_as: each.data for each in files}
    if "keep-passes" in request.form and passes is not None:
        lost = material.upload(school, g.instructor, kept, None).lost
        kept, passes = drafting.keeping_passes(school, kept, lost), 0
    outcome = material.upload(school, g.instructor, kept, passes)
    is_kept = passes is not None and outcome.stands(passes)
    if passes is not None and not is_kept and not outcome.faults:
        return _ask_about_losses(outcome, own.hold(sent), previewed)
    has_choices = any(each.sheet or (each.twin and not is_kept) for each in files) or passes is None
    return listing(outcome, files, is_kept, own.hold(sent) if has_choices else "", previewed)


def _ask_about_losses(outcome: Outcome, held: str, previewed: str) -> str:
    said, back = [*_losses_in_words(outcome), _("Upload it all the same?")], url_for("console.material.listing")
    keep = {"keep-passes": _("Upload it, and keep those passes")} if drafting.can_keep(outcome.lost) else {}
    details = [line for each in outcome.lost for line in (*lost_in_words(each), *(() if keep else how_to_keep(each)))]
    button = _("Upload it, and lose them") if keep else _("Upload")
    return ask(said, button, back, details, None, keep, back, held=held, previewed=previewed, passes=outcome.losses)


def _answers_for(file: int) -> drafts.Answers:
    return drafts.Answers(choices_for(file), {"yes": True, "no": False}.get(choice(file, "replaces")))


@blueprint.post("/material/remove")
@refusals_shown_on(listing)
def remove() -> ResponseReturnValue:
    school, name = visitor.school(), field("name")
    outcome = material.remove(school, g.instructor, name, whole_number("passes") if is_confirmed() else None)
    require(not outcome.faults, " ".join([_("{name} is still needed.").format(name=name), *outcome.faults]))
    if is_confirmed() and outcome.stands(whole_number("passes")):
        return done(".listing", "removed")
    said = [*_losses_in_words(outcome), _("Remove {file}?").format(file=name)]
    return ask(said, _("Remove"), url_for(".listing"), passes=outcome.losses)


def _losses_in_words(outcome: Outcome) -> Iterator[str]:
    if number := outcome.passes_lost:
        yield ngettext(
            "{number} pass on record would stop counting.", "{number} passes on record would stop counting.", number
        ).format(number=number)
    if outcome.uncertified:
        yield _("Trainees who would stop being certified at once: {number}.").format(number=outcome.uncertified)
        yield _("To give them time, first require the new exam or table test from a date, under the class's Settings.")


@blueprint.get("/material/file")
def download() -> ResponseReturnValue:
    return downloads.attachment(material.contents(visitor.school(), field("name")), field("name"))


@blueprint.get("/material/examples/<name>")
def example(name: str) -> ResponseReturnValue:
    return downloads.attachment(material.example(name), f"my-{name}")


@blueprint.get("/exams")
def exams() -> ResponseReturnValue:
    return render_template(
        "console/exams.html", exams=exam_limits.of_every_exam(visitor.school()), in_words=exam_limits.in_words
    )


@blueprint.post("/exams")
@refusals_shown_on(exams)
def set_limits() -> ResponseReturnValue:
    require_administrator()
    limits = ExamLimits("sittings-only" in request.form, whole_number("tries"), whole_number("wait"))
    exam_limits.set_limits(visitor.school(), field("exam"), limits)
    return done(".exams")
