"""Real servers and terminals that share one PostgreSQL."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import cycle
from threading import Timer

import pytest

from tests.support import databases, oracle, program
from tests.support.intake import Intake
from tests.support.server import Client, Server
from tests.support.website import Website
from trainer.app.people import people
from trainer.app.school import School, Settings

pytestmark = [pytest.mark.one_database, pytest.mark.skipif(sys.platform == "win32", reason="needs signals")]
EXAM = {"mode": "exam", "plan": "quick-check"}


def rows(url, sql):
    with closing(Settings(database=url).open_store()) as store:
        return store.rows(sql)


def answering(reply):
    question = reply["events"][-1]
    return f"/api/drills/{reply['drill']}/answers", {"seq": question["seq"], "typed": oracle.answer(question)}


@pytest.fixture
def serve(tmp_path):
    """Each server has a data folder of its own, as if on another machine."""
    with ExitStack() as running:

        def start(url, name="only"):
            server = Server(tmp_path / name, database=url)
            running.callback(server.stop)
            return server

        yield start


def test_two_servers_that_start_at_once_migrate_once_and_take_turns_at_one_exam(postgres, serve, tmp_path):
    url = postgres.new_database()
    with ThreadPoolExecutor() as pool:
        servers = list(pool.map(serve, [url, url], ["north", "south"]))
        with closing(Client(servers[0].port)) as first, closing(Client(servers[1].port)) as second:
            second.headers = first.join(servers[1].invite(), "Mei").headers
            reply, asked = first.ok("/api/drills", EXAM), 0
            while reply["events"][-1]["event"] == "question":
                sent = answering(reply)
                reply, twin = pool.map(lambda client, sent=sent: client.ok(*sent), [first, second])
                assert reply == twin
                asked += 1
    assert rows(url, "SELECT version FROM store_format") == [(3,)]
    assert rows(url, "SELECT count(*), sum(correct), min(verdict) FROM answers, endings") == [(asked, asked, "passed")]
    assert list(tmp_path.iterdir()) == []


def test_with_the_database_restarted_mid_exam_the_reply_is_503_and_then_the_exam_goes_on(own_postgres, serve):
    url = own_postgres.new_database()
    server = serve(url)
    with closing(Client(server.port).join(server.invite(), "Mei")) as client:
        reply, asked = client.ok("/api/drills", EXAM), 0
        while reply["events"][-1]["event"] == "question":
            if asked in (3, 7):
                own_postgres.crash()
                status, refusal = client.send(*answering(reply))
                assert (status, client.send("/health")[0]) == (503, 503)
                assert "127.0.0.1" not in refusal["error"]
                own_postgres.start()
            reply, asked = client.ok(*answering(reply)), asked + 1
    assert rows(url, "SELECT count(*), sum(correct), min(verdict) FROM answers, endings") == [(asked, asked, "passed")]


def test_crashes_of_the_database_under_load_lose_no_answer_and_double_none(own_postgres, serve):
    url, done = own_postgres.new_database(), []
    servers = [serve(url, name) for name in ("north", "south")]
    code = servers[0].invite()

    def sit(client, reply):
        given = 0
        with closing(client):
            while given < 30 or not done:
                reply, given = client.persist(*answering(reply)), given + 1
        return reply["drill"], given

    clients = [Client(server.port).join(code, name) for server, name in zip(cycle(servers), "ABCD")]
    with ThreadPoolExecutor() as pool:
        sittings = [pool.submit(sit, client, client.ok("/api/drills", {"mode": "practice"})) for client in clients]
        try:
            for _ in range(3):
                stored = rows(url, "SELECT count(*) FROM answers")[0][0]
                while rows(url, "SELECT count(*) FROM answers")[0][0] < stored + 20:
                    assert not any(each.done() for each in sittings)
                own_postgres.crash()
                own_postgres.start()
        finally:
            done.append(True)
    given = dict(each.result() for each in sittings)
    assert dict(rows(url, "SELECT id, count(*) FROM drills JOIN answers ON drill = ref GROUP BY id")) == given
    assert rows(url, "SELECT sum(asked) FROM days") == [(sum(given.values()),)]


def test_an_exam_at_a_terminal_sits_out_a_restart_and_is_not_taken_for_abandoned(own_postgres, cli):
    url = own_postgres.new_database()
    exam = program.Piped("exam", "quick-check", "--trainee", "Mei", "--database", url)
    exam.answer(3)
    own_postgres.crash()
    own_postgres.start()
    assert cli("class", "--database", url).status == 0
    assert rows(url, "SELECT count(*) FROM days") == [(0,)]  # no mark shows yet
    exam.answer(1)
    own_postgres.crash()
    Timer(1, own_postgres.start).start()
    summary = exam.answer()
    assert (exam.finish(), summary["passed"]) == (0, True)
    assert rows(url, "SELECT count(*), sum(correct) FROM answers") == [(summary["asked"], summary["asked"])]


def test_a_machine_with_an_earlier_key_signs_nothing(postgres, cli):
    url = postgres.new_database()
    for machine in ("north", "south"):
        assert cli("key", "--new", machine, "--data", machine, "--database", url).status == 0
    assert "signing key is not on this machine" in cli("key", "--data", "north", "--database", url).words


def test_a_seat_cannot_change_while_its_trainee_is_starting(postgres, data):
    with databases.using(postgres), closing(databases.open_store(data)) as store, closing(Website(data)) as website:
        intake = Intake(website)
        sitting = intake.open("Mei").location
        with ThreadPoolExecutor() as pool:
            with store.writing(people.on_record(School(Settings(), store=store), "Mei Chen", "").identity):
                saving = pool.submit(intake.ana.post, f"{sitting}/seat", data={"trainee": intake.ids["Mei"]})
                while not store.row("SELECT 1 FROM pg_locks WHERE NOT granted"):
                    assert not saving.done()
            assert saving.result().status_code == 303
