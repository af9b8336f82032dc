"""A large house: the weekly roster, filters, sittings by code, forms in place of YAML, and teaching from the front."""

import base64
import json
import re
from functools import partial
from io import BytesIO

import pytest

from tests.support import oracle, records, sitting
from tests.support.databases import everything_in, open_store
from tests.support.intake import FINAL, Intake
from tests.support.website import Website, finish, hidden_fields, make_class, start, text_of, upload

HR = "Name,ID,Shift,Phone\nMei Chen Wong,007,Nights,555\nJosé Peña,8,Days,556\nBo Li,10,Nights,\u200e\n"
TABLE = {
    "title": "Harbour",
    "extends": "standard",
    "decimals": "2",
    "squeeze": "no",
    "currency": "HK$",
    "tie": "9:1",
    "stakes.min": "25",
    "stakes.max": "5,000",
    "stakes.step": "25",
    "chips": "1 white; 5 red, 25 green",
    "commission.rate": "4%",
    "commission.collect": "each-hand",
    "remedies.cash": "change-cash",
    "offer": "twin-pair",
}
PNG = b"\x89PNG\r\n\x1a\n" + bytes(30_000)


@pytest.fixture
def intake(website):
    return Intake(website)


def send_roster(intake, text, **ticks):
    preview = upload(intake.ana, f"{intake.march}/roster", {"hr.csv": text})
    return preview, intake.ana.post(f"{intake.march}/roster", data=hidden_fields(preview) | ticks)


def listed(intake, query=""):
    page = intake.ana.get(f"/console/trainees?{query}").text
    return re.findall(r'<th scope="row"><a[^>]*>(.*?)</a>', page)


def test_a_new_roster_shows_joiners_changed_names_and_leavers_and_takes_them_together(intake):
    intake.open("Mei")
    intake.sit("Mei")
    preview, _sent = send_roster(intake, HR, keep="Shift", leavers="on")
    for wanted in ("1 × new", "Mei Chen (007) will be renamed Mei Chen Wong.", "not in the file: =Li+Wei (9)"):
        assert wanted in text_of(preview)
    assert listed(intake) == ["Bo Li", "José Peña", "Mei Chen Wong"]
    assert listed(intake, "is-Shift=Nights&standing=lacks:final") == ["Bo Li"]
    assert "Phone" not in intake.ana.get("/console/trainees").text
    assert 'name="keep" value="Shift" checked' in upload(intake.ana, f"{intake.march}/roster", {"hr.csv": HR}).text


@pytest.mark.parametrize("row", ["Mei Wong,007", "Al Roy,007", "Mei Chen,", ",007"])
def test_someone_whose_row_is_left_out_is_no_leaver(intake, cli, write, row):
    hr = write("hr.csv", f"Name,ID\n{row}\nJosé Peña,8\nBo Li,10\n")
    assert "Joining the class: Bo Li (10)." in cli("roster", hr, "--class", "March", "--skip", 2, "--preview").words
    assert cli("roster", hr, "--class", "March", "--skip", 2, "--leavers", "--yes").status == 0
    assert listed(intake) == ["Bo Li", "José Peña", "Mei Chen"]


def test_a_filter_offers_an_instructor_only_the_details_of_their_own_trainees(intake):
    send_roster(intake, HR, keep="Shift")
    ben = intake.website.instructor("Ben Ito")
    preview = upload(ben, f"{make_class(ben, 'April')}/roster", {"hr.csv": "Name,ID,Shift\nAl Roy,20,Swing\n"})
    ben.post(preview.request.path, data=hidden_fields(preview) | {"keep": "Shift"})
    for reader, shifts in ((ben, ["Swing"]), (intake.ana, ["Days", "Nights", "Swing"])):
        assert re.findall("<option>(.*?)</option>", reader.get("/console/trainees").text) == shifts


def test_leavers_are_not_archived_without_a_yes_and_an_invisible_cell_is_empty(intake, cli, write):
    short = write("hr.csv", "Name,ID,Shift\nMei Chen,007,\u200e\n")
    assert "will be archived. Add --yes" in cli("roster", short, "--class", "March", "--leavers").words
    assert cli("roster", short, "--class", "March", "--keep", "Shift").status == 0
    assert (len(listed(intake)), cli("export", "all.jsonl", "--all").status) == (3, 0)


def test_another_persons_name_on_a_number_is_still_a_fault(intake):
    assert "belongs to Mei Chen" in text_of(
        upload(intake.ana, f"{intake.march}/roster", {"hr.csv": "Name,ID\nAl Roy,007\n"})
    )


