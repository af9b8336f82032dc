"""`backup` and `restore`, their buttons, and the daily backups."""

import sqlite3
import stat
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random
from threading import Event, Thread
from zipfile import ZipFile

import pytest

from tests.support.databases import open_store, options_for
from tests.support.format_2 import FIXTURES
from tests.support.intake import DAY_MS, Intake
from tests.support.records import person, practised
from tests.support.website import PASSWORD, Website, answer, finish, same_visitor, start, text_of, upload
from trainer.app.people import invites
from trainer.app.transfer import daily_backups
from trainer.base.errors import TrainerError
from trainer.records.transfer import backup_files
from trainer.web.console.running import Controls


def test_a_restored_school_goes_on_with_its_drills_its_sign_ins_and_its_key(website, cli, tmp_path):
    intake = Intake(website)
    intake.open("Mei", "José")
    intake.sit("Mei")
    lesson = answer(intake.phones["Mei"], start(intake.phones["Mei"], plan="winner"))
    exam = start(intake.phones["José"], "exam", plan="final")
    Path("school.zip").write_bytes(intake.ana.post("/console/backups/save").data)
    with closing(Website(tmp_path / "new")) as restored:
        open_store(tmp_path / "new").close()
        newcomer = restored.instructor("Temporary")
        assert "Restore a backup" in text_of(newcomer.get("/console"))
        done = upload(newcomer, "/console/backups/restore", {"school.zip": Path("school.zip").read_bytes()})
        assert "The school is restored" in text_of(newcomer.get(done.location))
        newcomer.post("/instructors/sign-in", data={"name": "Ana Silva", "password": PASSWORD})
        assert "Temporary Restored the school from a backup" in text_of(newcomer.get("/console/changes"))
        restored.clock.passed = website.clock.passed
        mei, jose = (same_visitor(intake.phones[name], restored) for name in ("Mei", "José"))
        assert answer(mei, lesson)["events"][0]["correct"]
        page = newcomer.get(f"/console/papers/{finish(jose, exam)['drill']}/certificate").data
    cli("key", "--save", "old.jwk")
    Path("c.html").write_bytes(page)
    assert cli("verify", "c.html", "--key", "old.jwk", "--json", *options_for(tmp_path / "new")).json["problems"] == []


def test_records_that_hold_anything_are_never_replaced(website, store, cli):
    ana = website.instructor()
    assert "Keep it safe" in cli("backup", "school.zip").words
    assert stat.S_IMODE(Path("school.zip").stat().st_mode) == 0o600
    assert "There are records here already" in cli("restore", "school.zip").err
    practised(store, person("Ann"))
    assert upload(ana, "/console/backups/restore", {"b.zip": Path("school.zip").read_bytes()}).status_code == 409
    assert "holds a backup" in cli("export", "school.zip", "--all").words
    assert cli("backup", "school.zip").status == 0
    ben = website.instructor("Ben Ito")
    assert {ben.post(f"/console/backups/{each}").status_code for each in ("save", "daily", "restore")} == {403}


def test_a_backup_made_during_drills_is_of_one_moment(website, cli, tmp_path):
    mei, stop = website.program(), Event()

    def drill():
        reply = start(mei)
        while not stop.is_set():
            reply = answer(mei, reply)

    answer(mei, start(mei))
    (thread := Thread(target=drill)).start()
    try:
        assert [cli("backup", f"{number}.zip").status for number in range(4)] == [0] * 4
    finally:
        stop.set()
        thread.join()
    counts = []
    for number in range(4):
        assert cli("restore", f"{number}.zip", *options_for(tmp_path / str(number))).status == 0
        with closing(open_store(tmp_path / str(number))) as store:
            counts += store.rows("SELECT (SELECT count(*) FROM answers), (SELECT sum(asked) FROM days)")
    assert [logged for logged, _cached in counts] == [cached for _logged, cached in counts]
    assert counts[0] < counts[-1]


@pytest.mark.parametrize("format_", ["format-1", "format-2"])
@pytest.mark.parametrize("zipped", [False, True])
def test_an_earlier_format_restores(cli, format_, zipped):
    old = FIXTURES / format_ / "records.sqlite3"
    before = old.read_bytes()
    with ZipFile("old.zip", "w", compression=8) as archive:
        archive.writestr(backup_files.NOTE_FILE, "")
        archive.write(old, old.name)
    assert cli("restore", "old.zip" if zipped else old).status == 0
    assert cli("import", FIXTURES / "format-1" / "export.jsonl", "--json").json["files"][0]["answers"] == 0
    assert old.read_bytes() == before


