"""Assignments, table tests, classroom hours, requirements with a date, and the file that holds them."""

import re
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.support import oracle, records, sitting
from tests.support.databases import options_for
from tests.support.intake import FINAL, Intake, missing_payouts
from tests.support.phone_in_process import Phone
from tests.support.website import Website, confirm, finish, hidden_fields, same_visitor, start, text_of, upload
from tests.support.workbooks import records_of
from trainer.app.people import corrections
from trainer.records.school import file_entries, trainees
from trainer.records.transfer.merging import NotConfirmed

ASSESSOR = {"checklist": "table-test", "assessor": "Bo Li", "job-title": "Pit manager"}


@pytest.fixture
def intake(website):
    return Intake(website)


def assign(intake, unit, *names, due="2026-03-09", **more):
    form = {"unit": unit, "due": due, "trainee": [intake.ids[name] for name in names], **more}
    return intake.ana.post(f"{intake.march}/assignments", data=form)


def take(intake, client, lesson="winner"):
    intake.website.clock.passed += 60_000
    finish(client, start(client, plan=lesson), oracle.answer)
    intake.website.clock.passed += 60_000


def owed(intake, **filters):
    rows = records_of(intake.ana.get("/console/owed", query_string={"as": "xlsx", **filters}).data)
    return [(row["Trainee"], row["What"], row["Status"]) for row in rows]


def withdraw_the_latest(intake, page):
    batch = re.search('name="batch" value="(.*?)"', intake.ana.get(f"{intake.march}/{page}").text)[1]
    before, asked = file_of(intake), intake.ana.post(f"{intake.march}/withdraw", data={"batch": batch})
    assert ("Trainees who have it: 1." in text_of(asked), file_of(intake)) == (True, before)
    confirm(intake.ana, asked)


def file_of(intake):
    return text_of(intake.ana.get(f"/console/trainees/{intake.ids['Mei']}/file"))


def progress(cli, name="Mei Chen"):
    return cli("progress", "--trainee", name, "--json").json


def sign_off(intake, result, **more):
    intake.website.clock.passed += 1000
    form = {**ASSESSOR, "result": result, "met": list(map(str, range(13))), **more}
    return intake.ana.post(f"/console/trainees/{intake.ids['Mei']}/table-test", data=form)


def is_certified(intake):
    return "Mei Chen" in text_of(intake.ana.get("/console/trainees?standing=certified"))


def test_only_work_done_afterwards_counts_unless_earlier_passes_are_accepted(intake):
    for name in ("Mei", "José"):
        take(intake, intake.phones[name])
    assign(intake, "winner", "Mei", reason="After a mispay")
    assign(intake, "winner", "José", earlier="on")
    assert "Who wins due by 2026-03-09 · After a mispay" in text_of(intake.phones["Mei"].get("/"))
    assert owed(intake) == [("Mei Chen", "Who wins", "open")]
    intake.days_pass(8)
    assert owed(intake, standing="overdue") == [("Mei Chen", "Who wins", "overdue")]
    take(intake, intake.phones["Mei"])
    assert owed(intake) == []
    assert "done late, on 2026-03-10" in file_of(intake)


def test_a_pass_that_the_class_does_not_count_does_no_assignment_and_one_that_runs_out_is_owed(intake):
    assign(intake, "final", "Mei")
    intake.sit("Mei")
    assert owed(intake) == [("Mei Chen", "Final", "open")]
    intake.open("Mei")
    intake.sit("Mei")
    assert owed(intake) == []
    intake.days_pass(350)
    assert owed(intake) == [("Mei Chen", "Final", "expiring")]


def test_work_done_offline_before_the_date_counts_when_it_arrives(intake, website, tmp_path):
    assign(intake, "winner", "Mei")
    assign(intake, "final", "Mei")
    phone = Phone(website, tmp_path / "phone", intake.phones["Mei"])
    phone.exchange()
    assert "Final due by 2026-03-09 · taken only at school" in text_of(phone.client.get("/"))
    take(intake, phone.client)
    intake.days_pass(20)
    phone.exchange()
    phone.close()
    assert "done on 2026-03-02" in text_of(intake.ana.get(f"/console/trainees/{intake.ids['Mei']}"))


