"""Rosters, as HR saves them."""

import zipfile
from datetime import date
from io import BytesIO

import pytest

from tests.support import program
from tests.support.records import examined, person, practised
from tests.support.workbooks import as_strict, edited, hiding, workbook
from trainer.app.people.roster_files import read_roster
from trainer.files.sheets import Choices
from trainer.records.school import trainees

CLASS = [("Mei Chen", "007"), ("José Peña", "1043")]
CLEAN = "Name,Staff number\nMei Chen,007\nJosé Peña,1043\n"


def listed(data):
    roster = read_roster(data if isinstance(data, bytes) else data.encode(), Choices())
    assert roster.sheet.problems == []
    return [(entry.called.name, entry.called.staff) for entry in roster.entries]


def on_record(store):
    return list(map(str, trainees.everyone(store)))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", "|").replace("\n", "\r").encode("utf-8-sig"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Trainees\nMarch intake, printed 3 March\n\n" + CLEAN + ",\n\nTotal: 2\n",
        "Name,Staff number\nMei Chen,007\n\nName,Staff number\nJosé Peña,1043",
        'EMPLOYEE_ID , "Employee Name" \n="007", "Chen, Mei"\n\'1043, "Peña, José"\n'.replace('" \n', '"\n'),
        "No.,Surname,Given name,Emp #,Manager name,Phone number\n1,Chen,Mei,007,Ana,5\n2,Peña,José,1043,Ana,6\n",
        "Name;Last name;Badge\n Mei ;Chen;007\nJosé;Peña;1043\n",
        "Nombre;Apellidos;N.º de empleado\nMei;Chen;007\nJosé;Peña;1043\n",
        "Full name,First name,Last name,ID\nMei Chen,M,C,007\nJosé Peña,J,P,1043\n",
        workbook([["March"], [], [None, "Name", "Staff no."], [None, "Mei Chen", "007"], [None, "José Peña", 1043]]),
        workbook(
            [["Notes"]], [["Name", "ID", "Hired"], ["Mei Chen", (7, "000"), date(2026, 1, 1)], ["José Peña", 1043.0]]
        ),
        as_strict(workbook([["Name", "ID"], ["Mei Chen", (7, "000")], ["José Peña", 1043]])),
        workbook([["Name", "ID"], ["Mei_x000D_\nChen", "007"], ["José Peña_x000D_", 1043]]),
        hiding(workbook([["Name", "ID"], ["Mei Chen", "007"], ["A Leaver", 5], ["José Peña", 1043]]), 3),
        edited(workbook([["Name", "ID"], ["Mei Chen", "007"], ["José Peña", "=1042+1"]]), ("<v />", "<v>1043</v>")),
        CLEAN.replace(",", ", "),
        CLEAN + "Total employees,2\n",
    ],
    ids=range(20),
)
def test_a_roster_reads_the_same_however_it_was_saved(saved):
    assert listed(saved) == CLASS


def test_a_column_that_counts_rows_is_no_staff_number():
    assert listed("#,Name\n1,Mei Chen\n2,Li Wei\n") == [("Mei Chen", ""), ("Li Wei", "")]


def test_names_keep_their_own_order():
    assert listed("姓,名,工号\n陈,美,7\n") == [("陈美", "7")]
    assert listed('Name\n"Tom Hale, Jr."\n') == [("Tom Hale, Jr.", "")]


@pytest.mark.parametrize(
    "header",
    [
        "Número de empleado,Nombre,Apellido paterno,Apellido materno",
        "numeroEmpleado,nombre,apellidoPaterno,apellidoMaterno",
        "ID,Nombre(s),Primer apellido,Segundo apellido",
    ],
)
def test_two_last_names_are_both_kept(header):
    assert listed(f"{header}\n301,Lucía,Ferrer,Olmos\n") == [("Lucía Ferrer Olmos", "301")]


def test_a_heading_that_only_ends_like_a_number_is_no_staff_number():
    assert listed("nombre,apellidoPaterno,Turno\nLucía,Ferrer,Noche\n") == [("Lucía Ferrer", "")]


@pytest.mark.parametrize(
    "saved",
    [
        'Name\n"Abad, Noel, Jr."',
        'Name\n"Abad, Noel Jr."',
        'Name\n"Abad Jr., Noel"',
        'Name\n"Abad, Jr., Noel"',
        "Last name,First name\nAbad,Noel Jr.",
    ],
)
def test_a_suffix_ends_a_name(saved):
    assert listed(saved) == [("Noel Abad Jr.", "")]


@pytest.mark.parametrize("name", ["Count Basie", "Sum Wai Ling", "Jimmy Page", "Totaro Ii", "Madonna", "合田 計"])
def test_a_name_that_starts_like_a_total_is_enrolled(name):
    assert listed(f"Name,ID\n{name},1044\n") == [(name, "1044")]


@pytest.mark.parametrize(
    ("pattern", "shown"),
    [(r"00\-0000", "01-2041"), ('"D-"000000', "D-012041"), ('"E10-"0', "E10-12041"), ("000-00-0000", "000-01-2041")],
)
def test_a_staff_number_is_as_excel_shows_it(pattern, shown):
    assert listed(workbook([["Name", "ID"], ["Mei Chen", (12041, pattern)]])) == [("Mei Chen", shown)]


def bomb():
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/sharedStrings.xml", bytes(21 * 2**20))
    return data.getvalue()


