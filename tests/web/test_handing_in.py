"""Work done away from school: handing in a file, and a phone's exchanges. The phone's Python runs in this process."""

import itertools
import re
from contextlib import closing
from fractions import Fraction
from io import BytesIO

import pytest

from tests.support import oracle, records, sitting
from tests.support.databases import open_store
from tests.support.phone_in_process import Phone
from tests.support.website import Website, answer, finish, make_class, same_visitor, start, text_of, upload
from trainer.app.phone import packs
from trainer.app.play import events
from trainer.app.school import School, Settings
from trainer.app.transfer import backups
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind
from trainer.records.log import cache, figures
from trainer.records.school import trainees
from trainer.records.transfer import changes

QUIZ = "question,answer,wrong 1,why\nWhat opens the café's safe?,Swordfish,Haddock,It is written down.\n"


@pytest.fixture
def phone(website, tmp_path):
    made = []

    def make(at_school=None, site=website):
        made.append(Phone(site, tmp_path / f"phone-{len(made)}", at_school))
        made[-1].exchange() if at_school else made[-1].client.post("/welcome", data={"name": "mimi"})
        return made[-1]

    yield make
    for each in made:
        each.close()


def drills_in(client):
    """The id of each drill that has answers, with their number."""
    found = re.findall(r'^\{"answers":(\d+),.*?"heading":.*?"id":"(\w+)"', client.get("/record").text, re.MULTILINE)
    return sorted((drill, int(answers)) for answers, drill in found if answers != "0")


def from_a_laptop(**how):
    laptop = sitting.scratch_store()
    sitting.play(sitting.exam("certification", store=laptop, **how))
    return records.exported(laptop)


def test_a_file_is_added_to_whoever_hands_it_in_and_only_once(website, phone, cli):
    app, mei = phone(), website.browser("Mei")
    app.practise()
    saved = app.client.get("/record").data
    pages = [text_of(mei.get(upload(mei, "/account", {"mine.jsonl": saved}).location)) for _ in range(2)]
    assert ("1 new drill" in pages[0], "Nothing in that file was new." in pages[1]) == (True, True)
    assert drills_in(mei) == drills_in(app.client)
    assert "mimi" not in cli("class").out


def test_a_new_phone_gets_what_was_chosen_on_the_old_one(phone):
    old, new = phone(), phone()
    for path, form in (("/audition", {"minutes": 25}), ("/audition", {"date": "2026-04-01"})):
        assert old.client.post(path, data=form).status_code == 303
    old.client.post("/tables", data={"table": "big-table"})
    old.client.post("/tables/side", data={"side": "right"})
    pages = {path: text_of(old.client.get(path)) for path in ("/", "/audition")}
    assert pages["/"] != text_of(new.client.get("/"))
    upload(new.client, "/account", {"mimi.jsonl": old.client.get("/record").data})
    assert {path: text_of(new.client.get(path)) for path in pages} == pages
    assert new.client.get("/tables").text == old.client.get("/tables").text
    new.client.post("/audition", data={"date": ""})
    assert 'value="25"' in new.client.get("/audition").text


def test_a_programs_record_goes_out_and_comes_back_unchanged(website):
    mei = website.program()
    finish(mei, start(mei, hands=2))
    before = mei.get("/api/records").data
    assert mei.post("/api/records", data=before).json == {"drills": 0, "answers": 0, "left_out": 0}
    assert mei.get("/api/records").data == before
    assert [website.stranger().open("/api/records", method=each).status_code for each in ("GET", "POST")] == [401, 401]


def test_nothing_handed_in_is_supervised_or_has_extra_time(website):
    mei = website.program("Someone Else")
    assert mei.post("/api/records", data=from_a_laptop(examiner="Ana", extra_time=Fraction(1, 2))).json["drills"] == 1
    record = mei.get("/api/records").text
    assert re.findall('"examiner"|"extra_time"|"taken_as"|Mei', record) == []
    assert '"verdict":"passed"' in record


