"""Codes, tokens and passwords."""

from datetime import datetime
from pathlib import Path

import pytest

from tests.support.databases import everything_in
from tests.support.records import person, practised
from tests.support.website import start
from trainer.records.school import trainees

DAY_MS = 86_400_000
PASSWORD = "correct horse"


@pytest.fixture(autouse=True)
def on_the_machines_clock(website):
    """As the commands are."""
    website.clock.start = datetime.now().astimezone()


def join(website, code, address="127.0.0.1", **body):
    return website.stranger(address).post("/api/join", json={"code": code, **body})


def sign_in(website, who, password=PASSWORD, address="127.0.0.1", **more):
    client = website.stranger(address)
    return client, client.post("/sign-in", data={"who": who, "password": password, **more})


def with_password(website, name="Mei", **more):
    client = website.browser(name, **more)
    assert client.post("/password", data={"new": PASSWORD}).status_code == 303
    return client


def whose(client):
    page = client.get("/account")
    return page.text.partition("<h1>")[2].partition("</h1>")[0] if page.status_code == 200 else None


def test_a_class_code_lets_many_join_however_it_is_typed_until_it_expires(website, cli):
    code = cli("invite", "--class", "March intake", "--json").json["code"]
    spellings = {"Mei": code, "Ana": code.lower().replace("-", " "), "José": f" {code.replace('-', '')} "}
    assert [join(website, typed, name=name).status_code for name, typed in spellings.items()] == [200] * 3
    website.program("In no class")
    members = cli("class", "--class", "march INTAKE", "--json").json["trainees"]
    assert [member["trainee"] for member in members] == ["Ana", "José", "Mei"]
    assert 'Did you mean "March intake"' in cli("class", "--class", "March intak").err
    website.clock.passed += 15 * DAY_MS
    assert join(website, code, name="Late").status_code == 401


def test_someone_on_record_joins_a_class_by_its_link_or_by_their_own(website, cli):
    mei, code = website.browser("Mei"), website.code("March")
    assert f'action="/classes/{code}"' in mei.get(f"/join/{code}").text
    mei.post(f"/classes/{code}")
    join(website, cli("invite", "--trainee", "Ana", "--class", "March", "--json").json["code"])
    assert [each["trainee"] for each in cli("class", "--class", "March", "--json").json["trainees"]] == ["Ana", "Mei"]


def test_withdrawing_one_classs_code_leaves_the_others(website, cli):
    march, april = (cli("invite", "--class", name, "--json").json["code"] for name in ("March", "April"))
    assert 'Did you mean "March"' in cli("invite", "--class", "Mrch", "--withdraw").err
    assert cli("invite", "--class", "march", "--withdraw", "--json").json == {"withdrawn": 1}
    assert [join(website, code, name="Mei").status_code for code in (march, april)] == [401, 200]
    cli("invite", "--withdraw")
    assert join(website, april, name="Ana").status_code == 401


def test_a_trainees_link_signs_them_in_once_and_looking_does_not_use_it(website, store, cli):
    practised(store, person("Mei Chen", "1042"))
    code, client = cli("invite", "--trainee", "mei chen", "--json").json["code"], website.stranger()
    assert "Hello, Mei Chen." in website.stranger().get(f"/join/{code}").text
    assert client.post(f"/join/{code}", data={"name": "Someone else"}).location == "/"
    assert (whose(client), join(website, code).status_code) == ("Mei Chen (1042)", 401)
    used = client.get(f"/join/{code}").text
    assert ("wrong, used or too old" in used, "signed in as Mei Chen" in used) == (True, True)
    cli("invite", "--id", 1042, "--withdraw")
    assert whose(client) is None


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"name": "MEI  chen"}, 409),
        ({"name": "Ana"}, 409),
        ({"name": "Somebody", "id": " 1042"}, 409),
        ({"name": "Mei Chen", "id": "1042"}, 409),
        ({"name": "Mei Chen", "id": "2"}, 200),
        ({}, 400),
        ({"name": "Mei\x1b[2J"}, 400),
        ({"name": "x" * 101}, 400),
    ],
    ids=ascii,
)
def test_a_class_code_opens_nobodys_record(website, store, body, status):
    practised(store, person("Mei Chen", "1042"))
    practised(store, person("Ana"))
    assert join(website, website.code(), **body).status_code == status
    assert len(trainees.everyone(store)) == (3 if status == 200 else 2)


@pytest.mark.real_scrypt
def test_no_secret_is_stored_or_exported(website, store, cli):
    code = website.code()
    token = join(website, code, name="Ana").json["token"]
    start(with_password(website))
    cli("export", "all.jsonl", "--all")
    kept = everything_in(store).lower()
    assert [
        secret for secret in (code, code.replace("-", ""), token, PASSWORD) if secret.lower().encode() in kept
    ] == []
    assert b"scrypt" in kept
    assert "scrypt" not in Path("all.jsonl").read_text()


