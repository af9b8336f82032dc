"""Who is certified, and what the audit keeps."""

import re
from contextlib import closing
from random import Random

import pytest

from tests.support import oracle
from tests.support.intake import FINAL, Intake, missing_payouts
from tests.support.website import Website, answer, confirm, finish, hidden_fields, make_class, start, text_of, upload
from tests.support.workbooks import records_of
from trainer.app.course import standing
from trainer.app.people import people

EASY = "title: Easy\ncertificate: yes\nrules: standard\nsections: [{title: Winners, ask: [winner], hands: 3}]\n"
COURSES = {"finals.yaml": "units: [final]\n", "easy.yaml": EASY, "easy-course.yaml": "units: [easy]\n"}


@pytest.fixture
def intake(website):
    return Intake(website)


def stands(intake, name):
    """Whether they are certified, and the word for it."""
    with intake.website.schools.school() as school:
        trainee = next(each for each in people.everyone(school) if each.id == intake.ids[name])
        held = standing.of_trainee(school, trainee).certification
    return held.holds, held.status


def put_in(intake, name, group, **more):
    fields = {"class": group.rpartition("/")[2], **more}
    assert intake.ana.post(f"/console/trainees/{intake.ids[name]}/class", data=fields).status_code == 303


def count_every_pass(intake, group):
    intake.ana.post(f"{group}/certifying", data={"counts": "all"})


def screens(intake, name, drill):
    """Every page that shows how an attempt stands."""
    trainee = [intake.phones[name].get(path) for path in ("/account", "/exams", "/progress", f"/drills/{drill}")]
    paths = (intake.march, "/console/audit", f"/console/papers/{drill}", f"/console/trainees/{intake.ids[name]}")
    return {page.request.path: text_of(page).lower() for page in (*trainee, *map(intake.ana.get, paths))}


def test_a_further_class_never_makes_anyone_certified(intake):
    upload(intake.ana, "/console/material", COURSES)
    intake.ana.post(f"{intake.march}/settings", data={"name": "March", "course": "finals"})
    second = make_class(intake.ana, "April", course="easy-course")
    count_every_pass(intake, second)
    put_in(intake, "Mei", second)
    finish(intake.phones["Mei"], start(intake.phones["Mei"], "exam", plan="easy"))
    assert stands(intake, "Mei") == (False, "never-taken")
    intake.open("Mei")
    intake.sit("Mei")
    assert stands(intake, "Mei") == (True, "passed")


def test_an_upload_is_open_to_and_certifies_only_the_classes_that_are_given_it(intake):
    count_every_pass(intake, intake.march)
    lesson, table = "steps: [{ask: [winner], hands: 1}]\n", "title: Loose Table\n"
    upload(
        intake.website.instructor("Bo"),
        "/console/material",
        {"easy.yaml": EASY, "his.yaml": lesson, "loose.yaml": table},
    )
    mei = intake.phones["Mei"]
    tried = [
        mei.post("/api/drills", json=sent)
        for sent in ({"mode": "exam", "plan": "easy"}, {"mode": "practice", "plan": "his"})
    ]
    tried += [mei.get("/exams/easy"), mei.get("/worksheets/his"), mei.post("/tables", data={"table": "loose"})]
    assert [reply.status_code for reply in tried] == [404] * 5
    assert ("Easy" in mei.get("/exams").text, "Loose Table" in mei.get("/tables").text) == (False, False)

    intake.ana.post(f"{intake.march}/uploads", data={"plan": ["final", "easy"]})
    finish(mei, start(mei, "exam", plan="easy"))
    assert stands(intake, "Mei") == (True, "passed")
    intake.ana.post(f"{intake.march}/uploads", data={"plan": "final"})
    assert stands(intake, "Mei") == (False, "never-taken")
    assert "Took “Easy” away from the class March." in text_of(intake.ana.get("/console/changes"))


