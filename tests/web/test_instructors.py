"""Instructors' accounts, and what each may reach."""

import re

import pytest

from tests.support.website import PASSWORD, codes_on, confirm, finish, make_class, start, text_of, upload
from trainer.app.access import instructors
from trainer.app.access.instructors import Role

ROSTER = "Name,ID\nMei Chen,007\n"


def console_routes(website, **ids):
    """Every method of every route under /console, with real ids."""
    rules = [rule for rule in website.application.url_map.iter_rules() if rule.rule.startswith("/console")]
    return [
        (method, re.sub("<(.*?)>", lambda blank: ids[blank[1]], rule.rule), rule.arguments)
        for rule in rules
        for method in rule.methods - {"HEAD", "OPTIONS"}
    ]


@pytest.fixture
def intake(website):
    """The administrator's class, with a paper and a sitting."""
    ana = website.instructor()
    march = make_class(ana, roster=ROSTER)
    mei, trainee_id = website.phones(ana, march)["Mei"], website.trainee_id("Mei Chen")
    sitting = ana.post(f"{march}/sittings/new", data={"exam": "quick-check", "present": trainee_id}).location
    drill = finish(mei, start(mei, "exam", plan="quick-check"))["drill"]
    ids = {"class_id": march[-16:], "trainee_id": trainee_id, "sitting_id": sitting[-16:], "drill_id": drill}
    return ana, mei, console_routes(website, **ids, name="quiz.csv")


def test_every_instructors_route_refuses_a_trainee_and_a_stranger(website, intake, store):
    ana, mei, routes = intake
    with_her_token = website.stranger()
    with_her_token.set_cookie("baccarat_trainer_staff", mei.get_cookie("baccarat_trainer").value)
    clients = mei, website.program("Li"), website.stranger(), with_her_token
    before = store.rows("SELECT * FROM changes"), store.rows("SELECT * FROM trainees")
    assert len(routes) > 50
    for client in clients:
        for method, path, _ in routes:
            reply = client.open(path, method=method, data={"confirmed": "yes"})
            assert (reply.status_code in (401, 429), "Mei" in reply.text) == (True, False), path
    assert (store.rows("SELECT * FROM changes"), store.rows("SELECT * FROM trainees")) == before
    opened = {
        path: ana.get(path, query_string={"exam": "quick-check", "what": "chart"}).status_code
        for method, path, _ in routes
        if method == "GET"
    }
    assert {path.rpartition("/")[2] for path, status in opened.items() if status != 200} == {"certificate", "file"}


def test_no_route_outside_the_console_knows_an_instructor(website):
    endpoints = {
        rule.endpoint for rule in website.application.url_map.iter_rules() if not rule.rule.startswith("/console")
    }
    assert [each for each in endpoints if each.startswith("console")] == []
    assert website.instructor().get("/progress").location == "/welcome"


def test_an_instructor_reaches_nothing_of_another_class(website, intake):
    _, _, routes = intake
    ben = website.instructor("Ben Ito")
    april = make_class(ben, "April", "Name\nLi Wei\n")
    for method, path, arguments in routes:
        if arguments - {"name"}:
            assert ben.open(path, method=method, data={"confirmed": "yes"}).status_code == 404, path
        elif method == "GET":
            assert (b"Mei" in (page := ben.get(path).data), b"March" in page) == (False, False), path
    assert "another instructor's class" in text_of(upload(ben, f"{april}/roster", {"r.csv": ROSTER}))
    mei, li = website.trainee_id("Mei Chen"), website.trainee_id("Li Wei")
    assert ben.post(f"/console/trainees/{li}/merge", data={"into": mei, "confirmed": ""}).status_code == 404


@pytest.mark.parametrize("path", ["instructors/change", "instructors", "exams", "school/key", "school/import"])
def test_what_is_for_the_whole_school_takes_an_administrator(website, path):
    website.instructor()
    form = {"name": "Cy", "administrator": "", "exam": "speed", "confirmed": ""}
    assert website.instructor("Ben Ito").post(f"/console/{path}", data=form).status_code == 403