def test_what_is_handed_in_is_marked_afresh(website):
    laptop, mei = sitting.scratch_store(), website.program()
    sitting.play(sitting.exam("quick-check", store=laptop), lambda question, number: True)
    mei.post("/api/records", data=records.exported(laptop).replace(b'"verdict":"failed"', b'"verdict":"passed"'))
    assert '"verdict":"failed"' in mei.get("/api/records").text


def test_someone_elses_drill_refuses_the_whole_file(website, phone):
    app, mei, bo = phone(), website.program("Mei"), website.program("Bo")
    app.practise()
    mei.post("/api/records", data=app.client.get("/record").data)
    app.practise()
    refused = bo.post("/api/records", data=app.client.get("/record").data)
    assert (refused.status_code, "someone else's" in refused.json["error"], drills_in(bo)) == (409, True, [])


@pytest.mark.parametrize(
    ("spoil", "status"),
    [
        (lambda data: data[:-40], 400),
        (lambda _: b"name,score", 400),
        (lambda _: b"", 400),
        (lambda _: bytes(2**25 + 5000), 413),
    ],
)
def test_a_bad_or_oversized_upload_changes_nothing(website, store, spoil, status):
    mei = website.program()
    before = records.contents(store)
    refused = mei.post("/api/records", data=spoil(from_a_laptop()))
    assert (refused.status_code, bool(refused.json["error"]), records.contents(store)) == (status, True, before)


def test_an_exam_kept_for_sittings_or_dated_ahead_is_left_out(website):
    console, mei = website.instructor(), website.program()
    next_year = sitting.Clock(sitting.MORNING.replace(year=2027))
    assert mei.post("/api/records", data=from_a_laptop(clock=next_year)).json["left_out"] == 1
    console.post("/console/exams", data={"exam": "certification", "sittings-only": "on"})
    assert mei.post("/api/records", data=from_a_laptop()).json == {"drills": 0, "answers": 0, "left_out": 1}


@pytest.mark.parametrize("order", list(itertools.permutations(range(3)))[::2])
def test_two_phones_and_the_classroom_add_up_to_one_record(website, store, phone, order):
    mei = website.browser()
    first, second = phone(mei), phone(mei)
    left_open = answer(first.client, start(first.client, plan="winner"))
    first.exchange()
    work = [
        lambda: (finish(first.client, left_open, oracle.wrong), first.practise()),
        second.practise,
        lambda: finish(mei, start(mei, "exam", plan="quick-check")),
    ]
    for place in order:
        website.clock.passed += 60_000
        work[place]()
    for each in (second, first, second):
        each.exchange()
    assert len(drills_in(mei)) == 4
    assert drills_in(mei) == drills_in(first.client) == drills_in(second.client)
    (trainee,) = trainees.everyone(store)
    counted = figures.record(store, trainee)
    with store.writing():
        cache.rebuild(store, trainee.identity)
    assert figures.record(store, trainee) == counted


def test_an_exchange_carries_only_what_is_new_a_step_at_a_time(website, phone, monkeypatch):
    monkeypatch.setattr(changes, "DRILLS_A_STEP", 2)
    mei = website.browser()
    for _ in range(4):  # and the lesson that joining opened
        finish(mei, start(mei, hands=1))
    app = phone(mei)
    assert [message.count('{"answers":') for message in app.carried] == [0, 2, 0, 2, 0, 1]
    app.practise()
    monkeypatch.setattr(cache, "_whole_fold", None)  # which would read the whole record
    app.exchange()
    assert [message.count('{"answers":') for message in app.carried] == [1, 0]


def test_a_reply_that_is_lost_loses_nothing(website, phone):
    mei = website.browser()
    app = phone(mei)
    app.practise()
    finish(mei, start(mei, hands=1))
    mei.post("/api/exchange", data=app.client.post("/api/exchange").data)
    app.exchange()
    assert (len(drills_in(mei)), drills_in(mei)) == (2, drills_in(app.client))