def test_a_form_sent_twice_assigns_once_and_a_refused_one_keeps_what_was_typed(intake):
    form = hidden_fields(intake.ana.get(f"{intake.march}/assignments"))
    refused = assign(intake, "totals", "Mei", due="2026-01-01", reason="New side bet", **form)
    assert (refused.status_code, 'data-field="due"' in refused.text, 'value="New side bet"' in refused.text) == (
        400,
        True,
        True,
    )
    for _tap in range(2):
        assign(intake, "totals", "Mei", **form)
    assert len(owed(intake)) == 1
    withdraw_the_latest(intake, "assignments")
    assert owed(intake) == []


def test_a_form_that_is_changed_after_going_back_is_no_repeat(intake):
    form = hidden_fields(intake.ana.get(f"{intake.march}/assignments"))
    for due in ("2026-03-09", "2026-04-01", "2026-03-09"):
        assign(intake, "totals", "Mei", due=due, **form)
        assert f"due by {due}" in text_of(intake.phones["Mei"].get("/"))
    for topic in ("Chips", "Cards", "Cards"):
        hours = {"day": "2026-01-05", "hours": "2", "topic": topic, "trainee": intake.ids["Mei"]}
        intake.ana.post(f"{intake.march}/hours", data=form | hours)
    assert "Classroom hours: 4" in file_of(intake)
    for result in ("passed", "failed", "passed", "passed"):
        sign_off(intake, result)
    tests = records_of(intake.ana.get("/console/table-tests?as=xlsx").data)
    assert [row["Result"] for row in tests] == ["passed", "failed", "passed"]


def test_work_done_offline_counts_though_the_date_was_moved_before_it_arrived(intake, website, tmp_path):
    assign(intake, "winner", "Mei")
    with closing(Phone(website, tmp_path / "phone", intake.phones["Mei"])) as phone:
        phone.exchange()
        take(intake, phone.client)
        for due in ("2026-03-12", "2026-03-14"):
            intake.days_pass(1)
            assign(intake, "winner", "Mei", due=due)
        phone.exchange()
    assert (owed(intake), "done on 2026-03-02" in file_of(intake)) == ([], True)


def test_an_exam_that_is_only_assigned_needs_an_examiner_too(intake):
    upload(intake.ana, "/console/material", {"other.yaml": FINAL.replace("hands: 4", "hands: 5")})
    assign(intake, "other", "Mei")
    intake.website.clock.passed += 1000
    finish(intake.phones["Mei"], start(intake.phones["Mei"], "exam", plan="other"))
    assert owed(intake) == [("Mei Chen", "Final", "open")]
    assert "Mei Chen" in text_of(intake.ana.get("/console/trainees?standing=lacks:other"))


def test_what_two_merged_records_both_hold_is_moved_and_withdrawn_as_one(intake):
    assign(intake, "winner", "Mei", "José")
    hours = {"day": "2026-01-05", "hours": "3", "topic": "Chips", "trainee": [intake.ids["Mei"], intake.ids["José"]]}
    intake.ana.post(f"{intake.march}/hours", data=hours)
    intake.ana.post(
        f"/console/trainees/{intake.ids['José']}/merge", data={"into": intake.ids["Mei"], "confirmed": "yes"}
    )
    intake.ids["Mei"] = intake.website.trainee_id("Mei Chen")
    assign(intake, "winner", "Mei", due="2026-04-01")
    assert (len(owed(intake)), "Classroom hours: 3" in file_of(intake)) == (1, True)
    withdraw_the_latest(intake, "hours")
    assert "Classroom hours: 3" not in file_of(intake)


@pytest.mark.usefixtures("intake")
def test_assign_at_a_terminal(cli):
    due = f"{datetime.now(UTC).year + 2}-01-31"
    assert "Check the year" in cli("assign", "totals", "--due", "2207-01-31", "--class", "march").words
    assert cli("assign", "Totals", "--due", due, "--class", "march", "--json").json["trainees"] == 3
    assert progress(cli)["assignments"] == [{"unit": "totals", "due": due, "status": "open"}]
    for wrong in (["total", "--class", "March"], ["totals"], ["totals", "--trainee", "Nobody"]):
        assert cli("assign", *wrong, "--due", due).status == 2


