"""Classes, their trainees and the house's material, through the console."""

import re
from contextlib import closing

import pytest

from tests.support import oracle, records
from tests.support.databases import open_store
from tests.support.website import Website, answer, confirm, finish, hidden_fields, make_class, start, text_of, upload

ROSTER = "Name,ID\nMei Chen,007\nJosé Peña,8\n"
HOUSE = {
    "riverside.yaml": "title: Riverside\nbets: {tie: [{when: {winner: tie}, pays: 9 to 1}]}\n",
    "quiz.csv": "question,answer,wrong 1,wrong 2\nWho calls the floor?,The dealer,A patron,Nobody\n",
    "manners.yaml": "title: Manners\nsteps: [{quiz: quiz.csv}]\n",
    "final.yaml": "title: Final\nsections: [{quiz: quiz.csv}]\n",
    "intake.yaml": "title: Our intake\nunits: [manners, winner, final]\n",
}
HOSTILE = "<img src=x>\"'{{7*7}}"


@pytest.fixture
def ana(website):
    return website.instructor()


@pytest.fixture
def march(ana):
    assert upload(ana, "/console/material", HOUSE).status_code == 200
    return make_class(ana, roster=ROSTER, course="intake", table="riverside")


def test_a_roster_is_previewed_and_enrols_only_when_confirmed(ana, store):
    address = make_class(ana)
    preview = upload(ana, f"{address}/roster", {"r.csv": ROSTER})
    assert ("2 Mei Chen 007 new" in text_of(preview), store.rows("SELECT * FROM trainees")) == (True, [])
    assert (confirm(ana, preview).status_code, confirm(ana, preview).status_code) == (303, 409)
    bad = upload(ana, f"{address}/roster", {"r.csv": ROSTER + "Li Wei,9\nSam Ruiz,8\n"})
    assert (bad.status_code, "Row 5: Staff number 8" in bad.text) == (400, True)
    assert "Not started José Peña (8) , Mei Chen (007) Due" in text_of(ana.get(address))


def test_a_class_has_its_own_course_and_table_in_every_front_end(website, ana, march, cli):
    mei, other = website.phones(ana, march)["Mei"], website.browser("Li")
    home, elsewhere = text_of(mei.get("/")), text_of(other.get("/"))
    assert ("Our intake Manners" in home, "Choose a table Riverside" in home) == (True, True)
    assert ("Our intake" in elsewhere, "Choose a table Standard" in elsewhere) == (False, True)
    progress = cli("progress", "--id", "007", "--json").json
    assert (progress["next"], progress["rules"]["title"]) == ("manners", "Riverside")
    assert "Pay $225" in cli("hand", "8", "8", "K", "Q", "--bet", "tie=25", "--id", "007").out


def test_a_join_code_leads_into_the_class_until_it_is_withdrawn(website, ana, march):
    code = re.search("<code>(.*)</code>", ana.post(f"{march}/code").text)[1]
    assert website.stranger().post(f"/join/{code}", data={"name": "Li Wei"}).status_code == 303
    assert "Li Wei" in ana.get(march).text
    ana.post(f"{march}/code", data={"withdraw": ""})
    assert website.stranger().post(f"/join/{code}", data={"name": "Sam"}).status_code == 401


def test_a_paper_reopens_with_the_choices_as_they_were_shown(website, ana, march):
    for phone in website.phones(ana, march).values():
        started = start(phone, "exam", plan="final")
        finish(phone, started, lambda question: "Nobody")
        marks = {"The dealer": " ✓", "Nobody": " ✗", "A patron": ""}
        shown = " ".join(
            f"{key} {each}{marks[each]}" for key, each in zip("abc", started["events"][-1]["choices"], strict=True)
        )
        assert f"Who calls the floor? {shown}" in text_of(ana.get(f"/console/papers/{started['drill']}"))
    assert "most missed Who calls the floor? Missed 2 of 2." in text_of(ana.get(march))


def test_any_practice_reopens_too(website, ana, march):
    mei = website.phones(ana, march)["Mei"]
    drill = answer(mei, answer(mei, start(mei, plan="winner"), oracle.wrong))["drill"]
    assert drill in ana.get(f"/console/trainees/{website.trainee_id('Mei Chen')}/practice").text
    assert [ana.get(f"/console/papers/{drill}{which}").text.count("<article") for which in ("", "?misses")] == [2, 1]


