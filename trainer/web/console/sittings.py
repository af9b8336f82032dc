"""Opening a sitting, and watching it."""

from collections import Counter
from functools import partial

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app.certification import certificates, keys, sittings
from trainer.app.certification.sittings import Seat
from trainer.app.course import assigned, exam_limits, setbacks
from trainer.app.paging import PAGE_SIZE
from trainer.web import guards, visitor
from trainer.web.console.forms import (
    chosen_members,
    done,
    field,
    one_page,
    permissions,
    refusals_shown_on,
    whole_number,
)

blueprint = Blueprint("sittings", __name__)
_MOST_FORM_BYTES = 480 * 1024  # two fields for each trainee


@blueprint.get("/classes/<class_id>/sittings")
def listing(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    return render_template(
        "console/sittings.html",
        group=group,
        exams=sittings.exams_on_offer(school, group),
        page=one_page(
            sittings.of_class(school, group), lambda each: f"{each.title} {each.examiner} {each.opened[:10]}"
        ),
        is_open=partial(sittings.is_open, school),
    )


@blueprint.get("/classes/<class_id>/sittings/new")
def new(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    exam = sittings.offered_as(school, group, field("exam"))
    candidates = sittings.candidates(school, chosen_members(group), exam.name)
    return render_template(
        "console/new_sitting.html",
        group=group,
        exam=exam,
        candidates=candidates,
        own_table=assigned.table_name_of(school, group),
        plan_file=sittings.plan_for(school, group, exam),
        limits=exam_limits.in_words(exam_limits.of_exam(school, exam.name)),
        has_key=keys.public_key(school) is not None,
        key_is_elsewhere=keys.is_elsewhere(school),
    )


@blueprint.post("/classes/<class_id>/sittings/new")
@guards.takes(_MOST_FORM_BYTES)
@refusals_shown_on(new)
def open_sitting(class_id: str) -> ResponseReturnValue:
    group, present = permissions().class_by_id(class_id), set(request.form.getlist("present"))
    listed = [name.removeprefix("extra-") for name in request.form if name.startswith("extra-")]
    seats = {each: Seat(each in present, whole_number(f"extra-{each}")) for each in {*listed, *present}}
    by_code = "by-code" in request.form
    sitting = sittings.open_sitting(
        visitor.school(), g.instructor, group, field("exam"), {} if by_code else seats, by_code
    )
    return done(".watch", "", sitting_id=sitting.id)


@blueprint.get("/sittings/<sitting_id>")
def watch(sitting_id: str) -> ResponseReturnValue:
    school, (sitting, group) = visitor.school(), permissions().sitting_by_id(sitting_id)
    others = chosen_members(group)
    candidates = sittings.watch(school, sitting, others if len(others) <= PAGE_SIZE else ())
    return render_template(
        "console/sitting.html",
        group=group,
        sitting=sitting,
        is_open=sittings.is_open(school, sitting),
        needs_search=len(others) > PAGE_SIZE or bool(field("q")),
        candidates=candidates,
        counts=Counter(each.presence for each in candidates),
        why_failed=partial(setbacks.why_failed, school),
        is_signed=partial(certificates.is_signed, school),
    )


@blueprint.post("/sittings/<sitting_id>/seat")
@refusals_shown_on(watch)
def set_seat(sitting_id: str) -> ResponseReturnValue:
    sitting, _group = permissions().sitting_by_id(sitting_id)
    seat = Seat("absent" not in request.form, whole_number("extra"))
    sittings.set_seat(visitor.school(), g.instructor, sitting, permissions().trainee_by_id(field("trainee")), seat)
    return done(".watch", "", sitting_id=sitting_id)


@blueprint.post("/sittings/<sitting_id>/close")
def close(sitting_id: str) -> ResponseReturnValue:
    sitting, _group = permissions().sitting_by_id(sitting_id)
    sittings.close(visitor.school(), sitting)
    return done(".watch", "", sitting_id=sitting_id)


@blueprint.post("/sittings/<sitting_id>/time")
@refusals_shown_on(watch, "more")
def add_time(sitting_id: str) -> ResponseReturnValue:
    school, (sitting, _group) = visitor.school(), permissions().sitting_by_id(sitting_id)
    meant = [each for each in sittings.seated(school, sitting) if field("trainee") in ("", each.id)]
    sittings.add_time(school, sitting, meant, whole_number("more"))
    return done(".watch", "added-time", sitting_id=sitting_id)
