"""Correcting a roster and a quiz on their previews."""

from tests.browser.test_school import Manager, as_file
from tests.support.browser import DESKTOP

ROSTER = (
    'March intake\nStudent,ID,SIS User ID,Section\nPoints Possible,,,\n"Peña, José",88101,D-2041,Pit\n'
    '"Abad, Noel Jr.",88102,D-2042,Pit\nLi Wei,88103,D-2043,Cage\nPrinted by HR on 3 March\n'
).encode("mac-roman")
QUIZ = (
    "question,answer,wrong 1,wrong 2,why,Notes\nMax bet?,$5,000,$500,$50\n"
    "Who may approve a late bet?,The floor,The dealer,Nobody,A dealer never decides it alone.,new\n"
)


def test_a_roster_and_a_quiz_are_corrected_where_they_are_shown(device, server):
    ana = Manager(page := device(DESKTOP))
    page.goto(f"/join/{server.invite('--instructor', 'Ana Silva')}")
    page.get_by_label("The school's name").fill("Riverside Dealer School")
    page.get_by_label("A new password").fill("correct horse")
    ana.press("Set up")
    page.get_by_label("Name of the class").fill("March")
    ana.press("Make the class")
    page.get_by_label("The roster").set_input_files(as_file("march.csv", ROSTER))
    ana.press("Preview")
    ana.sees("could mean the same", "roster-doubts")
    page.get_by_label("Encoding").select_option(label="Mac Roman")
    page.get_by_label("C · SIS User ID").select_option(label="Staff number")
    page.get_by_label("Leave out (7)").check()
    page.get_by_label("Leave out (6)").check()
    ana.press("Preview with these choices")
    ana.sees("José Peña (D-2041): new", "roster-settled")
    ana.press("Enrol them")
    ana.sees("2 trainees are enrolled.", "enrol")

    ana.go("Material")
    for name in ("quiz.csv", "quiz (1).csv"):
        page.get_by_label("The files").set_input_files(as_file(name, QUIZ))
        ana.press("Check and upload")
        ana.sees("Nothing is uploaded yet.", "quiz-doubts")
        page.get_by_label("Leave out (2)").check()
        if name != "quiz.csv":
            page.get_by_label("Replace quiz.csv").check()
        ana.press("Preview with these choices")
        ana.press("Upload")
        ana.sees("quiz.csv · quiz", "quiz-kept")
    assert ana.faults == []