def test_a_running_exam_stays_on_the_phone_until_it_ends(website, phone):
    mei = website.browser()
    app = phone(mei)
    running = answer(app.client, start(app.client, "exam", plan="quick-check"))
    app.exchange()
    assert drills_in(mei) == []
    finish(app.client, running)
    app.exchange()
    assert drills_in(mei) == drills_in(app.client) != []


def test_a_phone_gives_nothing_to_another_who_signs_in_on_it(website, phone):
    app, bo = phone(website.browser("Mei")), website.browser("Bo")
    app.practise()
    app.at_school = bo
    assert (app.exchange().status_code, drills_in(bo)) == (409, [])


def test_the_instructor_sees_home_practice_and_when_it_was_handed_in(website, phone):
    console = website.instructor()
    address = make_class(console, roster="name\nMei Chen")
    app = phone(website.phones(console, address)["Mei"])
    app.practise()
    app.exchange()
    assert "Last handed in: 2026-03-02" in text_of(console.get(address))
    assert "in the phone app" in text_of(console.get(f"/console/trainees/{website.trainee_id('Mei Chen')}/practice"))


@pytest.fixture
def house(write):
    write("house/quizzes/safe.csv", QUIZ)
    write(
        "house/quizzes/drinks.csv",
        "question;answer;wrong 1;why\nWhere do cafés go?;Rail;Felt;It stains.\n".encode("utf-16"),
    )
    write("house/secret.yaml", "title: Safe check\nsections: [{quiz: quizzes/safe.csv}]")
    write("house/rules/harbour.yaml", "title: Harbour\nextends: macau\ndecks: 6")
    write(
        "house/drinks.yaml",
        "title: Café manners\nrules: rules/harbour.yaml\nsteps: [{quiz: quizzes/drinks.csv}]".encode("cp1252"),
    )
    return write(
        "house/course.yaml", "rules: harbour\nunits: [{chapter: Ours, units: [drinks, secret]}, totals]"
    ).parent


def test_a_phone_gets_the_houses_lessons_and_table_and_nothing_of_its_exams(data, store, house, phone):
    with closing(Website(data, house)) as website:
        mei = website.browser()
        finish(mei, start(mei, "exam", plan="secret"), lambda question: "Haddock")
        finish(mei, start(mei, "review"), lambda question: "Swordfish")
        app = phone(mei, website)
        home = text_of(app.client.get("/"))
        assert ("Café manners" in home, "Harbour" in home, "0 of 2 passed" in home) == (True, True, True)
        assert re.findall("Swordfish|Safe check", "".join(app.carried)) == []


@pytest.mark.one_database
def test_a_packed_lesson_is_the_lesson_that_the_house_wrote(house, data):
    school = School(Settings(str(data), str(house)))
    pack = packs.pack_for(school, None)
    packed = Catalogue(uploads={f"{name}.yaml": "\n".join(lines).encode() for name, lines in pack.files.items()})
    ours, theirs = (each.plan("drinks", FileKind.LESSON, each.standard) for each in (school.catalogue, packed))
    assert (theirs.plan, theirs.edition, sorted(pack.files)) == (
        ours.plan,
        ours.edition,
        ["course", "drinks", "harbour"],
    )