def test_a_pass_alone_says_so_everywhere_and_counts_only_if_the_class_allows(intake, cli):
    assert "counts only a pass with an examiner" in text_of(intake.phones["Mei"].get("/exams/final"))
    drill = intake.sit("Mei")

    def shown():
        rows = records_of(intake.ana.get(f"{intake.march}/report.xlsx").data)
        row = next(row for row in rows if row["Trainee"] == "Mei Chen")
        assert [path for path, text in screens(intake, "Mei", drill).items() if "unsupervised" not in text] == []
        return row["Certified"], row["Final"], stands(intake, "Mei")

    assert shown() == ("unsupervised", "unsupervised, so it does not count", (False, "unsupervised"))
    assert cli("class", "--class", "March", "--counts", "all").status == 0
    assert shown() == ("until 2027-03-02", "passed, until 2027-03-02 (unsupervised)", (True, "passed"))


@pytest.mark.parametrize("word", ["revoked", "expired", "expiring"])
def test_a_lapsed_pass_shows_so_on_every_screen(intake, word):
    intake.open("Mei")
    drill = intake.sit("Mei")
    if word == "revoked":
        confirm(intake.ana, intake.ana.post(f"/console/papers/{drill}/revoke"))
    else:
        intake.days_pass(366 if word == "expired" else 350)
        intake.phones = intake.website.phones(intake.ana, intake.march)
    shown = screens(intake, "Mei", drill)
    assert [path for path, text in shown.items() if word not in text] == []
    assert ("save your certificate" in shown[f"/drills/{drill}"]) == (word == "expiring")
    assert (stands(intake, "Mei"), intake.audit()[0]["Standing"]) == ((word == "expiring", word), word)


def test_an_exam_that_was_left_is_abandoned_and_has_no_score(intake, cli):
    mei = intake.phones["Mei"]
    drill = answer(mei, start(mei, "exam", plan="final"))["drill"]
    mei.post(f"/api/drills/{drill}/stop")
    shown = screens(intake, "Mei", drill)
    assert [path for path, text in shown.items() if "abandoned" not in text] == ["/account"]
    assert [
        path for path, text in shown.items() if re.search("failed|did not pass|score 100%|1 of 1 right", text)
    ] == []
    assert cli("progress", "--trainee", "Mei Chen", "--json").json["exams"]["final"]["status"] == "abandoned"
    assert [(row["Right"], row["Per cent"]) for row in intake.audit()] == [(None, None)]


def test_nobody_is_renamed_or_merged_during_their_exam(intake):
    reply, address = start(intake.phones["Mei"], "exam", plan="final"), "/console/trainees/{}/{}".format
    changes = [
        (address(intake.ids["Mei"], "rename"), {"name": "Bo Li", "staff": "55"}),
        (address(intake.ids["Mei"], "merge"), {"into": intake.ids["José"]}),
        (address(intake.ids["José"], "merge"), {"into": intake.ids["Mei"]}),
    ]
    refusals = [intake.ana.post(path, data=fields | {"confirmed": "yes"}) for path, fields in changes]
    assert {(each.status_code, "Mei Chen (007) is taking an exam" in text_of(each)) for each in refusals} == {
        (409, True)
    }
    finish(intake.phones["Mei"], reply)
    assert confirm(intake.ana, intake.ana.post(changes[0][0], data=changes[0][1])).status_code == 303


def test_a_rename_offers_to_sign_again_and_the_old_name_stays_in_sight(intake):
    intake.open("Mei")
    drill, ana = intake.sit("Mei"), intake.ana
    intake.website.clock.passed += 1000
    asked = ana.post(f"/console/trainees/{intake.ids['Mei']}/rename", data={"name": "Mei Wong", "staff": "007"})
    assert '<input type="checkbox" name="sign-again" checked>' in asked.text
    ana.post(asked.request.path, data=hidden_fields(asked) | {"sign-again": "on"})
    certificate = ana.get(f"/console/papers/{drill}/certificate").data
    checked = text_of(upload(ana, "/console/school/verify", {"certificate.html": certificate}))
    assert ("Mei Wong (007) passed" in checked, "It was taken as Mei Chen (007)." in checked) == (True, True)
    assert "taken as mei chen" in screens(intake, "Mei", drill)[intake.march]
    ana.post(asked.request.path, data={"name": "Mei Park", "staff": "007", "confirmed": "yes"})
    assert [len(intake.audit(q=name)) for name in ("chen", "wong", "park", "silva")] == [1, 1, 1, 0]


