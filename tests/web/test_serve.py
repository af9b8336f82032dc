"""The real server, in processes of its own."""

import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic, sleep

import pytest
import requests
import segno

from tests.support import oracle, postgres, program
from tests.support.records import person, practised
from tests.support.server import Client, Server
from tests.support.tiers import sweep
from tests.support.website import PASSWORD

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pseudo-terminal")
BROWSER = """
import sys, urllib.request
open("page.html", "wb").write(urllib.request.urlopen(sys.argv[1]).read())
print("opened")
"""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_says_once_where_it_listens_and_stops_cleanly(data, cli, stop):
    server = Server(data)
    try:
        assert server.ready == {"event": "ready", "url": f"http://127.0.0.1:{server.port}"}
        assert cli("invite", "--json").json["url"].startswith(f"{server.url}/join/")
        assert f"Port {server.port} is in use" in cli("serve", "--port", server.port).err
    finally:
        server.process.send_signal(stop)
    assert (server.process.stdout.read(), server.wait(), server.is_listening()) == ("", 0, False)


def test_the_log_names_each_route_and_no_code_token_or_password(data):
    with Path("log").open("w", encoding="utf-8") as log:
        server = Server(data, "--log", stderr=log)
    try:
        code = server.invite()
        with closing(Client(server.port)) as client:
            assert client.ok("/health") == {"ok": True}
            drill = client.join(code, "Mei").ok("/api/drills", {"mode": "practice"})["drill"]
            for path in (f"/join/{code}?code={code}", f"/no-such-page/{code}"):
                with suppress(ValueError):  # they are pages
                    client.send(path)
    finally:
        server.stop()
    written = Path("log").read_text(encoding="utf-8")
    secrets = [code, client.headers["Authorization"].split()[1], drill, postgres.PASSWORD]
    assert [each for each in secrets if each in written] == []
    requests = [" ".join(row.split()[1:5]) for row in written.splitlines() if "/health" not in row]
    routes = ["POST /api/join 200", "POST /api/drills 200", "GET /join/<code> 200", "- - 404"]
    assert requests == [f"127.0.0.1 {route}" for route in routes]


@pytest.mark.slow
def test_killing_a_server_under_load_loses_no_answer_and_doubles_none(store, data):
    server, answers_each = Server(data, "--workers", 2), 120
    code = server.invite()

    def sit(client, reply):
        with closing(client):
            for _ in range(answers_each):
                question = reply["events"][-1]
                sent = {"seq": question["seq"], "typed": oracle.answer(question)}
                reply = client.persist(f"/api/drills/{reply['drill']}/answers", sent)

    def stored():
        return store.row("SELECT count(*) FROM answers")[0]

    try:
        clients = [Client(server.port).join(code, f"Trainee {number}") for number in range(4)]
        with ThreadPoolExecutor(4) as pool:
            sittings = [pool.submit(sit, client, client.ok("/api/drills", {"mode": "practice"})) for client in clients]
            for kill_at in (40, 200):
                while stored() < kill_at and not all(sitting.done() for sitting in sittings):
                    sleep(0.01)
                server.kill()
                server.start()
            [sitting.result() for sitting in sittings]
    finally:
        server.stop()
    assert store.rows("SELECT count(*), sum(correct) FROM answers GROUP BY drill") == [(answers_each, answers_each)] * 4


@pytest.mark.parametrize(
    ("on_record", "greeting"),
    sweep([([], "Your name"), (["Mei"], "Hello, Mei."), (["Mei", "Ana"], "Your name")], (["Mei"], "Hello, Mei.")),
)
def test_alone_it_opens_the_browser_signed_in_as_the_only_trainee(store, write, on_record, greeting):
    for name in on_record:
        practised(store, person(name))
    terminal = program.Terminal(
        "serve", "--port", 0, BROWSER=f"{sys.executable} {write('browser.py', BROWSER)} %s", no_proxy="*"
    )
    try:
        screen = terminal.wait("opened")
    finally:
        terminal.child.sendintr()
    assert (terminal.end(), "this machine alone" in screen, "--trainee" in screen) == (0, True, len(on_record) > 1)
    page = Path("page.html").read_text(encoding="utf-8")
    assert (greeting in page, "data-at-once" in page) == (True, on_record == ["Mei"])


def test_for_a_class_the_first_screen_holds_a_whole_qr_code_and_a_code_that_works():
    terminal = program.Terminal("serve", "--port", 0, "--public-url", "https://dealers.example.com")
    try:
        screen = terminal.wait("Ctrl-C")
        link = re.search(r"https://dealers\.example\.com/join/\S+", screen)[0]
        with closing(Client(int(re.search(r"127\.0\.0\.1:(\d+)", screen)[1]))) as client:
            client.join(link.rpartition("/")[2], "Mei")
    finally:
        terminal.child.sendintr()
    terminal.end()
    drawn = [row[2:] for row in screen.split("\n") if "█" in row or "▀" in row]
    dark = [[sign not in light for sign in row] for row in drawn for light in ("█▀", "█▄")]
    modules = segno.make(link, error="L", micro=False).matrix
    assert [row[2:-2] for row in dark[2 : 2 + len(modules)]] == [list(map(bool, row)) for row in modules]
    assert "scan this" in screen


@pytest.mark.one_database
def test_the_console_shows_the_code_is_opened_again_by_a_second_start_and_stops_the_server(data, write):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    browser = {"BROWSER": f"{sys.executable} {write('browser.py', BROWSER)} %s", "no_proxy": "*"}
    terminal = program.Terminal("serve", "--console", "--port", port, **browser)
    try:
        link = re.search(r"set-up:\s+(\S+)", terminal.wait("opened"))[1]
        assert "Set up your account" in Path("page.html").read_text(encoding="utf-8")
        with requests.Session() as ana:
            ana.trust_env = False
            front = ana.post(ana.get(link).url, data={"name": "Ana", "school": "Riverside", "password": PASSWORD})
            with closing(Client(port)) as phone:
                phone.join(re.search(r"type the code ([\w-]+)", front.text)[1], "Mei")
            again = program.run("serve", "--console", "--port", port, env=browser)
            assert (again.returncode, "running already" in again.stdout) == (0, True)
            assert f"http://127.0.0.1:{port}/console" in again.stdout
            assert "for everyone?" in ana.post(f"{front.url}/stop").text
            assert "has stopped" in ana.post(f"{front.url}/stop", data={"confirmed": "yes"}).text
        assert terminal.end() == 0
    finally:
        terminal.child.close(force=True)
    backup = max((data / "backups").iterdir(), key=lambda path: path.stem)
    assert "1 trainee" in program.run("restore", backup, "--data", "new").stdout


@pytest.mark.one_database
def test_a_server_makes_the_days_backup_by_itself_while_its_browser_stays_open(store, data):
    practised(store, person("Mei"))
    stays_open = f"{sys.executable} -c 'import sys; sys.stdin.read()' %s"
    terminal = program.Terminal("serve", "--console", "--port", 0, BROWSER=stays_open)
    try:
        terminal.wait("Ctrl-C")
        deadline = monotonic() + program.PATIENCE_S
        while not list(data.glob("backups/school-*.backup")):
            assert monotonic() < deadline
            sleep(0.05)
    finally:
        terminal.child.sendintr()
    assert terminal.end() == 0


@pytest.mark.one_database
def test_the_terminal_starts_without_the_webs_libraries():
    ran = program.run("practice", "--json", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "trainer.app.course.drills" in loaded
    assert loaded & {"flask", "werkzeug", "granian", "segno", "jinja2", "cryptography", "psycopg"} == set()