def test_wrong_codes_are_limited_for_each_address_for_a_while(website):
    code = website.code()
    assert [join(website, code, name=f"Trainee {number}").status_code for number in range(25)] == [200] * 25
    assert [join(website, f"WRONG{number}", name="Eve").status_code for number in range(21)] == [401] * 20 + [429]
    assert (join(website, code, name="Eve").status_code, website.stranger().get(f"/join/{code}").status_code) == (
        429,
        429,
    )
    assert join(website, code, "192.168.1.9", name="Ana").status_code == 200
    website.clock.passed += 5 * 60_000
    assert join(website, code, name="Eve").status_code == 200


def test_wrong_tokens_are_limited_and_those_who_are_signed_in_go_on(website):
    client = website.program()
    guesses = (website.stranger().get("/api/drills/x", headers={"Authorization": f"Bearer {n}"}) for n in range(21))
    assert [reply.status_code for reply in guesses] == [401] * 20 + [429]
    assert start(client)


def test_a_password_signs_in_by_name_or_number_and_signing_out_ends_that_token(website):
    phone = with_password(website, "Mei Chen", id="1042")
    (by_name, _), (by_number, _) = sign_in(website, "mei chen"), sign_in(website, "1042")
    assert whose(by_name) == whose(by_number) == "Mei Chen (1042)"
    token = by_name.get_cookie("baccarat_trainer").value
    by_name.post("/sign-out")
    by_name.set_cookie("baccarat_trainer", token)
    assert (whose(by_name), whose(phone)) == (None, "Mei Chen (1042)")


def test_a_wrong_password_an_unknown_name_and_no_password_look_alike(website):
    with_password(website)
    website.browser("Ana")
    tries = [sign_in(website, "Mei", "wrong horse"), sign_in(website, "Eve"), sign_in(website, "Ana", "")]
    assert [(whose(client), page.status_code, "do not match" in page.text) for client, page in tries] == [
        (None, 401, True)
    ] * 3


def test_guesses_at_one_password_are_limited_wherever_they_come_from(website):
    with_password(website)
    statuses = [sign_in(website, "Mei", "a wrong guess", f"10.0.0.{number}")[1].status_code for number in range(11)]
    assert (statuses, sign_in(website, "MEI")[1].status_code) == ([401] * 10 + [429], 429)
    website.clock.passed += 15 * 60_000
    assert whose(sign_in(website, "Mei")[0]) == "Mei"


def test_namesakes_with_one_password_are_asked_for_their_numbers(website):
    with_password(website, id="1")
    with_password(website, id="2")
    client, page = sign_in(website, "Mei")
    assert (whose(client), "Type your staff number" in page.text) == (None, True)


def test_changing_a_password_takes_the_old_one_or_a_link_and_signs_out_other_devices(website, cli):
    phone, (laptop, _) = with_password(website), sign_in(website, "Mei")
    assert laptop.post("/password", data={"new": "short", "old": PASSWORD}).status_code == 400
    assert laptop.post("/password", data={"new": "another horse", "old": "forgotten"}).status_code == 401
    assert whose(phone) == "Mei"
    by_link = website.stranger()
    by_link.post(f"/join/{cli('invite', '--trainee', 'Mei', '--json').json['code']}")
    assert by_link.post("/password", data={"new": "another horse"}).status_code == 303
    assert (whose(phone), whose(by_link), whose(sign_in(website, "Mei", "another horse")[0])) == (None, "Mei", "Mei")


def test_a_shared_device_forgets_its_trainee(website):
    with_password(website)
    client, page = sign_in(website, "Mei", shared="on")
    assert ("Max-Age" in page.headers["Set-Cookie"], whose(client)) == (False, "Mei")
    website.clock.passed += DAY_MS // 2
    assert whose(client) is None


def test_an_account_follows_a_rename_and_goes_with_a_deletion(website, store, cli):
    client = with_password(website)
    cli("invite", "--trainee", "Mei")
    cli("rename", "Mei Chen", "--trainee", "Mei", "--yes")
    assert whose(client) == whose(sign_in(website, "Mei Chen")[0]) == "Mei Chen"
    cli("delete", "--trainee", "Mei Chen", "--yes")
    assert whose(client) is None
    left = [store.rows(f"SELECT * FROM {table}") for table in ("tokens", "passwords", "drill_states")]
    assert (left, store.rows("SELECT * FROM invites WHERE trainee IS NOT NULL")) == ([[], [], []], [])