def test_a_corrected_title_shows_with_the_old_one_beside_it(intake):
    intake.sit("Mei")
    upload(intake.ana, "/console/material", {"final.yaml": FINAL.replace("Final", "Final exam")})
    intake.website.clock.passed += 1000
    intake.sit("José")
    assert [(row["Exam title"], row["Title when taken"]) for row in intake.audit()] == [
        ("Final exam", "Final"),
        ("Final exam", "Final exam"),
    ]
    assert text_of(intake.ana.get("/console/audit")).count("Then called “Final”.") == 1


def test_an_attempt_keeps_its_class_and_joining_and_leaving_are_on_record(intake):
    bo = intake.website.instructor("Bo")
    april, drill = make_class(bo, "April"), intake.sit("Mei")
    put_in(intake, "Mei", april)
    put_in(intake, "Mei", intake.march, leave="")
    by_class = [[row["Class"] for row in intake.audit(**{"class": each[-16:]})] for each in (intake.march, april)]
    assert by_class == [["March"], []]
    changes = text_of(intake.ana.get("/console/changes"))
    assert (
        "Put Mei Chen (007) in the class April." in changes,
        "Took Mei Chen (007) out of the class March." in changes,
    ) == (True, True)

    put_in(intake, "José", april)
    intake.website.clock.passed += 1000
    later = intake.sit("José")
    put_in(intake, "José", april, leave="")
    put_in(intake, "Mei", april, leave="")
    assert [bo.get(f"/console/papers/{each}").status_code for each in (drill, later)] == [404, 200]
    assert ("José" in bo.get("/console/audit").text, "Mei" in bo.get("/console/audit").text) == (True, False)


def test_a_quiz_in_another_order_or_letter_case_is_the_same_edition(intake):
    exam = "certificate: yes\nrules: standard\nsections: [{title: Quiz, quiz: floor.csv, hands: 2}]\n"
    rows = ["question,answer,wrong 1,wrong 2,why", "Who?,the floor,Me,You,So.", "When?,the floor,Never,Soon,So."]
    upload(intake.ana, "/console/material", {"quiz.yaml": exam, "floor.csv": "\n".join(rows)})
    intake.ana.post(f"{intake.march}/uploads", data={"plan": "quiz"})
    count_every_pass(intake, intake.march)
    mei = intake.phones["Mei"]
    finish(mei, start(mei, "exam", plan="quiz"), lambda question: "the floor")

    def uploaded(lines):
        return "would stop counting" not in text_of(
            upload(intake.ana, "/console/material", {"floor.csv": "\n".join(lines)})
        )

    assert uploaded([rows[0], rows[2].replace("the floor", "The floor"), rows[1].replace("Me,You", "you,me")])
    assert stands(intake, "Mei") == (True, "passed")
    assert not uploaded([rows[0], rows[1], rows[2].replace("Never", "Always")])


def test_a_closed_sitting_stays_closed_when_the_clock_is_set_back(intake):
    sitting = intake.open("Mei").location
    intake.website.clock.passed += 900_000
    intake.ana.post(f"{sitting}/close")
    intake.website.clock.passed -= 600_000
    assert (
        "Closed" in text_of(intake.ana.get(sitting)),
        "Your exam is open" in intake.phones["Mei"].get("/").text,
    ) == (True, False)


def test_a_sitting_that_opens_behind_the_first_screen_shows_it_again(intake):
    mei = intake.phones["Mei"]
    form = hidden_fields(mei.get("/exams/final"))
    intake.open("Mei")
    again = mei.post("/drills", data=form, follow_redirects=True)
    assert ("has not started" in again.text, "Examiner: Ana Silva." in again.text, intake.audit()) == (True, True, [])
    assert mei.post("/drills", data=hidden_fields(again)).location.startswith("/drills/")


def test_the_examiner_adds_time_to_an_exam_that_is_running(intake):
    sitting, mei = intake.open("Mei", "José").location, intake.phones["Mei"]
    reply = start(mei, "exam", plan="final")
    intake.website.clock.passed += 9 * 60_000
    assert intake.ana.post(f"{sitting}/time", data={"more": "50"}).status_code == 303
    intake.website.clock.passed += 5 * 60_000
    intake.ana.get(sitting)
    assert mei.get(f"/api/drills/{reply['drill']}").json["events"][-1]["seconds_left"] == 60
    assert finish(mei, reply)["events"][-1]["passed"]
    assert start(intake.phones["José"], "exam", plan="final")["events"][-1]["seconds_left"] == 900
    assert intake.audit()[0]["Extra time"] == "50%"
    assert "Raised the extra time of Mei Chen (007) to 50%." in text_of(intake.ana.get("/console/changes"))