@pytest.mark.one_database
class TestDamage:
    @pytest.fixture
    def whole(self, store, cli):
        practised(store, person("Ann"))
        cli("key", "--new", "Riverside")
        cli("backup", "school.zip")
        return Path("school.zip").read_bytes()

    def test_a_cut_or_foreign_file_is_refused_and_nothing_is_made(self, whole, cli, write, data):
        bare = (data / "records.sqlite3").read_bytes()
        cut = [whole[:size] for size in (0, 30, len(whole) // 2, len(whole) - 1)] + [bare[:16], bare[:-4096]]
        for content in (*cut, b"Name,ID\n", (FIXTURES / "format-2" / "export.jsonl").read_bytes()):
            ran = cli("restore", write("bad.zip", content), "--data", "new")
            assert (ran.status, "damaged, cut short, or not a backup" in ran.words, Path("new").exists()) == (
                2,
                True,
                False,
            )

    def test_a_changed_byte_is_refused_or_changes_nothing(self, whole):
        def read(content):
            with backup_files.opened(BytesIO(content)) as backup:
                return backup.key, backup.store.path.read_bytes()

        expected, rng, refused = read(whole), Random(1), 0
        for place in (*range(0, 500, 3), *range(len(whole) - 230, len(whole)), *rng.sample(range(len(whole)), 30)):
            changed = bytearray(whole)
            changed[place] ^= 1 << rng.randrange(8)
            try:
                assert read(changed) == expected, place
            except TrainerError:
                refused += 1
        assert refused > 200

    def test_damaged_records_make_no_backup_and_leave_the_last(self, whole, cli, data):
        with closing(sqlite3.connect(data / "records.sqlite3")) as db:  # as a copy made in mid-write has it
            db.executescript(
                "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, '(identity)', '(name)') "
                "WHERE name = 'trainees_by_identity'"
            )
        assert "The records are damaged" in cli("backup", "school.zip").words
        assert Path("school.zip").read_bytes() == whole
        assert "damaged" in cli("restore", data / "records.sqlite3", "--data", "new").words

    def test_a_later_format_is_named(self, whole, cli, data):
        with closing(sqlite3.connect(data / "records.sqlite3")) as db:
            db.execute("PRAGMA user_version = 99")
        assert "from a later version" in cli("restore", data / "records.sqlite3", "--data", "new").words


@pytest.mark.one_database
class TestDaily:
    def tick(self, website, days=0):
        website.clock.passed += days * DAY_MS
        with website.schools.school() as school:
            daily_backups.make_if_due(school)

    def days_in(self, folder):
        return sorted(path.stem[19:] for path in folder.glob("school-*.backup"))

    def test_one_a_day_is_made_once_there_is_a_school_and_seven_are_kept(self, website, data, write, cli):
        self.tick(website)
        assert not (data / "backups").exists()
        mei, others = website.program(), write("data/backups/school-000000-2001-01-01.backup", "another school's")
        exam = start(mei, "exam", plan="quick-check")
        self.tick(website)
        assert self.days_in(data / "backups") == ["01-01"]
        finish(mei, exam)
        for days in (0, 0, *[1] * 8):
            self.tick(website, days)
        others.unlink()
        assert self.days_in(data / "backups") == ["03-04", "03-05", "03-06", "03-07", "03-08", "03-09", "03-10"]
        assert "The last backup: 2026-03-10" in text_of(website.instructor().get("/console"))
        assert "1 trainee" in cli("restore", max((data / "backups").iterdir()), "--data", "new").words

    def test_a_later_one_never_replaces_the_days_first_and_a_restored_school_starts_afresh(self, website, data, cli):
        website.program()
        self.tick(website)
        (morning,) = (data / "backups").iterdir()
        before = morning.read_bytes()
        website.program("Li")
        with website.schools.school() as school:
            assert [daily_backups.make(school), daily_backups.make(school)] == ["", ""]
        assert (self.days_in(data / "backups"), morning.read_bytes()) == (["03-02", "03-02-later"], before)
        cli("restore", morning.with_stem(f"{morning.stem}-later"), "--data", "new")
        with closing(Website(Path("new"))) as restored:
            assert "No backup has been made yet" in text_of(restored.instructor().get("/console"))

    def test_stopping_says_if_its_backup_failed_and_a_restore_keeps_the_servers_join_code(self, website, data, write):
        ana, stopped = website.instructor(), []
        backup = ana.post("/console/backups/save").data
        with website.schools.school() as school:
            code = invites.for_newcomers(school)
        website.application.config["CONTROLS"] = Controls(code, lambda: stopped.append(True))
        upload(ana, "/console/backups/restore", {"school.backup": backup})
        ana = website.instructor()
        assert f"type the code {code.code}" in text_of(ana.get("/console"))
        write("data/backups", "a file in the folder's place")
        assert "Today's backup failed" in text_of(ana.post("/console/stop", data={"confirmed": "yes"}))
        assert stopped == [True]

    def test_a_chosen_folder_is_tried_at_once_and_its_loss_shows_in_the_console(self, website, tmp_path):
        ana, stick = website.instructor(), tmp_path / "USB stick"
        for typed, fault in (("backups", "whole path"), (stick, "does not exist")):
            assert fault in text_of(ana.post("/console/backups/daily", data={"folder": typed}))
        stick.mkdir()
        ana.post("/console/backups/daily", data={"folder": f'"{stick}"'})
        assert self.days_in(stick) == ["03-02"]
        unplugged = stick.rename(tmp_path / "pocket")
        self.tick(website, 1)
        assert "Today's backup failed. The folder" in text_of(website.instructor().get("/console"))
        unplugged.rename(stick)
        website.clock.passed += 3_600_000
        self.tick(website)
        assert (self.days_in(stick), "failed" in website.instructor().get("/console").text) == (
            ["03-02", "03-03"],
            False,
        )