@pytest.mark.one_database
def test_without_node_the_build_says_how_to_get_it(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    ran = cli("phone-app", "app")
    assert (ran.status, "Install it from nodejs.org" in ran.words, (tmp_path / "app").exists()) == (2, True, False)


@pytest.mark.one_database
def test_the_app_is_not_written_over_something_else(cli, write):
    ran = cli("phone-app", write("site/index.html", "ours").parent)
    assert (ran.status, "holds something else" in ran.words) == (2, True)


def test_work_from_a_phone_whose_clock_was_ahead_is_named_and_arrives_later(website, phone):
    mei = website.browser()
    mine = phone(mei)
    website.clock.passed += 3 * 86_400_000
    mine.practise()
    website.clock.passed -= 3 * 86_400_000
    mine.exchange()
    assert (drills_in(mei), "Left out: 1." in text_of(mine.client.get("/account"))) == ([], True)
    website.clock.passed += 3 * 86_400_000
    mine.exchange()
    assert (len(drills_in(mei)), "Left out" in text_of(mine.client.get("/account"))) == (1, False)


def test_an_instructors_import_of_a_file_that_was_handed_in_adds_its_examiner(website, store):
    export, mei = from_a_laptop(examiner="Ana"), website.program()
    mei.post("/api/records", data=export)
    assert records.imported(store, export).known == 1
    mei.post("/api/records", data=export)
    assert ['"examiner":"Ana"' in heading for (heading,) in store.rows("SELECT heading FROM drills")] == [True]


def test_an_exam_that_was_exported_while_it_ran_can_be_handed_in_once_it_is_over(website):
    laptop, mei = sitting.scratch_store(), website.program()
    exam = sitting.exam("quick-check", store=laptop)
    exam.advance()
    assert mei.post("/api/records", data=records.exported(laptop)).json["drills"] == 0
    exam.answer(sitting.wrong(exam, events.question(exam)))
    sitting.play(exam)
    assert mei.post("/api/records", data=records.exported(laptop)).json["answers"] > 20


def test_an_app_built_for_the_squeeze_table_has_its_course():
    school = School(Settings(rules="squeeze"), sitting.Clock(), Catalogue(), sitting.scratch_store())
    assert "the-squeeze" in "".join(packs.pack_for(school, None).files["course"])


@pytest.fixture
def restore(website, tmp_path):
    """Gives the school as it was when a backup was made, a minute from now."""
    open_store(tmp_path / "restored").close()
    with closing(Website(tmp_path / "restored")) as restored:

        def from_backup(backup):
            with restored.schools.school() as school:
                backups.restore(school, BytesIO(backup))
            website.clock.passed += 60_000
            restored.clock.passed = website.clock.passed
            return restored

        yield from_backup


def test_after_a_restore_the_phone_and_the_school_get_each_others_new_work(website, phone, restore):
    ana, mei = website.instructor(), website.browser("Mei")
    app, backup = phone(mei), ana.post("/console/backups/save").data
    on_the_phone = app.practise()["drill"]
    app.exchange()
    app.at_school = mei = same_visitor(mei, restore(backup))
    in_class = finish(mei, start(mei, hands=1))["drill"]
    app.exchange()
    assert dict(drills_in(mei)).keys() == dict(drills_in(app.client)).keys() == {on_the_phone, in_class}


def test_a_lesson_that_went_on_in_another_way_after_a_restore_holds_up_nothing_else(website, phone, restore):
    ana, mei = website.instructor(), website.browser("Mei")
    lesson, backup = answer(mei, start(mei, plan="winner")), ana.post("/console/backups/save").data
    website.clock.passed += 2000
    answer(mei, answer(mei, lesson))
    app = phone(mei)
    app.at_school = mei = same_visitor(mei, restore(backup))
    finish(mei, lesson)
    later = finish(mei, start(mei, hands=1))["drill"]
    app.exchange()
    assert dict(drills_in(app.client)) == {lesson["drill"]: 3, later: dict(drills_in(mei))[later]}


def test_someone_who_joined_after_the_backup_joins_again_and_their_phone_follows(website, phone, restore):
    backup = website.instructor().post("/console/backups/save").data
    app = phone(website.browser("Mei"))
    done = app.practise()["drill"]
    app.exchange()
    restored = restore(backup)
    app.at_school = restored.browser("Bo")
    assert app.exchange().status_code == 409
    app.at_school = restored.browser("Mei")
    app.exchange()
    assert list(dict(drills_in(app.at_school))) == [done]


def test_a_phone_says_why_it_cannot_take_what_the_school_sent(website, phone):
    mei = website.browser("Mei")
    app = phone(mei)
    finish(mei, start(mei, hands=1))
    heard = mei.post("/api/exchange", data=app.client.post("/api/exchange").data).data
    assert app.client.post("/api/exchange", data=heard[:-200]).status_code == 400
    assert "Your work stays on this phone" in text_of(app.client.get("/account"))
