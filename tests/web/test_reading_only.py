"""A program's token and an auditor: what each reads, and that neither changes anything by any route."""

import html
import re
from collections import Counter
from io import BytesIO

import pytest

from tests.support.intake import FINAL, Intake, missing_payouts
from tests.support.website import PASSWORD, confirm, every_page, start, text_of
from trainer.app.access.instructors import Role
from trainer.web import results

NO_RECORDS = {"tries", "settings", "failures", "holds"}
"""Counts of wrong tries, the health check's write, and caches."""


@pytest.fixture
def intake(website, data):
    """Mei's pass waits to be signed, which an instructor's visit to its page would do."""
    intake = Intake(website)
    intake.sitting = intake.open("Mei", "José", "=Li+Wei").location
    key = (data / "signing-key.json").rename(data / "away")
    intake.passed = intake.sit("Mei")
    key.rename(data / "signing-key.json")
    intake.sit("José", missing_payouts)
    return intake


def program(website, cli):
    client = website.stranger("192.0.2.9")
    client.environ_base["HTTP_AUTHORIZATION"] = "Bearer " + cli("invite", "--program", "HR", "--json").json["token"]
    return client


def records_in(store):
    tables = {table: store.rows(f"SELECT * FROM {table}") for table in store.columns() if table not in NO_RECORDS}
    return tables | {"settings": store.rows("SELECT * FROM settings WHERE name != 'health' ORDER BY name")}


def try_every_route(intake, client, but=()):
    """Send every route a form that would change something, and count the statuses."""
    mei, open_drill = intake.ids["Mei"], intake.open_drill
    ids = {"class_id": intake.march[-16:], "trainee_id": mei, "sitting_id": intake.sitting[-16:]}
    ids |= {"drill_id": intake.passed, "attempt": intake.passed, "drill": open_drill}
    form = {"confirmed": "yes", "name": "Zed", "trainee": mei, "into": intake.ids["José"], "reason": "None"}
    form |= {"exam": "final", "present": mei, "unit": "totals", "due": "2026-04-01", "language": "xx", "more": "25"}
    statuses = Counter()
    for rule in intake.website.application.url_map.iter_rules():
        path = re.sub("<(?:path:)?(.*?)>", lambda blank: ids.get(blank[1], "final"), rule.rule)
        for method in rule.methods - {"HEAD", "OPTIONS"} if path not in but else ():
            upload = {"file": (BytesIO(FINAL.encode()), "other.yaml")}
            body = {"json": {"mode": "practice"}} if path.startswith("/api/") else {"data": form | upload}
            statuses[client.open(path, method=method, **body).status_code] += 1
    return statuses


@pytest.mark.parametrize("who", ["program", "auditor"])
def test_no_route_lets_them_change_anything(intake, website, store, cli, data, who):
    intake.open_drill = start(intake.phones["José"])["drill"]
    client = program(website, cli) if who == "program" else website.instructor("Reg Ulator", Role.AUDITOR)
    before = records_in(store), sorted(data.iterdir())
    statuses = try_every_route(intake, client, but=["/console/sign-out"] * (who == "auditor"))
    assert (records_in(store), sorted(data.iterdir())) == before
    assert (statuses.total() > 120, statuses[500]) == (True, 0)
    assert client.get("/api/results" if who == "program" else "/console/audit").status_code == 200
    try_every_route(intake, intake.ana)
    assert sum(records_in(store)[table] != rows for table, rows in before[0].items()) > 8


def test_an_auditor_sees_every_class_and_is_offered_nothing_that_is_closed(intake, website):
    auditor = website.instructor("Reg Ulator", Role.AUDITOR)
    pages = every_page(auditor, "/console")
    assert {path: status for path, (status, _page) in pages.items() if status != 200} == {}
    for wanted in (intake.sitting, f"/console/papers/{intake.passed}", f"/console/trainees/{intake.ids['Mei']}/file"):
        assert "Mei Chen" in pages[wanted][1]
    forms = {
        html.unescape(each) for _status, page in pages.values() for each in re.findall('action="(.*?)"', str(page))
    }
    assert forms == {"/console/sign-out", "/console/password", "/console/school/verify"}
    assert auditor.post("/console/password", data={"old": PASSWORD, "new": PASSWORD * 2}).status_code == 303


def test_results_are_those_of_the_audit_a_page_at_a_time(intake, website, cli, monkeypatch):
    monkeypatch.setattr(results, "PAGE_SIZE", 2)
    intake.sit("=Li+Wei")
    for name in ("José", "Mei"):
        intake.sit(name)
    intake.ana.post(f"/console/trainees/{intake.ids['=Li+Wei']}/delete", data={"confirmed": "yes"})
    client, path, pages = program(website, cli), "/api/results", []
    while path:
        reply = client.get(path).json
        pages.append(reply["attempts"])
        path = reply["next"]
    holders = [[each["holder"] and each["holder"]["id"] for each in page] for page in pages]
    assert holders == [["007", "8"], [None, "8"], ["007"]]
    in_audit = cli("class", "--attempts", "--json").json["attempts"]
    same = ["id", "result", "holder", "sections", "classes"]
    assert [[each[key] for key in same] for page in pages for each in page] == [
        [each[key] for key in same] for each in in_audit
    ]
    assert pages[0][0].keys() == in_audit[0].keys()
    assert client.get("/api/results?after=2").status_code == 400


def test_only_a_programs_present_token_reads_results(website, cli):
    ana, replaced, present = website.instructor(), program(website, cli), program(website, cli)
    for client in (ana, replaced, website.program(), website.browser("Li"), website.stranger()):
        assert client.get("/api/results").status_code == 401
    assert present.get("/api/results").json == {"attempts": [], "next": None}
    assert cli("invite", "--program", "hr", "--withdraw").status == 0
    assert present.get("/api/results").status_code == 401
    assert "There is no program called" in cli("invite", "--program", "HR", "--withdraw").err


def test_the_console_makes_a_token_and_asks_before_it_replaces_one(website):
    ana = website.instructor()
    ana.post("/console/programs", data={"name": "HR"})
    shown = text_of(confirm(ana, ana.post("/console/programs", data={"name": "hr"})))
    token = re.search(r"not shown again\. (\S+)", shown)[1]
    assert website.stranger().get("/api/results", headers={"Authorization": f"Bearer {token}"}).status_code == 200
    assert token not in ana.get("/console/systems").text
