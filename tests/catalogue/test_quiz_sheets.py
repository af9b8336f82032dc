"""Quizzes that come from a spreadsheet."""

import unicodedata
from datetime import time
from random import Random

import pytest

from tests.support.workbooks import hiding, workbook
from trainer.catalogue.catalogue import Catalogue
from trainer.questions.kinds import targets_of
from trainer.questions.model.question import Quiz
from trainer.questions.model.scope import Scope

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
        ("question,answer,wrong 1\nWhy, then?,So,No\n", "quiz.csv:2: It has more cells"),
        (
            workbook([["question", "answer", "wrong 1"], ["A tie pays?", (time(8, 1), "h:mm"), "9 to 1"]]),
            "Format it as text",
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


def questions(write, saved, name="quiz.csv"):
    return load(write, saved, name).plan.steps[0].topic.quiz


def test_optional_wrong_answers_are_choices_too(write):
    header = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)"
    assert questions(write, f"{header}\nA king?,Zero,One,Ten,Four\n")[0].wrong == ("One", "Ten", "Four")
    assert questions(write, f"{header}\nA king?,Zero,One,-,-\n")[0].wrong == ("One", "-")


def test_an_id_is_the_same_in_any_unicode_form(write):
    saved = "question,answer,wrong\n¿Quién paga la comisión?,Él,Tú\n"
    assert questions(write, unicodedata.normalize("NFD", saved)) == questions(write, saved)


HEADER = "question,answer,wrong 1,wrong 2,why\n"


@pytest.mark.parametrize(
    ("row", "cut"),
    [
        ("Max bet?,$5,000,$500,$50", "$5,000"),
        ("Max bet?,$1,500,$500", "$1,500"),
        ("Max bet?,1,500,750,50", "1,500"),
        ("Is 2,500 too much?,Yes,No", "Is 2,500 too much?"),
        ("Who wins, Player or Banker?,Player,Banker", "Who wins, Player or Banker?"),
    ],
)
def test_a_cell_that_its_comma_may_have_cut_is_doubtful_and_a_plan_still_loads(row, cut, write, cli):
    ran = cli("check", write("quiz.csv", HEADER + row))
    assert (ran.status, f'quiz.csv:2: "{cut}" may be one cell' in ran.words, "--take 2" in ran.words) == (0, True, True)
    assert cli("check", "quiz.csv", "--save", "clean.csv").status == 2
    ran = cli("check", write("lesson.yaml", "steps: [{quiz: quiz.csv}]"))
    assert (ran.status, f'Warning: quiz.csv: Row 2: "{cut}"' in ran.words) == (0, True)


@pytest.mark.parametrize(
    "row",
    ['Max bet?,"$5,000",$500,$50,', "Max bet?,50,100,500,The sign says so.", "Odds?,8 to 1,100 to 1,,", "A?, B, C"],
)
def test_ordinary_commas_raise_no_doubt(row, write, cli):
    assert cli("check", write("quiz.csv", HEADER + row)).status == 0


def test_check_shows_the_questions_as_read(write, cli):
    ran = cli("check", write("quiz.csv", "Notes," + CLEAN.replace("\nfee", "\nnew,fee")))
    for shown in ("Read as UTF-8, with commas", "A Notes new passed over", "Right answer: 5% Wrong answer: $25"):
        assert shown in ran.words


@pytest.mark.parametrize("clean", ["clean.csv", "clean.tsv", "clean.xlsx"])
def test_a_correction_is_saved_as_a_file_that_needs_none(clean, write, cli):
    saved = "Pregunta,answer,wrong 1,Option C\nSeñal?,$5,000,=1+1\nOld?,A,B,\nMenos?,-5,_x000D_,\n".encode("mac-roman")
    flags = ["--encoding", "Mac Roman", "--column", "pregunta=question", "--column", "D=wrong", "--take", "2"]
    assert "add --save FILE" in cli("check", write("quiz.csv", saved), *flags).words
    assert cli("check", "quiz.csv", *flags, "--skip", "3", "--save", clean).status == 0
    assert cli("check", clean, "--json").json["files"][0]["warnings"] == []
    catalogue = Catalogue()
    quiz = (
        catalogue.plan_at(write("plan.yaml", f"steps: [{{quiz: {clean}}}]"), catalogue.standard)
        .plan.steps[0]
        .topic.quiz
    )
    assert [(each.question, each.answer, *each.wrong) for each in quiz] == [
        ("Señal?", "$5", "000", "=1+1"),
        ("Menos?", "-5", "_x000D_"),
    ]


@pytest.mark.parametrize(
    ("saved", "warning"),
    [
        ("question,answer,wrong 1,Option C\nA?,B,C,D\n", 'Does the column "Option C" hold wrong answers?'),
        ("question,answer,wrong answers,\nA?,B,C,D\n", "Does the column D hold wrong answers?"),
        (workbook([["question", "answer", "wrong", "why"], ["A?", "B", "C", "=B2"]]), "no saved result"),
        (hiding(workbook([["question", "answer", "wrong"], ["A?", "B", "C"], ["D?", "E", "F"]]), 3), "not asked: 3."),
    ],
    ids=range(4),
)
def test_a_plan_warns_of_what_its_quiz_leaves_out(saved, warning, write, cli):
    assert [(each.question, each.wrong) for each in questions(write, saved)] == [("A?", ("C",))]
    ran = cli("check", "plan.yaml")
    assert (ran.status, warning in ran.words) == (0, True), ran.words


@pytest.mark.parametrize(
    ("choice", "warns"),
    [
        *((each, True) for each in ("Both A and B", "A y C", "(a) or (b)", "A、B都对", "Only option 2")),
        ("Ninguna de las opciones anteriores", True),
        *((each, False) for each in ("All of the above", "A king and a queen", "Both hands draw", "Any bet above 500")),
    ],
)
def test_a_choice_that_names_the_others_gets_a_warning(choice, warns, write, cli):
    ran = cli("check", write("quiz.csv", f"{HEADER}Which?,{choice},One,Two\n"))
    assert (ran.status, "which are shuffled" in ran.words) == (0, warns)


def test_a_question_with_an_answer_position_keeps_its_order(write, cli):
    saved = "question,answer,wrong 1,wrong 2,wrong 3,Answer position\nWhich?,Both A and B,Cut,Burn,Neither,%s\n"
    lesson = load(write, saved % "c")
    (target,) = targets_of(Scope(lesson.table.rules, lesson.plan.steps[0].topic))
    assert {target.make(Random(seed)).choices for seed in range(9)} == {("Cut", "Burn", "Both A and B", "Neither")}
    assert "Warning" not in cli("check", "plan.yaml").out
    assert "Expected a letter from A to D" in cli("check", write("quiz.csv", saved % "E")).words