def test_a_leaver_is_shut_out_and_unlisted_but_kept(website, ana, march, cli):
    mei, address = website.phones(ana, march)["Mei"], f"/console/trainees/{website.trainee_id('Mei Chen')}"
    mei.post("/password", data={"new": "correct horse"})
    finish(mei, start(mei, "exam", plan="final"), lambda question: "The dealer")
    ana.post(f"{address}/archive")

    def sign_in():
        return mei.post("/sign-in", data={"who": "007", "password": "correct horse"}).status_code

    assert (mei.get("/").location, sign_in(), "Mei" in ana.get(march).text, "Mei" in cli("class").out) == (
        "/welcome",
        400,
        False,
        False,
    )
    assert ("Mei" in ana.get("/console/audit").text, "Mei" in ana.get("/console/trainees?archived").text) == (
        True,
        True,
    )
    assert "archived as a leaver, and stays so" in text_of(upload(ana, f"{march}/roster", {"r.csv": ROSTER}))
    ana.post(f"{address}/archive", data={"restore": ""})
    assert (sign_in(), "Mei" in ana.get(march).text) == (303, True)


def test_long_lists_are_paged_and_searchable(ana):
    address = make_class(ana, roster="Name,ID\n" + "".join(f"Zoë {number:03},{number}\n" for number in range(1, 121)))
    for page in (address, "/console/trainees"):
        assert [
            ana.get(f"{page}?{query}").text.count('<th scope="row"><a')
            for query in ("", "page=3", "page=99", "q=zoe+007")
        ] == [50, 20, 20, 1]


def test_a_bad_upload_is_named_by_line_and_replaces_nothing(ana, march, store):
    before = store.rows("SELECT * FROM material")
    for files, fault in [
        (
            {"manners.yaml": "title: New\nsteps:\n  - ask: [winer]\n", "quiz.csv": HOUSE["quiz.csv"] + "A?,B,C\n"},
            "manners.yaml:3: steps[1].ask",
        ),
        ({"quiz.csv": "question,answer,wrong 1\nWho?,Me,me\n"}, "quiz.csv:2: wrong: Two of the choices"),
        ({"manners.yaml": "title: Now a table\ndecks: 6\n"}, 'intake.yaml:2: units: "manners" is a ruleset'),
        ({"riverside.yaml": "steps: [{ask: [winner]}]"}, 'The class "March" uses "riverside"'),
        ({"notes.docx": "x"}, "neither a plan file"),
    ]:
        reply = upload(ana, "/console/material", files)
        assert (reply.status_code, fault in text_of(reply)) == (400, True), text_of(reply)
    assert "still needed" in text_of(ana.post("/console/material/remove", data={"name": "quiz.csv", "confirmed": ""}))
    assert store.rows("SELECT * FROM material") == before


def test_an_upload_reads_no_file_of_the_servers(ana, write):
    rules, quiz = write("secret.yaml", "title: Secret\n"), write("secret.csv", HOUSE["quiz.csv"])
    for plan in (
        f"extends: {rules}",
        "extends: ../secret.yaml",
        f"steps: [{{quiz: {quiz}}}]",
        "steps: [{quiz: ../secret.csv}]",
    ):
        assert upload(ana, "/console/material", {"../mine.yaml": plan}).status_code == 400


def test_a_running_drill_keeps_its_copy_and_another_server_sees_the_new_one(website, ana, march, data):
    mei = website.phones(ana, march)["Mei"]
    with closing(Website(data)) as second:
        li = second.phones(ana, make_class(ana, "April", "Name\nLi\n", course="intake"))["Li"]
        start(li, plan="manners")
        running = start(mei, "exam", plan="final")
        upload(ana, "/console/material", {"QUIZ.csv": "question,answer,wrong 1\nWho pays?,The dealer,Nobody\n"})
        assert start(li, plan="manners")["events"][-1]["prompt"] == "Who pays?"
    assert mei.get(f"/api/drills/{running['drill']}").json["events"][-1]["prompt"] == "Who calls the floor?"
    assert finish(mei, running, lambda question: "The dealer")["events"][-1]["passed"]


