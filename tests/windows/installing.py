"""The installer and its shortcut, as a school's owner uses them. `tests/windows/run` runs this."""

import re
import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest
import requests

from tests.support import oracle
from tests.support.server import Client
from tests.support.website import PASSWORD
from tests.windows.wine import PROGRAM, RECORDS, SHORTCUT, install, wine

PORT = 8642
SCHOOL = f"http://127.0.0.1:{PORT}"
BROWSER = "import sys; open(sys.argv[1], 'a').write(sys.argv[2] + chr(10))"


def eventually(holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.2)


@pytest.fixture
def click(monkeypatch, write):
    """Click the shortcut, and give the address that it opens. The school listens on loopback alone."""
    opened, browser = write("opened.txt", ""), write("browser.py", BROWSER)
    monkeypatch.delenv("BACCARAT_TRAINER_DATA")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("BROWSER", f"'Z:{PROGRAM}/pythonw.exe' 'Z:{browser}' 'Z:{opened}' %s")

    def clicked():
        opened.write_text("")
        assert wine("start", "/unix", SHORTCUT, "--host", "127.0.0.1") == 0
        eventually(opened.read_text)
        return opened.read_text().strip()

    return clicked


def stop(console):
    assert "has stopped" in console.post(f"{SCHOOL}/console/stop", data={"confirmed": "yes"}).text
    eventually(lambda: not list(RECORDS.glob("locks/server-*")))
    time.sleep(3)  # for its processes to end


def test_from_installing_to_a_signed_certificate_a_backup_an_upgrade_and_uninstalling(click, cli):
    shutil.rmtree(RECORDS, ignore_errors=True)
    assert install() == 0
    licences = (PROGRAM / "licences.txt").read_text(errors="replace")
    assert [name for name in ("python 3.11", "openssl", "granian", "Authlib", "NSIS") if name not in licences] == []

    with requests.Session() as ana, closing(Client(PORT)) as phone:
        form = {"name": "Ana Silva", "school": "Riverside", "password": PASSWORD}
        front = ana.post(ana.get(click()).url, data=form).text
        assert ("Trainees scan this to join" in front, "<svg" in front.partition("join-code")[2]) == (True, True)
        assert click() == f"{SCHOOL}/console"

        march = ana.post(f"{SCHOOL}/console/classes", data={"name": "March"}).url.removesuffix("/enrol")
        phone.join(re.search("<code>(.*?)</code>", ana.post(f"{march}/code").text)[1], "李明")
        trainee = re.search(r"/console/trainees/(\w+)", ana.get(march).text)[1]
        ana.post(f"{march}/sittings/new", data={"exam": "certification", "present": trainee})
        reply = phone.ok("/api/drills", {"mode": "exam", "plan": "certification"})
        while (last := reply["events"][-1])["event"] == "question":
            reply = phone.ok(
                f"/api/drills/{reply['drill']}/answers", {"seq": last["seq"], "typed": oracle.answer(last)}
            )
        Path("certificate.html").write_bytes(ana.get(f"{SCHOOL}/console/papers/{reply['drill']}/certificate").content)
        Path("key.jwk").write_bytes(ana.get(f"{SCHOOL}/console/school/key.jwk").content)
        Path("school.zip").write_bytes(ana.post(f"{SCHOOL}/console/backups/save").content)
        assert cli("verify", "certificate.html", "--key", "key.jwk", "--data", "none").status == 0
        assert "1 trainee" in cli("restore", "school.zip", "--data", "elsewhere").words

        assert install() != 0, "it must not be replaced while it runs"
        stop(ana)
        assert list(RECORDS.glob("backups/*.backup"))
        (PROGRAM / "Lib" / "of-the-old-version.py").touch()
        assert (install(), (PROGRAM / "Lib" / "of-the-old-version.py").exists()) == (0, False)
        assert click() == f"{SCHOOL}/console"
        assert "李明" in ana.get(march).text
        stop(ana)

    assert wine(PROGRAM / "uninstall.exe", "/S") == 0
    eventually(lambda: not (PROGRAM.exists() or SHORTCUT.exists()))
    assert cli("progress", "--json", "--data", RECORDS).json["certified"]