def test_added_time_stops_at_double_and_is_not_carried_to_the_next_sitting(intake):
    sitting = intake.open("Mei", Mei="25").location
    assert intake.ana.post(f"{sitting}/time", data={"more": "90"}).status_code == 303
    assert "No time was added" in text_of(intake.ana.post(f"{sitting}/time", data={"more": "5"}))
    intake.sit("Mei")
    assert intake.audit()[0]["Extra time"] == "100%"
    intake.ana.post(f"{sitting}/close")
    assert (
        f'name="extra-{intake.ids["Mei"]}" value="25"' in intake.ana.get(f"{intake.march}/sittings/new?exam=final").text
    )


def test_a_new_file_under_an_old_name_is_given_to_nobody(intake):
    count_every_pass(intake, intake.march)
    confirm(intake.ana, intake.ana.post("/console/material/remove", data={"name": "final.yaml"}))
    assert upload(intake.website.instructor("Bo"), "/console/material", {"final.yaml": EASY}).status_code == 200
    assert intake.try_alone("Mei").status_code == 404


def test_trainees_in_no_class_have_the_administrators_uploads_and_no_others(intake):
    upload(intake.website.instructor("Bo"), "/console/material", {"easy.yaml": EASY})
    put_in(intake, "Mei", intake.march, leave="")
    assert intake.phones["Mei"].get("/exams/easy").status_code == 404
    intake.sit("Mei")
    assert stands(intake, "Mei") == (True, "passed")


def test_an_exam_that_a_class_has_sat_is_not_taken_from_it(intake):
    intake.open("Mei")
    intake.sit("Mei")
    assert "It stays ticked" in text_of(intake.ana.post(f"{intake.march}/uploads"))
    assert stands(intake, "Mei") == (True, "passed")


def test_a_pass_that_did_not_count_is_not_made_good_by_a_move(intake):
    drill = intake.sit("Mei")
    assert "Save your certificate" not in intake.phones["Mei"].get(f"/drills/{drill}").text
    before = intake.audit()
    put_in(intake, "Mei", make_class(intake.ana, "April"))
    put_in(intake, "Mei", intake.march, leave="")
    assert intake.audit() == before
    assert "does not count" in text_of(intake.phones["Mei"].get(f"/drills/{drill}"))


def test_an_attempt_from_before_any_class_stays_with_the_first(intake):
    put_in(intake, "Mei", intake.march, leave="")
    intake.sit("Mei")
    april, may = make_class(intake.ana, "April"), make_class(intake.ana, "May")
    put_in(intake, "Mei", april)
    put_in(intake, "Mei", may)
    put_in(intake, "Mei", april, leave="")
    assert [len(intake.audit(**{"class": group.rpartition("/")[2]})) for group in (april, may)] == [1, 0]


def test_nobody_leaves_a_class_during_their_exam_or_keeps_a_seat_after(intake):
    intake.open("Mei", "José")
    start(intake.phones["Mei"], "exam", plan="final")
    leaving = {"class": intake.march.rpartition("/")[2], "leave": ""}
    assert "is taking an exam" in text_of(intake.ana.post(f"/console/trainees/{intake.ids['Mei']}/class", data=leaving))
    assert "Your exam is open" in intake.phones["José"].get("/").text
    put_in(intake, "José", intake.march, leave="")
    assert "Your exam is open" not in intake.phones["José"].get("/").text


def test_a_revocation_is_not_hidden_by_a_pass_that_never_counted(intake):
    intake.sit("Mei")
    intake.open("Mei")
    intake.ana.post(f"/console/papers/{intake.sit('Mei')}/revoke", data={"confirmed": "yes"})
    assert stands(intake, "Mei") == (False, "revoked")


def test_a_former_instructor_cannot_void_another_classes_sitting(intake):
    bo = intake.website.instructor("Bo")
    his = make_class(bo, "April")
    put_in(intake, "Mei", his)
    intake.open("Mei")
    drill = intake.sit("Mei")
    put_in(intake, "Mei", his, leave="")
    assert bo.post(f"/console/papers/{drill}/void", data={"reason": "None"}).status_code == 404