def test_a_program_must_confirm_a_change_of_name(intake, cli, write):
    command = "roster", write("hr.csv", HR), "--class", "March", "--keep", "shift", "--leavers", "--json"
    assert cli(*command).status == 2
    assert cli(*command, "--yes").json["renamed"] == 1
    assert listed(intake, "is-Shift=Days") == ["José Peña"]


def test_a_sitting_by_code_admits_who_types_it_and_nobody_else_is_absent(intake):
    watched = intake.ana.post(f"{intake.march}/sittings/new", data={"exam": "final", "by-code": ""}).location
    code = re.search(r"in the room: (\d{3} \d{3})", text_of(intake.ana.get(watched)))[1]
    mei = intake.phones["Mei"]
    assert "not the code" in text_of(mei.post("/sitting-code", data={"code": "x"}, follow_redirects=True))
    assert mei.post("/sitting-code", data={"code": code}).location == "/exams/final"
    intake.sit("Mei")
    mei.post("/sitting-code", data={"code": code})
    intake.ana.post(f"{watched}/close")
    assert "Not started 0 Started 0 Finished 1 Absent 0" in text_of(intake.ana.get(watched))
    assert [row["Examiner"] for row in intake.audit()] == ["Ana Silva"]


def test_a_sheet_of_links_is_one_line_among_the_changes(intake):
    assert "Made sign-in links. Trainees: 3." in text_of(intake.ana.get("/console/changes"))
    assert "Made a sign-in link for Mei Chen" in text_of(intake.ana.get("/console/changes?q=mei"))


def test_a_large_class_is_summed_up_a_page_at_a_time_until_all_is_asked_for(website):
    ana = website.instructor()
    address = make_class(ana, roster="Name,ID\n" + "".join(f"Dealer {'x' * (n % 7)}y,{n}\n" for n in range(1, 102)))
    assert "cover the trainees on this page. Cover all 101." in text_of(ana.get(address))
    assert "Trainees 101 Not started 101" in text_of(ana.get(f"{address}?all"))


def test_a_table_from_the_form_shows_its_edges_and_can_be_opened_again(intake):
    ana = intake.ana
    checked = text_of(ana.post("/console/make/table", data=TABLE | {"check": ""}))
    assert all(edge in checked for edge in ("0.60%", "4.84%", "16.12%"))  # as published, for 4%, 9 to 1 and twin pair
    refused = ana.post("/console/make/table", data=TABLE | {"stakes.max": "lots"})
    assert (refused.status_code, 'data-field="stakes.max"' in refused.text, 'value="HK$"' in refused.text) == (
        400,
        True,
        True,
    )
    assert "Uploaded." in text_of(ana.post("/console/make/table", data=TABLE))
    assert "already" in text_of(ana.post("/console/make/table", data=TABLE))
    assert ">1 white; 5 red; 25 green</textarea>" in ana.get("/console/make/table?file=harbour.yaml").text


@pytest.mark.parametrize(
    ("typed", "at_fault"),
    [
        ({"extends": "no-commission"}, "commission.rate"),
        ({"extends": "seven-push"}, "commission.rate"),
        ({"chips": "1 white; 5 red; 25"}, "chips"),
    ],
)
def test_the_form_neither_charges_banker_twice_nor_drops_a_chip(intake, typed, at_fault):
    refused = intake.ana.post("/console/make/table", data=TABLE | typed)
    assert (refused.status_code, f'data-field="{at_fault}"' in refused.text) == (400, True)


def test_a_class_is_certified_at_its_own_table_on_a_course_from_the_form(intake, cli):
    ana = intake.ana
    ana.post("/console/make/course", data={"title": "Short", "units": ["totals", "table-test"]})
    ana.post(f"{intake.march}/settings", data={"name": "March", "course": "short", "table": "no-commission"})
    ana.post(f"{intake.march}/required", data={"unit": "at-own-table", "starts": "2026-03-02"})
    progress = cli("progress", "--trainee", "Mei Chen", "--json").json
    assert (list(progress["exams"]), progress["table_tests"]) == (
        ["certification-at-no-commission"],
        {"table-test": None},
    )
    assert "No commission" in text_of(intake.phones["Mei"].get("/exams/certification-at-no-commission"))


