"""Sittings, the limits on an exam, and the audit."""

import csv
import re
from datetime import datetime

import pytest

from tests.support import program
from tests.support.databases import everything_in
from tests.support.intake import FINAL, Intake, missing_payouts
from tests.support.website import SCHOOL, answer, confirm, finish, make_class, start, text_of, upload
from tests.support.workbooks import records_of
from trainer.app.people import corrections, people
from trainer.app.play.stored_drills import StartRequest, StoredDrills
from trainer.app.refusals import NotSignedIn


@pytest.fixture
def intake(website):
    return Intake(website)


def test_the_examiner_sees_who_has_started_finished_and_stayed_away(intake):
    sitting = intake.open("Mei", "José", "=Li+Wei", José="25%").location
    assert "Your exam is open: Final" in text_of(intake.phones["Mei"].get("/"))
    intake.sit("Mei")
    started = start(intake.phones["José"], "exam", plan="final")
    assert started["events"][-1]["seconds_left"] == 750
    reply = answer(intake.phones["José"], started)
    page = text_of(intake.ana.get(sitting))
    assert ("Not started 1 Started 1 Finished 1 Absent 0" in page, "Answered: 1." in page) == (True, True)
    assert intake.ana.get(f"/console/papers/{reply['drill']}").status_code == 409

    intake.ana.post(f"{sitting}/close")
    finish(intake.phones["José"], reply, missing_payouts)
    page = text_of(intake.ana.get(sitting))
    assert "Not started 0 Started 0 Finished 2 Absent 1" in page
    assert "Payouts: 0 of 2 (0%) is under the pass mark of 100%." in page
    late = intake.phones["=Li+Wei"].post("/drills", data={"mode": "exam", "plan": "final", "sitting": sitting[-16:]})
    assert (late.status_code, "no longer open" in late.text) == (409, True)


def test_a_pass_in_a_sitting_is_signed_and_one_alone_never_is(intake, cli, write):
    intake.open("Mei")
    watched, alone = intake.sit("Mei"), intake.sit("José")
    signatures = []
    for name, drill in (("Mei", watched), ("José", alone)):
        page = intake.phones[name].get(f"/certificates/{drill}").data
        found = cli("verify", write("certificate.html", page), "--against", "final", "--json").json
        signatures.append((found["verified"], found["signature"], found["issuer"]))
    assert signatures == [(True, "yours", SCHOOL), (True, "unsigned", None)]
    assert "cannot be signed" in text_of(intake.ana.post(f"/console/papers/{alone}/sign", data={"confirmed": ""}))
    assert "unsupervised" in text_of(intake.ana.get(f"/console/trainees/{intake.ids['José']}"))


def test_a_trainee_cannot_name_an_examiner(intake):
    opened = intake.phones["Mei"].post("/drills", data={"mode": "exam", "plan": "final", "examiner": "Ana Silva"})
    intake.phones["Mei"].post(f"/api{opened.location}/stop")
    assert [(each["Examiner"], each["Supervised"]) for each in intake.audit()] == [(None, "no")]


def test_a_seat_is_good_for_one_attempt_until_the_examiner_admits_again(intake):
    sitting = intake.open("Mei").location
    intake.sit("Mei", missing_payouts)
    intake.sit("Mei", missing_payouts)
    intake.ana.post(f"{sitting}/seat", data={"trainee": intake.ids["Mei"], "extra": "10"})
    intake.website.clock.passed += 1000
    intake.sit("Mei")
    assert sorted((each["Result"], each["Supervised"], each["Extra time"]) for each in intake.audit()) == [
        ("failed", "no", "0%"),
        ("failed", "yes", "0%"),
        ("passed", "yes", "10%"),
    ]


def test_a_forgotten_sitting_closes_by_itself(intake):
    intake.open("Mei")
    assert intake.open("José").status_code == 409
    intake.days_pass(1)
    intake.sit("Mei")
    assert [each["Supervised"] for each in intake.audit()] == ["no"]


def test_an_exam_kept_for_sittings_starts_nowhere_else(intake, write):
    intake.limit(**{"sittings-only": "on"})
    intake.open("Mei")
    assert (intake.try_alone("José").status_code, intake.try_alone("Mei").status_code) == (409, 200)
    for exam in (["final"], ["final", "--seed", 1], [write("copy.yaml", FINAL)]):
        assert "only in a sitting" in program.run("exam", *exam, "--id", 8, "--json").stderr


def test_retakes_wait_and_run_out_and_only_an_administrator_goes_past_that(intake, website, store):
    intake.limit(tries=2, wait=3)
    intake.sit("Mei", missing_payouts)
    assert "allowed from 2026-03-05" in intake.try_alone("Mei").json["error"]
    intake.days_pass(3)
    intake.sit("Mei", missing_payouts)
    intake.days_pass(3)
    assert "2 tries are used" in intake.try_alone("Mei").json["error"]

    ben = website.instructor("Ben Ito")
    intake.ana.post(
        f"{intake.march}/instructors",
        data={"instructor": [each for (each,) in store.rows("SELECT id FROM instructors")]},
    )
    assert (intake.open("Mei", "José", by=ben).status_code, store.rows("SELECT * FROM sittings")) == (403, [])
    intake.open("Mei")
    intake.sit("Mei")
    assert "past the limit on retakes" in text_of(intake.ana.get("/console/changes"))
    assert intake.try_alone("Mei").status_code == 200


def test_a_failed_exam_needs_help_with_its_reason_until_it_is_passed(intake, cli):
    def needs_help():
        return re.search("Needs help (.*?) Not started", text_of(intake.ana.get(intake.march)))[1]

    intake.sit("José", missing_payouts)
    reason = "not pass “Final” on 2026-03-02 (Payouts: 0 of 2 (0%) is under the pass mark of 100%)"
    assert (f"José Peña (8) Did {reason}" in needs_help(), reason in cli("class").words) == (True, True)
    intake.website.clock.passed += 1000
    intake.sit("José")
    assert needs_help() == "Nobody."