REFUSED = {
    "No header row": "Mei Chen,007\n",
    "nobody under the header": "Name,ID\n",
    "Row 3: The name is missing": "Name,ID\nMei Chen,007\n,1043\n",
    "Row 2: It has more cells": "Name,ID\nChen, Mei,007\n",
    "Row 2: a quotation mark": 'Name,ID\n"Mei Chen,007\nLi Wei,8\n',
    "Row 3: Staff number 7 is also in row 2": "Name,ID\nMei Chen,7\nLi Wei,7\n",
    "Row 3: Mei Chen is also in row 2": "Name,ID\nMei Chen,\nmei chen,\n",
    "Row 2: Mei Chen is also in row 3": "Name,ID\nMei Chen,\nMei Chen,7\n",
    'Row 2: Excel has changed a cell to "1.23E+11"': "Name,ID\nMei Chen,1.23E+11\n",
    'Row 2: "007" is not a name': "Name,ID\n007,Mei Chen\n",
    "Row 2: Excel has changed": workbook([["Name", "ID"], ["Mei Chen", (date(2026, 3, 1), "d-mmm")]]),
    '"Staff ID" and "Employee no" could mean the same': "Name,Staff ID,Employee no\nMei Chen,1,2\n",
    'Is "SAP code" the staff number?': "Name,SAP code\nMei Chen,7\n",
    "Sheet 1 and Sheet 2 each hold": workbook([["Name"], ["Mei"]], [["Name"], ["Li"]]),
    "old or password-protected": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "It is damaged": workbook([["Name"], ["Mei"]])[:900],
    "too many cells": edited(
        workbook([["Name"], ["Mei"]]), ("</sheetData>", f"<row>{'<c/>' * 4_900_000}</row></sheetData>")
    ),
    "No header row was found": "\n" * 2**21,
    'Row 2: The formula "=A1" has no saved result': workbook([["Name", "ID"], ["Mei Chen", "=A1"]]),
    "If a formula gives it": workbook([["Name", "ID"], ["=A1", 7]]),
    'Row 2: "#N/A" is an error': workbook([["Name", "ID"], ["Mei Chen", "#N/A"]]),
    "larger than 2 MB": "Name\n" + "x" * 2**21,
    "more than 10,000 rows": "Name\n" + "Mei\n" * 10_001,
    "holds more than 20 MB": bomb(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_roster_is_refused_whole_and_by_its_cause(cause, cli, write, store):
    ran = cli("roster", write("roster.csv", REFUSED[cause]), "--class", "March")
    assert (ran.status, cause in ran.words, "Nobody was enrolled" in ran.words) == (2, True, True), ran.words
    assert (on_record(store), store.rows("SELECT * FROM classes")) == ([], [])


def test_enrolling_again_changes_nothing_and_the_class_lists_who_never_started(cli, write, store):
    practised(store, person("Mei Chen", "007"))
    practised(store, person("Li Wei"))
    path = write("roster.csv", CLEAN)
    assert "José Peña (1043): new" in cli("roster", path, "--class", "March", "--preview").out
    assert on_record(store) == ["Li Wei", "Mei Chen (007)"]
    first = cli("roster", path, "--class", "March", "--json").json
    before = store.path.read_bytes()
    again = cli("roster", path, "--class", "march", "--json").json
    assert (first["added"], first["joined"], again["unchanged"], store.path.read_bytes()) == (1, 1, 2, before)
    report = cli("class", "--class", "March", "--json").json["trainees"]
    assert [(each["trainee"], each["asked"] > 0) for each in report] == [("José Peña", False), ("Mei Chen", True)]
    assert "Not started José Peña (1043)" in cli("class", "--class", "March").words


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Li Wei,007", "Staff number 007 belongs to Mei Chen, not Li Wei"),
        ("Mei Chen,7", "dropped the zeros"),
        ("Tom Hale,", "could be Tom Hale (1) or Tom Hale (2)"),
        ("Sam Ruiz,9", "Sam Ruiz is on record without a staff number"),
    ],
)
def test_a_row_that_does_not_fit_the_records_is_named(row, cause, cli, write, store):
    for each in (person("Mei Chen", "007"), person("Tom Hale", "1"), person("Tom Hale", "2"), person("Sam Ruiz")):
        practised(store, each)
    ran = cli("roster", write("roster.csv", f"Name,ID\nAna Lima,5\n{row}\n"))
    assert (ran.status, "Row 3: " in ran.err, cause in ran.words, len(on_record(store))) == (2, True, True, 4)


@pytest.mark.parametrize("has_passed", [False, True])
def test_someone_in_the_class_gets_their_number_unless_a_pass_would_move(has_passed, cli, write, store):
    (examined if has_passed else practised)(store, trainee=person("Mei Chen"))
    cli("roster", write("names.csv", "Name\nMei Chen\n"), "--class", "March")
    ran = cli("roster", write("roster.csv", "Name,ID\nMei Chen,007\n"), "--class", "March")
    assert (ran.status, on_record(store)) == ((2, ["Mei Chen"]) if has_passed else (0, ["Mei Chen (007)"]))


@pytest.mark.parametrize(("typed", "enrolled"), [("no", 0), ("yes", 2)])
def test_someone_at_a_terminal_sees_the_preview_and_is_asked(typed, enrolled, write, store):
    terminal = program.Terminal("roster", write("roster.csv", CLEAN))
    assert "Mei Chen (007): new" in terminal.wait("Enrol them?")
    terminal.child.sendline(typed)
    terminal.end()
    assert len(on_record(store)) == enrolled
