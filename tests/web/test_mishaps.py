"""What goes wrong around a server, and around a trainee's phone."""

import mimetypes
import socket
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from werkzeug.security import generate_password_hash

from tests.support import oracle, program
from tests.support.databases import everything_in
from tests.support.server import Client, Server
from tests.support.website import PASSWORD, Website, answer, finish, make_class, start, text_of, upload
from trainer.app.access import passwords
from trainer.base.errors import StoreError, TrainerError
from trainer.web.site import Site, network_addresses, site_for

pytestmark = pytest.mark.one_database
PROXIED = Site("127.0.0.1", 80, public_url="http://localhost")


def events(reply, kind):
    return [event for event in reply["events"] if event["event"] == kind]


def test_forty_posts_that_never_finish_hold_up_nobody_and_the_school_cannot_be_moved(data, store):
    server = Server(data)
    with ExitStack() as stack:
        stack.callback(server.stop)
        client = stack.enter_context(closing(Client(server.port).join(server.invite(), "Mei")))
        head = f"POST /api/drills HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: {client.headers['Authorization']}\r\n"
        for _ in range(40):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            stalled.sendall(f"{head}Content-Length: 100\r\n\r\n{{".encode())
        assert events(client.ok("/api/drills", {"mode": "practice"}), "question")
        assert store.is_in_use()
    assert not store.is_in_use()


def test_a_school_is_not_moved_while_a_terminal_drills_on_it(data, postgres, cli):
    drill = program.Piped("practice", "--trainee", "Mei")
    drill.answer(1)
    moved = cli("move", "--database", postgres.new_database())
    drill.finish()
    assert (moved.status, "A server or a drill is running" in moved.words) == (2, True)


def test_a_voided_exam_stops_at_a_terminal(data, cli):
    drill = program.Piped("exam", "third-card", "--trainee", "Mei")
    drill.answer(1)
    attempt = cli("class", "--attempts", "--json").json["attempts"][0]["id"]
    assert cli("revoke", attempt, "--void", "The power failed", "--yes").status == 0
    drill.answer(1)
    assert (drill.finish(), "has voided this attempt" in drill.errors) == (2, True)


def test_requests_in_an_outage_leave_room_for_those_after_it(website, monkeypatch):
    def fail():
        raise StoreError("The records cannot be opened.")

    phone, turns = website.browser(), website.application.config["TURNS"]
    monkeypatch.setattr(website.schools, "school", fail)
    phone.post("/language", data={"language": "es"})
    assert [turns.acquire(blocking=False) for _ in range(8)] == [True] * 8