def test_an_upload_that_would_cost_passes_says_so_and_waits(website, ana, march, cli):
    mei = website.phones(ana, march)["Mei"]
    finish(mei, start(mei, "exam", plan="final"), lambda question: "The dealer")

    def status():
        return cli("progress", "--id", "007", "--json").json["exams"]["final"]["status"]

    changed = {"quiz.csv": HOUSE["quiz.csv"] + "Who pays?,The dealer,Nobody\n"}
    asked = upload(ana, "/console/material", changed)
    assert ("1 pass on record would stop counting" in asked.text, status()) == (True, "passed")
    keeping = hidden_fields(upload(ana, "/console/material", changed)) | {"keep-passes": ""}
    assert "Uploaded." in ana.post("/console/material", data=keeping).text
    assert status() == "passed"
    assert (
        confirm(ana, upload(ana, "/console/material", {"final.yaml": HOUSE["final.yaml"]})).status_code,
        status(),
    ) == (200, "never-taken")


def test_an_instructor_changes_only_their_own_files(website, ana, march):
    ben = website.instructor("Ben Ito")
    sent = [
        upload(ben, "/console/material", {name: "decks: 6"}).status_code
        for name in ("Riverside.yml", "standard.yaml", "bens.yaml", "bens.yaml")
    ]
    assert sent == [403, 403, 200, 200]
    assert confirm(ben, ben.post("/console/material/remove", data={"name": "bens.yaml"})).status_code == 303
    assert ben.get("/console/material/file?name=bens.yaml").status_code == 404


def test_the_examples_upload_as_they_are(ana):
    names = re.findall('/console/material/examples/([^"]*)', ana.get("/console/material").text)
    files = {f"my-{name}": ana.get(f"/console/material/examples/{name}").data for name in names}
    assert (len(files), upload(ana, "/console/material", files).status_code) == (6, 200)


@pytest.mark.parametrize(("path", "megabytes"), [("material", 8), ("school/verify", 4), ("school/import", 50)])
def test_an_upload_past_its_limit_is_refused_unread(ana, path, megabytes):
    reply = ana.post(f"/console/{path}", environ_overrides={"CONTENT_LENGTH": str((megabytes + 1) * 2**20)})
    assert (reply.status_code, f"up to {megabytes} MB" in reply.text) == (413, True)


def test_records_go_in_and_out_and_an_import_asks_before_it_joins_two_people(ana, march, tmp_path):
    with closing(open_store(tmp_path / "laptop")) as laptop:
        records.practised(laptop, records.person("Li Wei", "007"))
        export = records.exported(laptop)
    asked = upload(ana, "/console/school/import", {"li.jsonl": export})
    assert "Li Wei (007) and Mei Chen (007) would become one person." in asked.text
    assert b"Li Wei" not in ana.get("/console/school/export").data
    assert "1 new drill" in confirm(ana, asked).text
    assert b"Li Wei" in ana.get("/console/school/export").data
    assert "It is not a record" in text_of(upload(ana, "/console/school/import", {"x.jsonl": "hello"}))


def test_names_and_titles_stay_text(website):
    ana = website.instructor(HOSTILE)
    quoted = '"' + HOSTILE.replace('"', '""') + '"'
    exam = "title: '" + HOSTILE.replace("'", "''") + "'\nsections: [{quiz: q.csv}]"
    pages = [
        upload(
            ana,
            "/console/material",
            {"q.csv": f"question,answer,wrong\n{quoted},{quoted},No", "<img src=x>.yaml": exam},
        )
    ]
    address = make_class(ana, HOSTILE, f"Name,ID\n{quoted},{quoted}")
    (phone,), trainee = website.phones(ana, address).values(), website.trainee_id(HOSTILE)
    sitting = ana.post(f"{address}/sittings/new", data={"exam": "<img-src=x>", "present": trainee}).location
    pages.append(phone.get("/"))
    drill = finish(phone, start(phone, "exam", plan="<img-src=x>"), lambda question: "No")["drill"]
    pages += [
        ana.post(f"{address}/links"),
        ana.post(f"/console/trainees/{trainee}/delete"),
        ana.get(address),
        ana.get(sitting),
    ]
    places = [
        "",
        "/trainees",
        f"/trainees/{trainee}",
        f"/trainees/{trainee}/manage",
        f"/papers/{drill}",
        "/audit",
        "/changes",
        "/exams",
        "/instructors",
    ]
    pages += [ana.get(f"/console{place}") for place in places]
    assert [
        (page.request.path, page.status_code)
        for page in pages
        if "<img src=x" in page.text or "&lt;img src=x&gt;" not in page.text
    ] == []