def test_an_administrator_sees_all_and_can_share_a_class(website, store):
    ana, ben, cy = (website.instructor(name) for name in ("Ana Silva", "Ben Ito", "Cy Young"))
    april = make_class(ben, "April")
    assert (ana.get(april).status_code, cy.get(april).status_code) == (200, 404)
    ana.post(
        f"{april}/instructors", data={"instructor": store.row("SELECT id FROM instructors WHERE name = 'Cy Young'")[0]}
    )
    assert (ben.get(april).status_code, cy.get(april).status_code) == (404, 200)


def test_an_administrator_invites_an_instructor_whose_link_works_once(website):
    website.instructor()
    ben, cy = website.instructor("Ben Ito", Role.ADMINISTRATOR), website.stranger()
    code = codes_on(ben.post("/console/instructors", data={"name": "Cy Young"}))["Cy Young"]
    assert ben.post("/console/instructors", data={"name": "ana silva"}).status_code == 409
    assert "Open its link in a browser" in cy.post("/api/join", json={"code": code, "name": "Cy"}).json["error"]
    link = cy.get(f"/join/{code}").location
    assert cy.post(link, data={"password": "short"}).status_code == 400
    assert cy.post(link, data={"password": PASSWORD}).status_code == 303
    assert "signed in as Cy Young." in text_of(cy.get("/console"))
    assert website.stranger().post(link, data={"password": PASSWORD}).status_code == 401


def test_a_trainees_code_sets_up_no_instructor(website):
    form = {"name": "Mei", "password": PASSWORD, "school": "Mine"}
    assert website.stranger().post(f"/instructors/set-up/{website.code()}", data=form).status_code == 401


def test_the_first_administrators_link_works_from_this_machine_until_there_is_one(website):
    with website.schools.school() as school:
        first, second = (
            f"/instructors/set-up/{instructors.invite_founder(school, '127.0.0.1').code}" for _ in range(2)
        )
    form = {"name": "Ana Silva", "password": PASSWORD, "school": "Riverside"}
    assert "only on the computer" in text_of(website.stranger("192.168.1.9").post(first, data=form))
    ana = website.stranger()
    assert ana.post(first, data=form).status_code == 303
    assert "signed as Riverside" in text_of(ana.get("/console/school"))
    assert website.stranger().post(second, data=form | {"name": "Mei"}).status_code == 401


def test_signing_in_is_limited_in_tries_and_in_time(website):
    website.instructor()
    client = website.stranger()

    def sign_in(password):
        return client.post("/instructors/sign-in", data={"name": "ana silva", "password": password}).status_code

    assert (sign_in(PASSWORD), client.get("/console").status_code) == (303, 200)
    website.clock.passed += 12 * 3_600_000
    assert client.get("/console").status_code == 401
    assert [*(sign_in("guess") for _ in range(10)), sign_in(PASSWORD)] == [401] * 10 + [429]


def test_a_new_password_or_removal_ends_every_sign_in(website, store):
    ana, ben, elsewhere = website.instructor(), website.instructor("Ben Ito"), website.stranger()
    elsewhere.post("/instructors/sign-in", data={"name": "Ben Ito", "password": PASSWORD})
    assert ben.post("/console/password", data={"old": "wrong", "new": "another horse"}).status_code == 401
    assert ben.post("/console/password", data={"old": PASSWORD, "new": "another horse"}).status_code == 303
    assert (ben.get("/console").status_code, elsewhere.get("/console").status_code) == (200, 401)
    ids = dict(store.rows("SELECT name, id FROM instructors"))
    confirm(ana, ana.post("/console/instructors/change", data={"instructor": ids["Ben Ito"], "action": "remove"}))
    assert ben.get("/console").status_code == 401
    last = ana.post(
        "/console/instructors/change", data={"instructor": ids["Ana Silva"], "action": "role", "role": "instructor"}
    )
    assert (last.status_code, "only administrator" in last.text) == (409, True)


def test_the_command_sets_up_an_instructor_and_resets_a_password(website, cli):
    for password in (PASSWORD, "another horse"):
        code = cli("invite", "--instructor", "Ana Silva", "--json").json["code"]
        website.stranger().post(f"/instructors/set-up/{code}", data={"password": password, "school": "Riverside"})
    client = website.stranger()
    client.post("/instructors/sign-in", data={"name": "Ana Silva", "password": "another horse"})
    assert "an administrator" in text_of(client.get("/console"))
    cli("invite", "--instructor", "Ana Silva", "--withdraw")
    assert client.get("/console").status_code == 401