def test_a_requirement_bites_only_from_its_date_and_a_table_test_is_corrected_by_a_new_entry(intake):
    intake.open("Mei")
    intake.sit("Mei")
    intake.ana.post(f"{intake.march}/required", data={"unit": "table-test", "starts": "2026-03-05"})
    assert is_certified(intake)
    intake.days_pass(3)
    assert not is_certified(intake)
    assert "Table test with an assessor, at a real table · not taken yet" in text_of(intake.phones["Mei"].get("/"))
    assert "Say why this is a pass" in text_of(sign_off(intake, "passed", met=["1"]))
    sign_off(intake, "passed")
    assert is_certified(intake)
    sign_off(intake, "failed", comments="=Entered for the wrong dealer")
    assert not is_certified(intake)
    rows = records_of(intake.ana.get("/console/table-tests?as=xlsx").data)
    assert [(row["Result"], row["Stands"], row["Title"]) for row in rows] == [
        ("failed", "yes", "Pit manager"),
        ("passed", "no", "Pit manager"),
    ]


def test_the_file_holds_it_all_and_goes_with_its_trainee(intake, store, cli, tmp_path):
    take(intake, intake.phones["Mei"])
    intake.sit("Mei")
    intake.open("Mei")
    intake.sit("Mei")
    assign(intake, "totals", "Mei", reason="<b>Homework")
    sign_off(intake, "passed")
    form = {"day": "2026-03-01", "hours": "1:30", "topic": "Chip work", "trainee": list(intake.ids.values())}
    assert intake.ana.post(f"{intake.march}/hours", data=form).status_code == 303
    page = intake.ana.get(f"/console/trainees/{intake.ids['Mei']}/file")
    for wanted in (
        *("Classes: March", "Who wins ✓ passed 2026-03-02", "Totals <b>Homework 2026-03-09", "Classroom hours: 1.5"),
        *("Final unsupervised", "Final Ana Silva passed", "Table test: passed · Bo Li, Pit manager", "· signed ·"),
        "Put Mei Chen (007) in the class March.",
    ):
        assert wanted in text_of(page)
    cli("progress", "--trainee", "Mei Chen", "--html", tmp_path / "file.html")
    assert "Pit manager" in (tmp_path / "file.html").read_text()

    elsewhere = sitting.scratch_store()
    for _again in range(2):
        records.imported(elsewhere, intake.ana.get("/console/school/export").data, confirmed=True)
    mei = trainees.by_id(store, intake.ids["Mei"])
    assert len(file_entries.of_trainee(store, mei)) == 3
    assert file_entries.of_trainee(elsewhere, mei) == file_entries.of_trainee(store, mei)
    intake.ana.post(
        f"/console/trainees/{intake.ids['Mei']}/merge", data={"into": intake.ids["José"], "confirmed": "yes"}
    )
    assert len(progress(cli, "José Peña")["assignments"]) == 1


def test_assigning_again_moves_the_date(intake):
    assign(intake, "winner", "Mei", "José")
    assign(intake, "winner", "Mei", due="2026-04-01")
    intake.days_pass(8)
    assert sorted(owed(intake)) == [("José Peña", "Who wins", "overdue"), ("Mei Chen", "Who wins", "open")]
    file = file_of(intake)
    assert "Withdrawn or replaced Who wins · Due 2026-03-09 · Entered by: Ana Silva, 2026-03-02" in file


def test_whoever_lacks_what_a_class_will_require_owes_it_by_the_day_before(intake):
    intake.open("Mei")
    intake.sit("Mei")
    sign_off(intake, "passed")
    for unit in ("final", "table-test"):
        intake.ana.post(f"{intake.march}/required", data={"unit": unit, "starts": "2026-03-10"})
    assert (owed(intake, q="Mei"), owed(intake, q="José")) == (
        [],
        [("José Peña", "Final", "open"), ("José Peña", "Table test", "open")],
    )
    assert "Final due by 2026-03-09 · Needed to be certified" in text_of(intake.phones["José"].get("/"))
    intake.days_pass(8)
    assert [status for _name, _unit, status in owed(intake, standing="overdue")] == ["overdue"] * 4


