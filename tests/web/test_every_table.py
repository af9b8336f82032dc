"""Deleting a trainee, moving a school and restoring one reach every table, whatever tables there come to be."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import oracle
from tests.support.databases import everything_in
from tests.support.intake import Intake, missing_payouts
from tests.support.tiers import sweep
from tests.support.website import PASSWORD, finish, hidden_fields, start, upload
from trainer.app.school import Settings
from trainer.records.db import schema
from trainer.records.opening import open_postgres, open_sqlite

IN_USE_ONLY_DURING_A_JOB = {"imports", "stale_figures", "uncounted", "holds"}


def _never_drops_the_ten(question):
    return str(int(oracle.answer(question)) + 10)


@pytest.fixture
def intake(website, store):
    """A school with a row in every table. A new table must be given one here."""
    intake = Intake(website)
    ana, mei = intake.ana, f"/console/trainees/{intake.ids['Mei']}"
    intake.limit(tries="5")
    intake.open("Mei", "=Li+Wei")
    passed, failed = (
        intake.sit("Mei"),
        intake.sit("Mei", lambda question: "lose" if question["kind"] == "payout" else "tie"),
    )
    intake.sit("=Li+Wei", missing_payouts)
    ana.post(f"/console/papers/{failed}/void", data={"reason": "Mei Chen felt ill"})
    ana.post(f"/console/papers/{passed}/revoke", data={"confirmed": "yes"})
    intake.phones["Mei"].post("/password", data={"new": PASSWORD})
    finish(intake.phones["Mei"], start(intake.phones["Mei"], plan="totals", hands=20), _never_drops_the_ten)
    start(intake.phones["Mei"])
    ana.post(f"{mei}/rename", data={"name": "Mei Chen Wong", "staff": "00731", "confirmed": "yes"})
    ana.post(f"{mei}/link")
    ana.post("/console/programs", data={"name": "Payroll"})
    ana.post(f"{intake.march}/required", data={"unit": "table-test", "starts": "2031-01-01"})
    ana.post(
        f"{intake.march}/hours",
        data={"day": "2026-01-05", "hours": "2", "topic": "Chips", "trainee": intake.ids["Mei"]},
    )
    shifts = upload(ana, f"{intake.march}/roster", {"hr.csv": "Name,ID,Shift\nMei Chen Wong,00731,Nights\n"})
    ana.post(f"{intake.march}/roster", data=hidden_fields(shifts) | {"keep": "Shift"})
    ana.post(f"/console/trainees/{intake.ids['=Li+Wei']}/delete", data={"confirmed": "yes"})
    ana.post(f"/console/trainees/{intake.ids['José']}/archive")
    upload(ana, f"{intake.march}/roster", {"hr.csv": "Name,ID\nMei Chen Wong,00731\nBo Li,4\n"})
    assert {table for table in store.columns() if not store.row(f"SELECT 1 FROM {table}")} <= IN_USE_ONLY_DURING_A_JOB
    return intake


def test_nothing_of_a_deleted_trainee_is_left_in_any_table(intake, store):
    traces = [intake.ids["Mei"].encode(), b"Mei Chen", b"meichen", b"staff 00731"]
    assert [trace in everything_in(store) for trace in traces] == [True] * 4
    intake.ana.post(f"/console/trainees/{intake.ids['Mei']}/delete", data={"confirmed": "yes"})
    assert [trace for trace in traces if trace in everything_in(store)] == []
    by_drill = [table for table, columns in store.columns().items() if "drill" in columns]
    assert [table for table in ("drills", *by_drill) if store.row(f"SELECT 1 FROM {table}")] == []


@pytest.mark.one_database
def test_every_row_of_every_table_is_moved(intake, store, postgres, cli):
    url = postgres.new_database()
    assert cli("move", "--database", url).status == 0
    moved = open_postgres(url)
    for table, columns in store.columns().items():
        sql = f"SELECT {', '.join(columns)} FROM {table}"
        assert sorted(moved.rows(sql), key=repr) == sorted(store.rows(sql), key=repr), table
    moved.close()


@pytest.mark.parametrize("into", sweep(["sqlite", "postgresql"], "sqlite"))
def test_every_row_of_every_table_is_restored_into_either_database(intake, store, cli, request, monkeypatch, into):
    monkeypatch.setattr("trainer.app.school.SystemClock", lambda: intake.website.clock)
    assert cli("backup", "school.zip").status == 0
    url = request.getfixturevalue("postgres").new_database() if into == "postgresql" else ""
    monkeypatch.setenv("BACCARAT_TRAINER_DATABASE", url)
    assert cli("restore", "school.zip", "--data", "new").status == 0
    with closing(Settings("new", database=url).open_store()) as restored:
        more = {}
        for table in store.columns().keys() - {"holds", "store_format"}:
            sql = f"SELECT {', '.join(store.columns()[table])} FROM {table}"
            assert set(store.rows(sql)) <= set(restored.rows(sql)), table
            more[table] = len(restored.rows(sql)) - len(store.rows(sql))
    assert {table: rows for table, rows in more.items() if rows} == {"changes": 1, "settings": 5}
    assert Path("new/signing-key.json").read_bytes() == Path("data/signing-key.json").read_bytes()


@pytest.mark.parametrize(
    "sql", ["INSERT INTO imports (id) VALUES ('x')", "UPDATE imports SET id = 'x'", "DELETE FROM imports"]
)
def test_a_write_outside_a_transaction_fails(store, sql):
    for write in (
        lambda: store.rows(sql),
        lambda: store.many(sql, [()]),
        lambda: store.load("imports", ["id"], [("x",)]),
    ):
        with pytest.raises(RuntimeError, match="A write needs"):
            write()


@pytest.mark.one_database
def test_tables_added_since_format_2_have_foreign_keys_that_are_enforced(tmp_path):
    added = [sql for migration in schema.MIGRATIONS[2:] for sql in migration if sql.startswith("CREATE TABLE")]
    columns = re.findall(r"\b(?:trainee|instructor|class_id|drill) (?:TEXT|INTEGER)[^,]*", " ".join(added))
    assert columns
    assert [column for column in columns if "REFERENCES" not in column] == []
    store = open_sqlite(tmp_path / "none")
    with pytest.raises(Exception, match="FOREIGN KEY"), store.writing():
        store.rows("INSERT INTO class_plans (class_id, plan) VALUES ('no such class', 'final')")
