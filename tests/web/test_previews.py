"""Correcting how a roster or a quiz was read, and replacing or removing material, in the console."""

import pytest

from tests.support.website import confirm, finish, hidden_fields, make_class, start, text_of, upload
from tests.support.workbooks import records_of, workbook

MATERIAL = "/console/material"
ROSTER = "Name,ID\nMei Chen,007\nLi Wei,8\nTotals,2\n"
QUIZ = "question,answer,wrong 1,wrong 2,why\nMax bet?,$5,000,$500,$50\nWho pays?,The dealer,Nobody,,\n"
FINAL = "title: Final\nsections: [{ask: [winner], hands: 3}]\n"


@pytest.fixture
def ana(website):
    return website.instructor()


def send(client, page, choices, **button):
    """Send a preview's form with these menus and ticks set."""
    fields = {f"choice-0-{name}": value for name, value in choices.items()}
    return client.post(page.request.path, data=hidden_fields(page) | fields | button)


def names(store, table):
    return sorted(name for (name,) in store.rows(f"SELECT name FROM {table}"))


def test_a_doubtful_row_is_settled_and_only_what_was_previewed_is_enrolled(ana, store):
    page = upload(ana, f"{make_class(ana)}/roster", {"r.csv": ROSTER})
    assert ("Doubtful." in page.text, "Enrol them" in page.text) == (True, False)
    page = send(ana, page, {}, confirmed="yes")
    page = send(ana, page, {"row-4": "skip"}, again="yes")
    assert "2 × new" in page.text
    page = send(ana, page, {"row-3": "skip", "row-4": "skip"})
    assert ("You changed a choice" in page.text, names(store, "trainees")) == (True, [])
    assert send(ana, page, {"row-3": "skip", "row-4": "skip"}).status_code == 303
    assert names(store, "trainees") == ["Mei Chen"]


def test_choices_about_one_sheet_settle_nothing_on_another(ana):
    book = workbook([["Name"], ["Mei"], ["Totals"]], [["Name"], ["Li"], ["Totals"]])
    page = send(ana, upload(ana, f"{make_class(ana)}/roster", {"r.xlsx": book}), {"sheet": "Sheet 1"})
    assert "Doubtful." in send(ana, page, {"sheet": "Sheet 2", "row-3": "take"}).text


def test_a_doubtful_quiz_waits_and_is_kept_as_corrected(ana, store):
    page = upload(ana, MATERIAL, {"quiz.csv": QUIZ})
    assert ("2 Max bet? $5 000 $500 $50 Doubtful." in text_of(page), names(store, "material")) == (True, [])
    page = send(ana, page, {"row-2": "skip"}, again="yes")
    assert names(store, "material") == []
    assert "Uploaded." in send(ana, page, {"row-2": "skip"}).text
    kept = ana.get(f"{MATERIAL}/file?name=quiz.csv").data.decode("utf-8-sig")
    assert kept.splitlines()[1:] == ['"Who pays?","The dealer","Nobody","",""']


def test_a_sure_quiz_is_kept_as_sent_and_can_still_be_corrected(ana):
    book = workbook([["question", "answer", "wrong", "Otra"], ["Who pays?", "The dealer", "Nobody", "A patron"]])
    page = upload(ana, MATERIAL, {"quiz.xlsx": book})
    assert ("Uploaded." in page.text, "2 Who pays? The dealer Nobody Taken." in text_of(page)) == (True, True)
    assert ana.get(f"{MATERIAL}/file?name=quiz.xlsx").data == book
    send(ana, send(ana, page, {"column-3": "wrong"}, again="yes"), {"column-3": "wrong"})
    assert records_of(ana.get(f"{MATERIAL}/file?name=quiz.xlsx").data)[0]["wrong 2"] == "A patron"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("final (1).yaml", FINAL),
        ("Final(2).yml", FINAL.replace("3", "4")),
        ("last.yaml", FINAL),
        ("last.yaml", FINAL.replace("Final", "Last")),
    ],
)
@pytest.mark.parametrize("replaces", ["yes", "no"])
def test_a_copy_of_an_upload_asks_whether_to_replace_it(name, text, replaces, ana, store):
    upload(ana, MATERIAL, {"final.yaml": FINAL})
    page = upload(ana, MATERIAL, {name: text})
    assert ("looks like a copy of final.yaml" in page.text, names(store, "material")) == (True, ["final.yaml"])
    assert "Uploaded." in send(ana, page, {"replaces": replaces}).text
    assert names(store, "material") == sorted({"final.yaml", name if replaces == "no" else "final.yaml"})
    assert ana.get(f"{MATERIAL}/file?name=final.yaml").text == (text if replaces == "yes" else FINAL)


def test_an_exam_that_extends_another_is_no_copy_of_it(ana):
    upload(ana, MATERIAL, {"final.yaml": FINAL})
    assert "Uploaded." in upload(ana, MATERIAL, {"resit.yaml": "title: Resit\nextends: final"}).text


def test_an_exam_stays_while_its_sitting_is_open(website, ana, store):
    upload(ana, MATERIAL, {"final.yaml": FINAL})
    march = make_class(ana, roster="Name,ID\nMei Chen,007\n")
    asked = ana.post(f"{MATERIAL}/remove", data={"name": "final.yaml"})
    sitting = ana.post(f"{march}/sittings/new", data={"exam": "final", "present": website.trainee_id("Mei Chen")})
    for refused in (confirm(ana, asked), upload(ana, MATERIAL, {"final.yaml": "decks: 6"})):
        assert (refused.status_code, "Close the sitting first" in refused.text) == (409, True)
    ana.post(f"{sitting.location}/close", data={"confirmed": "yes"})
    assert (confirm(ana, asked).status_code, names(store, "material")) == (303, [])


def test_a_correction_outlasts_the_question_about_passes(website, ana):
    sure = QUIZ.replace("Max bet?,$5,000,$500,$50\n", "")
    upload(
        ana, MATERIAL, {"quiz.csv": sure, "final.yaml": "sections: [{quiz: quiz.csv}]", "intake.yaml": "units: [final]"}
    )
    (mei,) = website.phones(ana, make_class(ana, roster="Name\nMei Chen\n", course="intake")).values()
    finish(mei, start(mei, "exam", plan="final"), lambda question: "The dealer")
    page = send(ana, upload(ana, MATERIAL, {"quiz.csv": QUIZ}), {"row-2": "take"}, again="yes")
    asked = send(ana, page, {"row-2": "take"})
    assert "1 pass on record would stop counting" in asked.text
    assert "2 questions" in confirm(ana, asked).text