def test_a_requirement_is_owed_once_and_stays_on_home_when_it_is_overdue(intake):
    intake.open("Mei")
    intake.sit("Mei")
    assign(intake, "final", "José")
    intake.ana.post(f"{intake.march}/required", data={"unit": "final", "starts": "2026-03-04"})
    intake.days_pass(3)
    assert "Needed to be certified" in text_of(intake.phones["=Li+Wei"].get("/"))
    intake.days_pass(365)
    assert [(name, status) for name, _exam, status in owed(intake)] == [
        ("=Li+Wei", "overdue"),
        ("José Peña", "overdue"),
        ("Mei Chen", "expired"),
    ]


def test_a_phone_shows_a_requirement_and_leaves_it_out_of_its_file(intake, website, tmp_path):
    intake.ana.post(f"{intake.march}/required", data={"unit": "final", "starts": "2026-03-10"})
    with closing(Phone(website, tmp_path / "phone", intake.phones["Mei"])) as phone:
        phone.exchange()
        assert "Final due by 2026-03-09 · Needed to be certified" in text_of(phone.client.get("/"))
        assert records.imported(sitting.scratch_store(), phone.client.get("/record").data).entries == 0


def test_a_phones_course_loses_our_certification_once_the_class_has_its_own(intake, website, tmp_path):
    intake.ana.post(f"{intake.march}/settings", data={"name": "March", "table": "no-commission"})
    with closing(Phone(website, tmp_path / "phone", intake.phones["Mei"])) as phone:
        phone.exchange()
        units = int(re.search(r"0 of (\d+) passed", text_of(phone.client.get("/")))[1])
        intake.ana.post(f"{intake.march}/required", data={"unit": "at-own-table", "starts": "2026-03-02"})
        phone.exchange()
        assert f"0 of {units - 1} passed" in text_of(phone.client.get("/"))


def test_a_table_test_named_like_a_certification_takes_the_place_of_nothing(intake):
    checklist = "title: At the table\nchecks: [Clears hands]"
    files = {"certification-at-the-table.yaml": checklist, "short.yaml": "units: [certification]"}
    assert "Uploaded." in upload(intake.ana, "/console/material", files).text
    intake.ana.post(f"{intake.march}/settings", data={"name": "March", "course": "short"})
    intake.ana.post(f"{intake.march}/required", data={"unit": "certification-at-the-table", "starts": "2026-03-02"})
    intake.open("Mei")
    intake.sit("Mei")
    assert sign_off(intake, "passed", checklist="certification-at-the-table").status_code == 303
    assert not is_certified(intake)


def test_a_faulty_file_that_nobody_needs_yet_closes_no_page(data, store, write):
    write("house/course.yaml", "units: [totals]")
    write("house/floor.yaml", "checks: [Clears hands]\ncolour: red")
    write("house/big-payouts.yaml", "steps: [")
    exam = write("house/later.yaml", FINAL.replace("hands: 4", "hands: 5"))
    with closing(Website(data, exam.parent)) as website:
        intake = Intake(website)
        required = intake.ana.post(f"{intake.march}/required", data={"unit": "later", "starts": "2026-04-01"})
        assert required.status_code == 303
    exam.write_text("sections: [")
    with closing(Website(data, exam.parent)) as website:
        ana, mei = same_visitor(intake.ana, website), same_visitor(intake.phones["Mei"], website)
        pages = [*map(ana.get, (intake.march, "/console/trainees", "/console/owed")), *map(mei.get, ("/", "/lessons"))]
        assert [page.status_code for page in pages] == [200] * 5


def test_the_lists_show_who_lacks_the_table_test(intake):
    intake.ana.post(f"{intake.march}/required", data={"unit": "table-test", "starts": "2026-03-02"})
    sign_off(intake, "passed")
    lacking = text_of(intake.ana.get(f"{intake.march}?standing=lacks:table-test"))
    assert ("Mei Chen" in lacking, lacking.count("not taken yet")) == (False, 2)