def test_certification_at_the_courses_table_takes_the_place_of_ours_from_its_date(intake):
    ana, mei = intake.ana, intake.phones["Mei"]
    ana.post("/console/make/course", data={"title": "Short", "rules": "no-commission", "units": "certification"})
    ana.post(f"{intake.march}/settings", data={"name": "March", "course": "short"})
    ana.post(f"{intake.march}/certifying", data={"counts": "all"})
    assert 'value="at-own-table"' in ana.get(f"{intake.march}/settings").text
    ana.post(f"{intake.march}/required", data={"unit": "at-own-table", "starts": "2026-03-03"})
    finish(
        mei, start(mei, "exam", plan="certification-at-no-commission"), partial(oracle.answer, rules="no-commission")
    )
    assert listed(intake, "standing=certified") == []
    intake.days_pass(1)
    assert listed(intake, "standing=certified") == ["Mei Chen"]
    assert "You have passed the whole course" in text_of(mei.get("/"))


def test_a_course_that_would_uncertify_someone_waits_for_a_yes(intake):
    ana, course = intake.ana, {"title": "Short", "units": ["final"]}
    ana.post("/console/make/course", data=course)
    ana.post(f"{intake.march}/settings", data={"name": "March", "course": "short"})
    intake.open("Mei")
    intake.sit("Mei")
    asked = ana.post("/console/make/course", data=course | {"file": "short.yaml", "units": ["final", "table-test"]})
    assert "would stop being certified at once: 1." in text_of(asked)
    assert listed(intake, "standing=certified") == ["Mei Chen"]
    ana.post("/console/material", data=hidden_fields(asked))
    assert listed(intake, "standing=certified") == []
    assert "Only the table test is left" in text_of(intake.phones["Mei"].get("/"))


def test_the_audit_finds_an_attempt_by_the_number_on_its_certificate(intake):
    attempt, _another = intake.sit("Mei"), intake.sit("José")
    assert [row["Id"] for row in intake.audit(q=attempt)] == [attempt]


def test_a_button_keeps_the_passes_that_a_change_would_lose(intake):
    intake.open("Mei")
    intake.sit("Mei")
    for hands in (5, 6):
        asked = upload(intake.ana, "/console/material", {"final.yaml": FINAL.replace("hands: 4", f"hands: {hands}")})
        intake.ana.post("/console/material", data=hidden_fields(asked) | {"keep-passes": ""})
        assert f"hands: {hands}" in intake.ana.get("/console/material/file?name=final.yaml").text
        assert listed(intake, "standing=certified") == ["Mei Chen"]


def test_a_certificate_has_the_schools_logo_and_another_school_can_trust_it(intake, tmp_path):
    ana = intake.ana
    assert "PNG or JPEG" in text_of(
        ana.post("/console/school/letterhead", data={"logo": (BytesIO(b"<svg/>"), "a.svg")})
    )
    ana.post("/console/school/letterhead", data={"contact": "<call> 555", "logo": (BytesIO(PNG), "logo.png")})
    intake.open("Mei")
    page = ana.get(f"/console/papers/{intake.sit('Mei')}/certificate")
    assert base64.b64decode(re.search('base64,([^"]*)', page.text)[1]) == PNG
    assert "<call> 555" in text_of(page)
    records.imported(sitting.scratch_store(), ana.get("/console/school/export").data, confirmed=True)

    open_store(tmp_path / "other").close()
    other = Website(tmp_path / "other")
    bo = other.instructor()
    assert "unknown key" in text_of(upload(bo, "/console/school/verify", {"c.html": page.data}))
    upload(bo, "/console/school/trust", {"key.jwk": ana.get("/console/school/key.jwk").data}, issuer="Riverside")
    assert "✓ Verified It is signed by a key that you trust, that of Riverside." in text_of(
        upload(bo, "/console/school/verify", {"c.html": page.data})
    )
    other.close()


def test_lessons_are_taught_from_the_front_and_nothing_is_recorded(website, store):
    ana = website.instructor()
    before = everything_in(store)
    for lesson in ("banker-four", "whole-round", "tips", "roads"):
        page = ana.get(f"/console/teach/show?what=lesson&lesson={lesson}")
        slides = json.loads(re.search('id="slides">(.*?)</script>', page.text)[1])
        assert {bool(slide["answer"]) for slide in slides} == {True, False}
    assert "Key: Totals" in text_of(ana.get("/console/teach/show?what=worksheet&lesson=totals"))
    assert ana.get("/console/teach/show?what=chart&table=../x").status_code == 400
    assert everything_in(store) == before
