"""What only PostgreSQL can get wrong: its URL, its encoding, and a connection lost at the worst moment."""

import sys
from contextlib import closing

import pytest

from tests.support import sitting
from tests.support.postgres import PASSWORD, USER
from tests.support.records import into
from trainer.records.db.postgres_faults import Disconnected
from trainer.records.opening import open_postgres

pytestmark = pytest.mark.one_database
SECRET = "hunter22"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://{user}:{secret}@{at}/postgres", "The user name or the password is wrong"),
        ("postgresql://{user}@{at}/postgres?password={secret}", "The user name or the password is wrong"),
        ("postgresql://{user}@{at}/postgres", "It needs a password"),
        ("postgresql://{user}:{password}@{at}/nowhere", "There is no such database"),
        ("postgresql://{user}:{password}@{at}/postgres?sslmode=require", "A secure connection"),
        ("postgresql://{user}:a@{secret}@{at}/postgres", "write @ as %40"),
        ("postgresql://{user}:a/{secret}@{at}/postgres", "/ as %2F"),
        ("postgresql://{user}:{secret}%@{at}/postgres", "% as %25"),
        ("postgresql://{user}:{secret}", "takes a URL such as"),
        ("mysql://{user}:{secret}@{at}/postgres", "takes a URL such as"),
    ],
)
@pytest.mark.parametrize("command", ["class", "serve"])
def test_a_wrong_url_names_its_fault_and_never_the_password(postgres, cli, data, url, cause, command):
    url = url.format(user=USER, secret=SECRET, password=PASSWORD, at=f"127.0.0.1:{postgres.port}")
    ran = cli(command, "--database", url, *["--port", 0] * (command == "serve"))
    assert (ran.status != 0, cause in ran.words) == (True, True), ran.words
    assert (SECRET in ran.words, PASSWORD in ran.words, data.exists()) == (False, False, False)


def test_without_the_extra_it_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "trainer.records.db.postgres", raising=False)
    ran = cli("class", "--database", f"postgresql://dealer:{SECRET}@127.0.0.1/school")
    assert ('pip install ".[postgres]"' in ran.words, SECRET in ran.words) == (True, False)


def test_a_database_that_cannot_hold_every_name_is_refused(postgres, cli):
    url = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    assert "need UTF-8" in cli("class", "--database", url).words


def test_a_later_format_is_refused(postgres, cli):
    url = postgres.new_database()
    with closing(open_postgres(url)) as store, store.writing():
        store.rows("UPDATE store_format SET version = 99")
    assert "a later version of the trainer (format 99)" in cli("class", "--database", url).words


@pytest.mark.parametrize("went_through", [True, False])
def test_an_answer_whose_commit_was_never_confirmed_is_stored_once(postgres, monkeypatch, went_through):
    with closing(open_postgres(postgres.new_database())) as store:
        run, commits = store._run, []

        def losing_every_third_commit(sql, values):
            if sql == "COMMIT":
                commits.append(sql)
                if len(commits) % 3 == 0:
                    if went_through:
                        run(sql, values)
                    store.close()
                    raise Disconnected("lost")
            return run(sql, values)

        drill = sitting.practice(4, **into(store))
        monkeypatch.setattr(store, "_run", losing_every_third_commit)
        sitting.play(drill)
        asked = drill.summary.tally.asked
        assert store.rows("SELECT count(*), (SELECT sum(asked) FROM days) FROM answers") == [(asked, asked)]
        assert len(commits) > asked + 2


def test_a_url_given_as_the_data_folder_is_refused_unseen(cli, tmp_path):
    ran = cli("key", "--new", "School", "--data", f"postgresql://dealer:{SECRET}@127.0.0.1/school")
    assert ("with --database" in ran.words, SECRET in ran.words, list(tmp_path.iterdir())) == (True, False, [])