def test_a_leaver_is_given_no_assignment(intake, cli):
    intake.ana.post(f"/console/trainees/{intake.ids['Mei']}/archive", data={"confirmed": "yes"})
    due = f"{datetime.now(UTC).year + 2}-01-31"
    assert "archived as a leaver" in cli("assign", "totals", "--due", due, "--id", "007").words


def test_a_requirement_cannot_start_in_the_past(intake):
    refused = intake.ana.post(f"{intake.march}/required", data={"unit": "table-test", "starts": "2025-03-05"})
    assert (refused.status_code, "is in the past" in text_of(refused)) == (400, True)


def test_a_merge_keeps_the_details_of_the_record_that_is_kept(intake, store):
    mei, jose = (trainees.by_id(store, intake.ids[name]) for name in ("Mei", "José"))
    with store.writing():
        file_entries.set_details(store, mei, {"Shift": "Days"})
        file_entries.set_details(store, jose, {"Shift": "Nights", "Pit": "4"})
    intake.ana.post(f"/console/trainees/{jose.id}/merge", data={"into": mei.id, "confirmed": "yes"})
    assert file_entries.details(store, mei) == {"Pit": "4", "Shift": "Days"}


def test_an_imported_withdrawal_waits_for_a_yes(intake):
    elsewhere = sitting.scratch_store()
    assign(intake, "winner", "Mei")
    assert records.imported(elsewhere, intake.ana.get("/console/school/export").data, confirmed=True).entries == 1
    withdraw_the_latest(intake, "assignments")
    with pytest.raises(NotConfirmed) as held:
        records.imported(elsewhere, intake.ana.get("/console/school/export").data)
    assert [(each.title, each.holder.name) for each in held.value.concerns] == [("Who wins", "Mei Chen")]


def test_why_an_attempt_failed_is_stored_as_it_ends_or_is_imported_and_not_marked_again(intake, cli, monkeypatch):
    intake.sit("Mei", missing_payouts)
    cli("export", "all.jsonl", "--all")
    cli("import", "all.jsonl", "--yes", *options_for("elsewhere"))
    monkeypatch.delattr("trainer.app.course.setbacks.mark_exam")
    for place in ([], options_for("elsewhere")):
        assert "Payouts: 0 of 2 (0%) is under the pass mark of 100%" in cli("class", *place).words


def test_a_day_holds_24_hours_and_a_merge_does_not_double_them(intake):
    form = {"day": "2026-01-05", "hours": "13", "topic": "Chips", "trainee": [intake.ids["Mei"], intake.ids["José"]]}
    intake.ana.post(f"{intake.march}/hours", data=form)
    assert "on record already" in text_of(intake.ana.post(f"{intake.march}/hours", data=form))
    assert "over 24 hours" in text_of(intake.ana.post(f"{intake.march}/hours", data=form | {"topic": "Cards"}))
    with intake.website.schools.school() as school:
        mei, jose = (trainees.by_id(school.store, intake.ids[name]) for name in ("Mei", "José"))
        corrections.merge(school, jose, mei)
    assert "Classroom hours: 13" in file_of(intake)


def test_an_imported_table_test_waits_for_a_yes(intake):
    elsewhere = sitting.scratch_store()
    records.imported(elsewhere, intake.ana.get("/console/school/export").data, confirmed=True)
    sign_off(intake, "passed")
    with pytest.raises(NotConfirmed) as held:
        records.imported(elsewhere, intake.ana.get("/console/school/export").data)
    assert [(each.holder.name, each.passed) for each in held.value.concerns] == [("Mei Chen", True)]


def test_a_trainee_cannot_hand_in_an_entry(intake, website, store):
    sign_off(intake, "passed")
    own = intake.phones["Mei"].get("/record").data
    assert b"Pit manager" in own
    website.program("Zed").post("/api/records", data=own)
    assert store.rows("SELECT trainee FROM file_entries") == [(intake.ids["Mei"],)]
