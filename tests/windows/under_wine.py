"""The commands of the installed product, on its Windows Python. `tests/windows/run` runs these."""

import json
import subprocess
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support import oracle, program
from tests.support.server import Client, Server
from tests.windows.wine import PROGRAM, install

PYTHON = ["wine", str(PROGRAM / "python.exe"), "-I"]
TRAINER = [*PYTHON, "-m", "trainer"]


@pytest.fixture(scope="module", autouse=True)
def installed():
    assert install() == 0


@pytest.fixture(autouse=True)
def on_windows(monkeypatch):
    monkeypatch.setattr(program, "COMMAND", TRAINER)
    monkeypatch.setenv("BACCARAT_TRAINER_DATA", "data")
    monkeypatch.setenv("LANG", "C.UTF-8")


def run(*arguments):
    ran = subprocess.run([*TRAINER, *map(str, arguments)], input=b"", capture_output=True, timeout=120, check=False)
    return ran.returncode, (ran.stdout + ran.stderr).decode("cp1252")


def reported(*arguments):
    status, said = run(*arguments, "--json")
    assert status == 0, said
    return json.loads(said)


def drilled(*arguments):
    drill = program.Piped(*arguments)
    summary = drill.answer()
    assert drill.finish() == 0, drill.errors
    return summary


def test_it_is_windows_and_the_installed_copy():
    asked = "import sys, trainer; print(sys.platform, 'site-packages' in trainer.__file__)"
    assert subprocess.run([*PYTHON, "-c", asked], input=b"", capture_output=True, check=True).stdout.split() == [
        b"win32",
        b"True",
    ]


def test_a_drill_an_exam_a_certificate_reports_export_and_import():
    assert drilled("practice", "winner", "--trainee", "김민준", "--id", "007")["passed"]
    assert drilled("exam", "certification", "--examiner", "Ana Silva")["certificate"]
    reported("certificate", "--html", "证书.html")
    assert reported("verify", "证书.html", "--against", "certification")["verified"]
    reported("class", "--html", "class.html", "--csv", "class.csv", "--xlsx", "class.xlsx")
    assert "김민준,007" in Path("class.csv").read_text(encoding="utf-8")
    reported("export", "all.jsonl", "--all")
    reported("import", "all.jsonl", "--data", "office")
    office = reported("progress", "--data", "office")
    assert (office["certified"], office["passed"]) == (True, reported("progress")["passed"])


def test_the_command_that_the_start_menu_puts_on_the_path():
    ran = subprocess.run(
        ["wine", "cmd", "/c", f"Z:{PROGRAM}/commands/baccarat-trainer.cmd".replace("/", "\\"), "--version"],
        input=b"",
        capture_output=True,
        check=True,
    )
    assert ran.stdout.startswith(b"baccarat-trainer ")


def test_a_name_typed_in_a_console_stays_whole():
    console = program.Terminal("--plain", command=TRAINER)
    console.wait("What is your name?")
    console.press("李明\r", "staff number")
    console.press("\r", "Type your choice")
    console.press("3\r", "total")
    console.press("stop\r", "Start the course")
    console.child.send("q\r")
    console.end()
    assert reported("progress")["trainee"] == "李明"


def test_the_full_screen_takes_an_answer_and_goes_on():
    """Wine's console garbles colour codes, and passes on no lone Esc, so this says nothing of either."""
    console = program.Terminal("practice", "--trainee", "Mei", "--seed", 1, command=TRAINER)
    console.wait("What is Player's total?")
    console.press("1")  # Player has 3 and 7, so this is a miss, which waits for Space
    console.press(" ", "Bank")  # only the letters that differ are drawn, and Wine puts them on another row
    console.press("2")
    console.child.close(force=True)
    assert reported("progress")["asked"] == 2


def test_output_to_nul_and_patterns_and_the_home_folder(write):
    for name in "ab":
        drilled("practice", "--hands", 1, "--trainee", name, "--data", name)
        reported("export", f"{name}.jsonl", "--data", name)
        write(f"{name}.yaml", "decks: 6")
    to_nul = (
        "import subprocess, sys; sys.exit(subprocess.call([sys.executable, *sys.argv[1:]], stdout=open('NUL', 'w')))"
    )
    subprocess.run(
        [*PYTHON, "-c", to_nul, "-m", "trainer", "import", "a.jsonl", "b.jsonl"],
        input=b"",
        capture_output=True,
        check=True,
    )
    assert (len(reported("class")["trainees"]), len(reported("check", "*.yaml")["files"])) == (2, 2)
    reported("export", "~\\x.jsonl", "--all")
    assert reported("import", "~\\x.jsonl")["files"][0]["known"] == 2


def test_a_spreadsheet_that_is_open_elsewhere(write):
    write("k.csv", "old")
    holding = "file = open('k.csv'); print('open', flush=True); input()"
    with subprocess.Popen(
        [*PYTHON, "-c", holding], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as excel:
        assert excel.stdout.readline().strip() == b"open"
        status, said = run("class", "--html", "k.html", "--csv", "k.csv")
        excel.communicate(b"\n")
    assert (status, "close it there" in said, "k.html was written" in said, "Nothing was changed" in said) == (
        2,
        True,
        True,
        False,
    )


def test_a_closed_pipe_is_quiet():
    reader = """
import subprocess, sys
drill = subprocess.Popen([sys.executable, "-m", "trainer", "practice", "--json"], stdin=-1, stdout=-1, stderr=-1)
drill.stdout.readline()
drill.stdout.close()
drill.stdin.write(b"1\\n")
drill.stdin.close()
print(drill.stderr.read(), drill.wait())
"""
    assert subprocess.run([*PYTHON, "-c", reader], input=b"", capture_output=True, check=True).stdout.split() == [
        b"b''",
        b"130",
    ]


def test_serve():
    server = Server("data", stdin=subprocess.PIPE, stderr=subprocess.PIPE)  # under Wine, Python starts only on pipes
    try:
        assert b"New here?" in build_opener(ProxyHandler({})).open(server.url).read()
        with closing(Client(server.port).join(server.invite(), "李明")) as client:
            reply = client.ok("/api/drills", {"mode": "exam", "plan": "quick-check"})
            while (last := reply["events"][-1])["event"] == "question":
                reply = client.ok(
                    f"/api/drills/{reply['drill']}/answers", {"seq": last["seq"], "typed": oracle.answer(last)}
                )
    finally:
        server.process.kill()
        server.wait()
    assert (last["passed"], reported("progress")["passed"]) == (True, ["quick-check"])
