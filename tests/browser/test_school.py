"""A whole intake, run from the console."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.conftest import SCREENSHOTS
from tests.support.browser import DESKTOP, PHONE, AtTable, serious_faults
from tests.support.workbooks import records_of, workbook
from trainer.reports.signing import read_statement

ROSTER = workbook(
    [
        ["March intake"],
        [],
        ["Employee no.", "First name", "Last name"],
        [(7, "000"), "Mei", "Chen"],
        [1043, "José", "Peña"],
        [1044, "Li", "Wei"],
    ]
)
QUIZ = "question,answer,wrong 1,wrong 2,why\nWhat does a king count?,0,1,10,Picture cards count zero.\n"
FINAL = """
title: Riverside final
rules: standard
certificate: yes
valid-for: 1 year
time-limit: 10m
sections:
  - {title: Winners, ask: [winner], hands: 4, pass: 75%}
  - {title: House quiz, quiz: quiz.csv}
"""
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def as_file(name, data):
    return {
        "name": name,
        "mimeType": "application/octet-stream",
        "buffer": data if isinstance(data, bytes) else data.encode(),
    }


class Manager:
    def __init__(self, page):
        self.page, self.faults = page, []

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).first.click()

    def go(self, *links):
        for name in links:
            self.press(name, "link")

    def save(self, name, role="button"):
        with self.page.expect_download() as download:
            self.press(name, role)
        return Path(download.value.path()).read_bytes()

    def sees(self, text, screen):
        """Each screen is kept at both sizes. It must fit the width, and pass axe."""
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        self.faults += [(screen, fault) for fault in serious_faults(self.page)]
        for size, device in (("phone", PHONE), ("desktop", DESKTOP)):
            self.page.set_viewport_size(device["viewport"])
            self.page.screenshot(path=SCREENSHOTS / f"console-{screen}-{size}.png", full_page=True)
            if self.page.evaluate(TOO_WIDE):
                self.faults.append((screen, size))


def sit(phone, code, passes):
    phone.goto(f"/join/{code}")
    phone.get_by_role("button", name="Sign in").tap()
    phone.get_by_role("link", name="Go to the exam").tap()
    expect(phone.get_by_text("Examiner: Ana Silva.")).to_be_visible()
    phone.get_by_role("button", name="Start the clock").tap()
    table = AtTable(phone)
    table.play(misses=lambda question: not passes, most=4)
    table.give(table.question(), "0" if passes else "10")
    assert table.wait() == "result"


def test_from_an_empty_store_to_the_audit_sheet_and_a_verified_certificate(device, server):
    ana = Manager(page := device(DESKTOP))
    page.goto(f"/join/{server.invite('--instructor', 'Ana Silva')}")
    ana.sees("Set up your account", "set-up")
    page.get_by_label("The school's name").fill("Riverside Dealer School")
    page.get_by_label("A new password").fill("correct horse")
    ana.press("Set up")

    ana.go("Material")
    page.get_by_label("The files").set_input_files([as_file("final.yaml", FINAL), as_file("quiz.csv", QUIZ)])
    ana.press("Check and upload")
    ana.sees("A pass earns a certificate", "material")
    ana.go("Exam limits")
    ana.sees("Only in a sitting", "limits")

    ana.go("Classes")
    page.get_by_label("Name of the class").fill("March")
    ana.sees("You have no class yet.", "classes")
    ana.press("Make the class")
    page.get_by_label("The roster").set_input_files(as_file("march.xlsx", ROSTER))
    ana.press("Preview")
    ana.sees("3 × new", "preview")
    ana.press("Enrol them")
    ana.sees("3 trainees are enrolled.", "enrol")
    ana.press("Make the sheet of codes")
    ana.sees("Mei Chen (007)", "codes")
    jose, _, mei = page.locator("code").all_text_contents()

    ana.go("Back", "Sittings")
    page.get_by_label("Exam").select_option(label="Riverside final")
    ana.press("Next: who is here")
    page.get_by_label("Extra time for José").fill("25")
    ana.sees("Who is here", "new-sitting")
    ana.press("Open the sitting")
    sit(device(), mei, passes=True)
    sit(device(), jose, passes=False)
    expect(page.get_by_role("row", name="José")).to_contain_text("failed")
    ana.sees("Signed certificate", "sitting")
    ana.press("Close the sitting")
    expect(page.get_by_role("row", name="Li Wei")).to_contain_text("absent")
    certificate = ana.save("Signed certificate", "link")

    ana.go("Overview")
    ana.sees("Did not pass “Riverside final”", "class")
    ana.go("José Peña (1043)")
    ana.sees("examiner Ana Silva", "trainee")
    ana.go("Riverside final")
    ana.sees("Picture cards count zero.", "paper")
    ana.go("José Peña (1043)", "Manage")
    ana.sees("On record twice?", "manage")
    ana.press("Delete")
    ana.sees("This cannot be undone.", "confirm")

    ana.go("Audit")
    ana.sees("2 attempts", "audit")
    columns = ("Staff number", "Result", "Per cent", "Extra time", "Examiner", "Signed")
    assert [[row[name] for name in columns] for row in records_of(ana.save("Save for Excel"))] == [
        ["007", "passed", 100, "0%", "Ana Silva", "yes"],
        ["1043", "failed", 0, "25%", "Ana Silva", "no"],
    ]
    ana.go("Changes")
    ana.sees("Signed the certificate of Mei Chen", "changes")

    ana.go("School")
    for sent, verdict in ((certificate.replace(b"Mei Chen", b"Li Wei"), "Not verified"), (certificate, "✓ Verified")):
        page.get_by_label("The certificate").set_input_files(as_file("certificate.html", sent))
        ana.press("Verify")
        ana.sees(verdict, "school")
    expect(page.get_by_text("signed by your key, for Riverside Dealer School")).to_be_visible()
    ana.go("Instructors")
    ana.sees("Invite an instructor", "instructors")
    ana.press("Sign out")
    ana.sees("For instructors", "sign-in")
    page.goto(f"/check/{read_statement(certificate.decode()).statement.jti}")
    expect(page.get_by_role("heading", name="Valid")).to_be_visible()
    ana.sees("Valid", "check")
    assert ana.faults == []