def test_scripts_have_our_own_type_whatever_the_system_says(website, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    paths = ["/static/scripts/table.js", "/service-worker.js", "/static/styles/base.css", "/static/icons/icon.svg"]
    types = [website.stranger().get(path).mimetype for path in paths]
    assert types == ["text/javascript", "text/javascript", "text/css", "image/svg+xml"]


def test_a_proxys_own_authorization_leaves_the_cookie_to_count(website):
    assert "Hello, Mei." in website.browser().get("/", headers={"Authorization": "Basic YTpi"}).text


@pytest.mark.parametrize("address", ["192.0.2.7", "[2001:db8::7]"])
def test_tries_are_limited_whatever_port_a_proxy_adds(data, store, address):
    with closing(Website(data, site=PROXIED)) as website:

        def guess(forwarded):
            return website.stranger().get("/join/WRONG", headers={"X-Forwarded-For": forwarded}).status_code

        assert [guess(f"{address}:{port}") for port in range(5000, 5021)] == [401] * 20 + [429]
        assert guess("192.0.2.8:5000") == 401


def test_the_likeliest_address_comes_before_those_of_virtual_adapters(monkeypatch):
    adapters = {
        "bridge100": "192.168.64.1",
        "tailscale0": "100.101.1.2",
        "Ethernet 2": "192.168.56.1",
        "en0": "10.1.2.3",
    }
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert network_addresses()[0] == "10.1.2.3"


def test_the_consoles_links_use_the_address_that_it_was_opened_at(data, store, monkeypatch):
    monkeypatch.setattr("trainer.web.site.network_addresses", lambda: ["192.168.64.5", "10.1.2.3"])
    with closing(Website(data, site=Site("0.0.0.0", 80))) as website:
        console = website.instructor()
        march = make_class(console)
        console.set_cookie(
            "baccarat_trainer_staff", console.get_cookie("baccarat_trainer_staff").value, domain="10.1.2.3"
        )
        assert "open http://10.1.2.3 and" in console.post(f"http://10.1.2.3{march}/code").text
        assert "open http://192.168.64.5:80 and" in console.post(f"{march}/code").text


@pytest.mark.parametrize("url", ["https://école.example.com", "https://dealer_school.example.com"])
def test_a_public_name_that_would_never_match_is_refused_at_the_start(url):
    with pytest.raises(TrainerError, match="a to z, digits"):
        site_for(None, False, 0, url)


def test_a_personal_link_leads_straight_to_a_password(data, store, cli):
    with closing(Website(data, site=PROXIED)) as website:
        code = cli("invite", "--trainee", "Mei", "--json").json["code"]
        page = text_of(website.stranger().post(f"/join/{code}", follow_redirects=True))
    assert ("your link is now used up" in page, "Not now" in page) == (True, True)


def test_records_that_take_no_write_fail_the_health_check_and_the_console_says_why(website):
    console = website.instructor()
    assert website.stranger().get("/health").status_code == 200
    replies = []
    for send in (
        lambda: website.stranger().get("/health"),
        lambda: console.post("/console/classes", data={"name": "A"}),
    ):
        with website.schools.school() as school:
            school.store.rows("PRAGMA query_only = ON")
        replies.append(send())
    assert ([each.status_code for each in replies], "is read-only" in replies[1].text) == ([503, 503], True)


@pytest.mark.parametrize("how", ["an hour passes", "someone is deleted"])
def test_a_roster_that_is_never_confirmed_does_not_stay(website, store, how):
    console = website.instructor()
    march = make_class(console, roster="Name\nMei Chen\n")
    upload(console, f"{march}/roster", {"hr.csv": "Name,Salary\nMei Chen,1\nBo Li,98765432\n"})
    assert b"98765432" in everything_in(store)
    if how == "an hour passes":
        website.clock.passed += 59 * 60_000
        with website.schools.school() as school:
            school.tidy()
    else:
        console.post(f"/console/trainees/{website.trainee_id('Mei Chen')}/delete", data={"confirmed": "yes"})
    assert b"98765432" not in everything_in(store)


def test_an_export_of_everyone_keeps_those_with_no_drill(cli, write, tmp_path):
    cli("roster", write("roster.csv", "Name,ID\nMei Chen,7\n"))
    cli("export", "all.jsonl", "--all")
    elsewhere = ["--data", tmp_path / "elsewhere"]
    cli("roster", write("other.csv", "Name,ID\nBo Li,8\n"), *elsewhere)
    assert cli("import", "all.jsonl", "--json", *elsewhere).json["files"][0]["added"] == ["Mei Chen (7)"]


@pytest.mark.parametrize(
    ("plan", "typed", "format_needed"),
    [
        *(("payouts", typed, 1) for typed in ("25", "1,250.50", "$25", "push", "take")),
        *(("payouts", typed, 2) for typed in ("5k", "1.5 m", "25.", "25¢", "1,00,000", "3万")),
        *[("supervising", "1", 1), ("supervising", "w", 2)],
    ],
)
def test_an_export_names_a_format_that_can_read_its_answers(website, cli, write, data, plan, typed, format_needed):
    kind = {"payouts": "payout", "supervising": "supervise"}[plan]
    lesson = write("one.yaml", f"steps: [{{ask: [{kind}], hands: 1}}]")
    assert '"feedback"' in program.run("practice", lesson, "--json", typed=f"{typed}\n").stdout
    cli("export", "mine.jsonl")
    assert (data.parent / "mine.jsonl").read_text().startswith(f'{{"baccarat-trainer-export":{format_needed}}}')


@pytest.mark.real_scrypt
def test_passwords_cost_what_owasp_advises_and_older_hashes_still_match():
    assert passwords.hashed(PASSWORD).startswith("scrypt:32768:8:3$")
    assert passwords.matches(generate_password_hash(PASSWORD, "scrypt:32768:8:1"), PASSWORD)


def test_a_language_chosen_before_joining_stays_with_the_person_and_not_the_phone(website):
    phone = website.stranger()
    phone.post("/language", data={"language": "ko"})
    phone.post(f"/join/{website.code()}", data={"name": "Mei"})
    phone.post("/password", data={"new": PASSWORD})
    assert '<html lang="ko">' in phone.get("/no-such-page").text
    phone.post("/sign-out")
    other = website.stranger()
    other.post("/sign-in", data={"who": "Mei", "password": PASSWORD})
    assert ('lang="en"' in phone.get("/welcome").text, 'lang="ko"' in other.get("/").text) == (True, True)


def test_a_second_person_is_warned_before_they_lock_the_first_out(website):
    phone, pages = website.browser(), (f"/join/{website.code()}", "/welcome")
    assert ["This signs Mei out." in phone.get(page).text for page in pages] == [True, True]
    phone.post("/password", data={"new": PASSWORD})
    assert ["This signs Mei out." in phone.get(page).text for page in pages] == [False, False]


def test_continuing_after_a_change_of_table_deals_at_the_new_one(website):
    phone = website.browser()
    assert 'href="/drills/' in phone.get("/").text
    phone.post("/tables", data={"table": "macau"})
    assert 'href="/drills/' not in phone.get("/").text
    table = phone.post("/drills", data={"mode": "practice", "plan": "card-values", "resume": ""}, follow_redirects=True)
    assert "Macau" in table.text


def test_a_retake_goes_on_from_lessons_and_trying_misses_again_leads_on(data, store, write):
    write("house/first.yaml", "steps: [{ask: [winner], hands: 10, pass: 50%}]")
    write("house/course.yaml", "units: [first, totals]")
    with closing(Website(data, data.parent / "house")) as website:
        phone = website.browser()
        passed = finish(phone, answer(phone, start(phone, plan="first"), oracle.wrong))["drill"]
        retried = finish(phone, start(phone, "retry", plan=passed))["drill"]
        assert "Next: " in text_of(phone.get(f"/drills/{retried}"))
        website.clock.passed += 1000
        answer(phone, start(phone, plan="first", resume=True))
        assert phone.get("/lessons").text.count('name="resume"') == 2
        website.clock.passed += 1000
        assert start(phone, plan="first", resume=True)["events"][-1]["view"]["position"] == "2 of 10"


def test_a_second_tab_is_told_which_answer_was_taken_and_the_true_time(website):
    phone = website.browser()
    opened = start(phone, "exam", plan="quick-check")
    first = answer(phone, opened)
    website.clock.passed += 30_000
    second = answer(phone, opened, oracle.wrong)
    assert (second["dropped"], "dropped" in answer(phone, opened)) == ("elsewhere", False)
    assert second["events"][-1]["seconds_left"] == first["events"][-1]["seconds_left"] - 30


def test_a_result_from_the_terminal_is_reopened_from_progress_by_its_owner_alone(website):
    mei, other = website.browser(), website.browser("Bo")
    exam = program.Piped("exam", "quick-check", "--trainee", "Mei")
    address = f"/drills/{exam.answer()['attempt']}"
    exam.finish()
    assert (f'href="{address}"' in mei.get("/progress").text, "Passed" in text_of(mei.get(address))) == (True, True)
    assert other.get(address).status_code == 404


def test_an_audition_date_is_asked_for_again_beside_its_field(website):
    phone = website.browser()
    refused = phone.post("/audition", data={"date": "2030-01-01"})
    assert (refused.status_code, 'value="2030-01-01"' in refused.text) == (400, True)
    assert 'data-field="date">2030-01-01 is over two years away.' in refused.text
    phone.post("/audition", data={"date": "2026-03-03"})
    website.clock.passed += 3 * 86_400_000
    assert ("set a new one" in phone.get("/").text, "Set a new date." in phone.get("/audition").text) == (True, True)
