"""What is doubtful in a roster, and the flags that settle it."""

import pytest

from tests.support.workbooks import hiding, records_of, workbook
from trainer.reports.spreadsheet import as_xlsx

START = "Name,Staff number,Dept\nMei Chen,007,Pit\n"
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (501)\n    Points Possible,,,,,10\n"
    '"Okafor, Ada",88101,D-2041,aokafor,March,9\n'
)


@pytest.fixture
def enrolled(cli, write):
    def run(saved, *flags):
        ran = cli("roster", write("roster.csv", saved), *flags, "--json")
        assert ran.status == 0, ran.words
        return [(row["trainee"], row["id"]) for row in ran.json["rows"]]

    return run


@pytest.mark.parametrize(
    "row",
    [
        "Lee, Bob,202",
        "De la Cruz, Ana,202",
        "#N/A",
        "Li Wei,#REF!",
        "Totals,2",
        "Subtotal,2",
        "合计,2",
        "합계,2",
        "Printed by HR on 3 March",
        "Page 1 of 2",
        "Vacant,9",
        '"Lee, Bob, Pit",9',
    ],
)
def test_a_doubtful_row_waits_for_a_word_that_yes_is_not(row, cli, write, store, enrolled):
    ran = cli("roster", write("roster.csv", START + row), "--yes")
    assert (ran.status, "Doubtful." in ran.out, store.rows("SELECT * FROM trainees")) == (2, True, [])
    assert ("Row 3: " in ran.err, "--take 3" in ran.err, "--skip 3" in ran.err) == (True, True, True)
    assert enrolled(START + row, "--skip", "3") == [("Mei Chen", "007")]
    assert len(enrolled(START + row, "--take", "3")) == 2


def test_a_canvas_gradebook_asks_which_number(cli, write, enrolled):
    ran = cli("roster", write("roster.csv", CANVAS))
    assert (ran.status, "--column C=staff" in ran.err) == (2, True)
    for choice in ("sis user id=staff", "C=staff", "ID=none"):
        assert enrolled(CANVAS, "--column", choice) == [("Ada Okafor", "D-2041")]


def test_the_preview_lists_all_that_was_passed_over(cli, write):
    rows = [["March"], ["Name", "ID", "Dept"], ["Mei Chen", 7, "Pit"], ["Li Wei", 8], ["Total", 2]]
    path = write("roster.xlsx", hiding(workbook([["Notes"]], rows), 4))
    words = cli("roster", path, "--preview").words
    for shown in (
        'Read from the sheet "Sheet 2". Other sheets were passed over: "Sheet 1". The header is row 2.',
        "C Dept Pit passed over",
        "1 March Passed over. It is above the header.",
        "4 Li Wei | 8 Passed over. It is hidden or filtered out in Excel.",
        "5 Total | 2 Passed over.",
    ):
        assert shown in words
    read = cli("roster", path, "--take", "4", "--json").json["read"]
    assert [row["state"] for row in read["rows"]] == ["passed-over", "taken", "taken", "passed-over"]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("mac-roman", "José Peña"), ("cp850", "José Peña"), ("cp1250", "Łukasz Dvořák"), ("cp1252", "Seán O’Brien")],
)
def test_the_encoding_is_named_and_another_can_be_chosen(encoding, name, cli, write, enrolled):
    saved = f"Name,ID\n{name},1\nLi Wei,2\n".encode(encoding)
    ran = cli("roster", write("roster.csv", saved), "--preview")
    assert "Read as " in ran.out
    assert f"{name} (1): new" in ran.out or "--encoding" in ran.err, "it is read rightly, or doubted"
    assert enrolled(saved, "--encoding", encoding)[0] == (name, "1")


def test_text_that_is_not_in_the_chosen_encoding_is_refused(cli, write):
    ran = cli("roster", write("roster.csv", "Name\nJosé".encode("cp1252")), "--encoding", "utf8")
    assert (ran.status, "not all in UTF-8" in ran.err, "--encoding" in ran.err) == (2, True, True)


def test_the_sheet_the_header_and_the_columns_can_be_chosen(enrolled):
    assert enrolled(workbook([["Name"], ["Mei"]], [["Name"], ["Li"]]), "--sheet", "Sheet 2") == [("Li", "")]
    assert enrolled("Ana Lima;5", "--header", "0", "--column", "A=name", "--column", "b=staff") == [("Ana Lima", "5")]
    assert enrolled("März\nMitarbeiter\nJan Roth\n", "--column", "Mitarbeiter=name") == [("Jan Roth", "")]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--encoding", "rot13"], '"rot13" is not one of utf-8'),
        (["--column", "Dept"], "--column takes"),
        (["--column", "Dpt=none"], 'Did you mean "Dept"?'),
        (["--column", "Dept=team"], '"team" is not one of name'),
        (["--column", "B=staff", "--column", "C=staff"], "Only one column"),
        (["--column", "Name=none"], "Choose the column of names"),
        (["--header", "9"], "Row 9 is empty"),
        (["--sheet", "March"], "has no sheets"),
        (["--skip", "9"], "Row 9 is empty"),
        (["--skip", "3-2"], "row numbers such as"),
        (["--take", "2", "--skip", "2"], "both taken and left out"),
        (["--take", "3"], "Row 3: The name is missing"),
    ],
)
def test_a_choice_that_does_not_fit_is_refused(flags, cause, cli, write):
    ran = cli("roster", write("roster.csv", START + ",8,Pit"), *flags)
    assert (ran.status, cause in ran.words) == (2, True), ran.words


def test_a_cell_cannot_steer_the_terminal(cli, write):
    assert "\x1b[2J" not in cli("roster", write("roster.csv", "\x1b[2J\nName,\x1b[2J\nMei,\x1b[2J\n")).out


def test_a_workbook_opens_whatever_a_name_holds():
    assert records_of(as_xlsx([["Name"], ["Mei\ufffe\uffff"]])) == [{"Name": "Mei??"}]
