"""Quizzes that come from a spreadsheet."""

from datetime import time

import pytest

from tests.support.workbooks import workbook
from trainer.catalogue.catalogue import Catalogue
from trainer.questions.model.question import Quiz

CLEAN = "id,question,answer,wrong 1,wrong 2,why\nfee,What is the commission?,5%,$25,0.5,It is the house's rate.\n"
FEE = Quiz("fee", "What is the commission?", "5%", ("$25", "0.5"), "It is the house's rate.")


def load(write, saved, name="quiz.csv", plan="steps: [{quiz: %s}]"):
    write(name, saved)
    catalogue = Catalogue()
    return catalogue.plan_at(write("plan.yaml", plan % name.upper()), catalogue.standard)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        ("House quiz\n\n" + CLEAN.replace(",", ";") + ";;;\n").encode("utf-16"),
        "Question\tWrong_1\tWRONG2\tWrong answer 3\tCorrect answer\tExplanation\tNotes\tID\n"
        "What is the commission?\t$25\t0.5\t\t5%\tIt is the house's rate.\tnew\tFee\n",
        workbook(
            [
                CLEAN.split("\n")[0].split(","),
                ["fee", FEE.question, (0.05, "0%"), (25, '"$"#,##0_);[Red]0'), 0.5, FEE.why],
            ]
        ),
    ],
    ids=range(4),
)
def test_a_quiz_reads_the_same_however_it_was_saved(saved, write):
    assert load(write, saved).plan.steps[0].topic.quiz == (FEE,)


def test_a_lesson_and_an_exam_share_one_and_its_wording_is_no_part_of_the_edition(write):
    def exam(question, wrong="No"):
        return load(write, f"question,answer,wrong 1\n{question},Yes,{wrong}\n", plan="sections: [{quiz: %s}]")

    first = exam("May a patron touch the cards?")
    assert (
        load(write, "question,answer,wrong\nMay a patron touch the cards?,Yes,No").plan.steps[0].topic
        == first.plan.steps[0].topic
    )
    assert (
        exam("Can patrons touch cards?").edition
        == first.edition
        != exam("May a patron touch the cards?", "Never").edition
    )


@pytest.mark.parametrize(
    ("saved", "fault"),
    [
        ("q,a\n1,2\n", "quiz.csv: No header row"),
        ("question,answer\nWhy?,So\n", 'quiz.csv:1: There is no "wrong" column'),
        ("Title\n\nquestion,answer,wrong 1\nWhy?,So,No\nHow?,,No\n", 'quiz.csv:5: "answer" is missing'),
        ("question,answer,wrong 1\nWhy?,So,so\n", "Two of the choices are the same"),
        ("question,answer,wrong 1\nWhy?,So,No\nWhy?,A,B\n", "Another row has this question"),
        ("question,answer,wrong 1\nWhy, then?,So,No\n", "quiz.csv:2: This row has more cells"),
        (
            workbook([["question", "answer", "wrong 1"], ["A tie pays?", (time(8, 1), "h:mm"), "9 to 1"]]),
            "Format the cell as text",
        ),
    ],
    ids=range(7),
)
def test_a_fault_is_named_by_its_row(saved, fault, write, cli):
    write("quiz.csv", saved)
    for checked in (write("lesson.yaml", "steps: [{quiz: quiz.csv}]"), "quiz.csv"):
        ran = cli("check", checked)
        assert (ran.status, fault in ran.words) == (2, True), ran.words


def test_a_missing_file_is_a_fault_of_the_line_that_names_it(write, cli):
    write("rules.csv", CLEAN)
    ran = cli("check", write("lesson.yaml", "steps:\n  - quiz: rule.csv\n"))
    assert ("lesson.yaml:2:" in ran.err, 'Did you mean "rules.csv"?' in ran.words) == (True, True)