def test_a_certificate_comes_due_thirty_days_before_it_expires(intake):
    def due():
        return re.search("Due for re-certification (.*?) Trainees", text_of(intake.ana.get(intake.march)))[1]

    intake.open("Mei")
    intake.sit("Mei")
    intake.days_pass(334)
    assert due() == "Nobody, within 30 days."
    intake.days_pass(1)
    assert due() == "Mei Chen (007) · Final expiring on 2027-03-02"


def test_the_audit_has_sections_per_cent_and_expiry_and_text_stays_text(intake, cli, data):
    intake.open("Mei", "=Li+Wei")
    intake.sit("Mei")
    intake.days_pass(2)
    intake.sit("=Li+Wei", missing_payouts)
    columns = ("Trainee", "Staff number", "Class", "Per cent", "Expires", "Signed", "Sections")
    assert [[each[name] for name in columns] for each in intake.audit()] == [
        ["Mei Chen", "007", "March", 100, datetime.fromisoformat("2027-03-02"), "yes", "Winners 4/4 | Payouts 2/2"],
        ["=Li+Wei", "9", "March", 66, None, "no", "Winners 4/4 | Payouts 0/2"],
    ]
    book = intake.ana.get("/console/audit?as=xlsx&q=li").data
    assert [(each["Section"], each["Per cent"]) for each in records_of(book, "Sections")] == [
        ("Winners", 100),
        ("Payouts", 0),
    ]
    text = intake.ana.get("/console/audit?as=csv").data
    rows = list(csv.DictReader(text.decode("utf-8-sig").splitlines()))
    assert [(each["Trainee"], each["Date"]) for each in rows] == [
        ("Mei Chen", "2026-03-02"),
        ("'=Li+Wei", "2026-03-04"),
    ]
    cli("class", "--attempts", "--csv", "attempts.csv")
    assert data.with_name("attempts.csv").read_bytes() == text


def test_the_audit_is_narrowed_by_class_exam_trainee_and_dates(intake, cli):
    intake.sit("Mei")
    intake.days_pass(2)
    april = make_class(intake.ana, "April", "Name,ID\nJosé Peña,8\n")
    finish(intake.phones["José"], start(intake.phones["José"], "exam", plan="quick-check"))

    def found(**filters):
        return [each["Staff number"] for each in intake.audit(**filters)]

    assert (found(exam="final"), found(q="pena"), found(to="2026-03-03")) == (["007"], ["8"], ["007"])
    assert (found(**{"class": april[-16:]}), found(**{"from": "4 March 2026"})) == (["8"], ["8"])
    assert "could be 2026-03-04 or 2026-04-03" in text_of(intake.ana.get("/console/audit?from=3/4/2026&as=csv"))
    listed = cli("class", "--attempts", "--exam", "final", "--to", "2026-03-02", "--json").json["attempts"]
    assert [(each["holder"]["id"], len(each["sections"])) for each in listed] == [("007", 2)]


def test_who_changed_what_is_on_record_and_loses_a_deleted_name(intake, cli, store):
    ana, ids = intake.ana, intake.ids
    intake.open("Mei")
    drill = intake.sit("Mei")
    confirm(ana, ana.post(f"/console/trainees/{ids['Mei']}/rename", data={"name": "Mei Lam", "staff": "007"}))
    confirm(ana, ana.post(f"/console/trainees/{ids['=Li+Wei']}/merge", data={"into": ids["José"]}))
    cli("revoke", drill, "--yes")

    def changes():
        listed = records_of(ana.get("/console/changes?as=xlsx").data)
        return [
            (each["Who"].rpartition(", ")[2], each["What"])
            for each in listed
            if each["Action"] in ("signed", "renamed", "merged", "revoked", "deleted")
        ]

    assert changes() == [
        ("Ana Silva", "Signed the certificate of Mei Chen (007) for “Final”."),
        ("Ana Silva", "Renamed Mei Chen (007) to Mei Lam (007)."),
        ("Ana Silva", "Merged =Li+Wei (9) into José Peña (8)."),
        ("at a terminal", "Revoked the certificate of Mei Lam (007) for “Final”."),
    ]
    confirm(ana, ana.post(f"/console/trainees/{ids['Mei']}/delete"))
    assert (changes()[4], drill in cli("class", "--changes", "--json").json["changes"][-1]["attempts"]) == (
        ("Ana Silva", "Deleted a trainee."),
        True,
    )
    assert [name for name in (b"Mei Chen", b"Mei Lam") if name in everything_in(store)] == []


def test_another_instructors_trainee_is_not_named_to_someone_who_tries_their_number(intake, website):
    bo = website.instructor("Bo")
    own = make_class(bo, "April", roster="Name,ID\nAl Poe,55")
    tried = upload(bo, f"{own}/roster", {"roster.csv": "Name,ID\nAnyone,007"})
    renamed = bo.post(
        f"/console/trainees/{website.trainee_id('Al Poe')}/rename", data={"name": "Al Poe", "staff": "007"}
    )
    for page in map(text_of, (tried, renamed)):
        assert ("another instructor's class" in page, "Mei" in page) == (True, False)


def test_someone_who_is_deleted_as_they_start_a_drill_stays_deleted(intake, website):
    with website.schools.school() as school:
        mei = people.on_record(school, "Mei Chen", "")
        corrections.delete(school, mei)
        with pytest.raises(NotSignedIn):
            StoredDrills(school, mei).start(StartRequest("practice"))
        assert len(people.everyone(school)) == 2