def test_a_void_attempt_is_no_try_and_stays_void_in_an_export(intake, cli, tmp_path):
    intake.limit(tries="1")
    sitting = intake.open("Mei", "José").location
    lost = start(intake.phones["Mei"], "exam", plan="final")["drill"]
    intake.website.clock.passed += 3_600_000
    running = start(intake.phones["José"], "exam", plan="final")["drill"]
    assert intake.ana.post(f"/console/papers/{lost}/void", data={"reason": " "}).status_code == 400
    for drill in (lost, running):
        intake.ana.post(f"/console/papers/{drill}/void", data={"reason": "The clock jumped"})
    assert "It is void: The clock jumped" in text_of(intake.phones["José"].get(f"/drills/{running}"))
    assert (stands(intake, "Mei"), [row["Result"] for row in intake.audit()]) == ((False, "never-taken"), ["void"] * 2)
    assert intake.try_alone("José").status_code == 200
    intake.ana.post(f"{sitting}/seat", data={"trainee": intake.ids["Mei"]})
    intake.sit("Mei")
    assert stands(intake, "Mei") == (True, "passed")

    export, elsewhere = tmp_path / "all.jsonl", ["--data", tmp_path / "elsewhere"]
    export.write_bytes(intake.ana.get("/console/school/export").data)
    assert export.read_text().startswith('{"baccarat-trainer-export":3}')
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("BACCARAT_TRAINER_DATABASE")
        cli("import", export, "--yes", *elsewhere)
        attempts = cli("progress", "--trainee", "Mei Chen", "--json", *elsewhere).json["attempts"]
    assert [each["void_reason"] for each in attempts] == ["The clock jumped", None]


def test_only_an_administrator_invites_an_instructor(intake):
    bo = intake.website.instructor("Bo")
    assert bo.post("/console/instructors", data={"name": "Cy"}).status_code == 403
    assert "Invite an instructor" not in bo.get("/console/instructors").text


@pytest.mark.one_database
@pytest.mark.parametrize("seed", range(4))
def test_no_sequence_of_joins_uploads_and_renames_certifies_anyone_or_rewrites_the_audit(data, store, seed):
    rng = Random(seed)
    with closing(Website(data)) as website:
        intake, bo = Intake(website), website.instructor("Bo")
        upload(intake.ana, "/console/material", COURSES)
        intake.ana.post(f"{intake.march}/settings", data={"name": "March", "course": rng.choice(["", "finals"])})
        courses = ["", "finals", "easy-course", "easy-course"]
        others = [make_class(intake.ana, f"Class {number}", course=course) for number, course in enumerate(courses)]
        for group in rng.sample(others, 3):
            count_every_pass(intake, group)

        def join(name):
            put_in(intake, name, rng.choice(others))

        def someone_uploads(name):
            edition = ", ".join(row["Edition"] for row in intake.audit()) or "0" * 16
            exam = f"{EASY}replaces: [{edition}]\npass: {rng.randint(1, 99)}%\n"
            assert upload(bo, "/console/material", {f"bo-{rng.random()}.yaml": exam}).status_code == 200

        def rename(name):
            fields = {"name": f"Dealer {rng.random()}", "staff": str(rng.random()), "confirmed": "yes"}
            assert intake.ana.post(f"/console/trainees/{intake.ids[name]}/rename", data=fields).status_code == 303

        def rename_class(name):
            intake.ana.post(f"{others[0]}/settings", data={"name": f"Class {rng.random()}"})

        def history():
            return [
                {key: cell for key, cell in row.items() if key not in ("Trainee", "Staff number", "Standing")}
                for row in intake.audit()
            ]

        for _ in range(10):
            name, website.clock.passed = rng.choice(["Mei", "José"]), website.clock.passed + 1000
            started = intake.phones[name].post(
                "/api/drills", json={"mode": "exam", "plan": rng.choice(["final", "easy"])}
            )
            if started.status_code == 200:
                finish(intake.phones[name], started.json, rng.choice([oracle.answer, oracle.answer, missing_payouts]))
            before, audit = stands(intake, name)[0], history()
            rng.choice([join, join, someone_uploads, rename, rename_class])(name)
            assert (stands(intake, name)[0] <= before, history()) == (True, audit)
        assert audit
