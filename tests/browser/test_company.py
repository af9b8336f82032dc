"""Single sign-on, backups and an auditor, in a browser; and the console's pages in every language."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENSHOTS
from tests.browser.test_school import TOO_WIDE, Manager, as_file
from tests.support.browser import DESKTOP, PHONE
from tests.support.catalogues import TRANSLATED


def set_up(device, server, name="Ana Silva", *role):
    manager = Manager(page := device(DESKTOP))
    page.goto(f"/join/{server.invite('--instructor', name, *role)}")
    if not role:
        page.get_by_label("The school's name").fill("Riverside Dealer School")
    page.get_by_label("A new password").fill("correct horse")
    manager.press("Set up")
    return manager


def enrol(page):
    """Give the addresses of a new class and of its one trainee."""
    march = page.request.post("/console/classes", form={"name": "March"}).url.removesuffix("/enrol")
    page.request.post(f"{march}/trainees", form={"name": "Mei Chen", "staff": "007"})
    page.goto(march)
    return march, page.get_by_role("link", name="Mei Chen").first.get_attribute("href")


def sign_in_at_the_provider(page, subject):
    page.get_by_role("link", name="Sign in with Riverside ID").click()
    page.get_by_label("User").fill(subject)
    page.get_by_role("button", name="Go").click()


def test_a_company_sets_up_single_sign_on_a_token_and_an_auditor(device, server, provider):
    ana = set_up(device, server)
    enrol(page := ana.page)
    ana.go("School", "Other systems")
    for name, value in provider.form_for(page.locator("pre").first.text_content()).items():
        page.locator(f'[name="{name}"]').fill(value)
    ana.press("Check it and save")
    page.get_by_label("The program's name").fill("Learning system")
    ana.press("Make its token")
    ana.sees("Copy this token now", "systems")

    provider.employ("mei", employee_number="007")
    provider.employ("zed", employee_number="99")
    for subject, greeting in (("zed", "is not on this school's roster"), ("mei", "Mei Chen")):
        phone = Manager(device())
        phone.page.goto("/")
        sign_in_at_the_provider(phone.page, subject)
        phone.sees(greeting, f"sign-on-{subject}")
        ana.faults += phone.faults

    auditor = set_up(device, server, "Reg Ulator", "--auditor")
    auditor.sees("You can read the records, and change nothing.", "auditor")
    ana.go("Instructors")
    ana.sees("Reg Ulator", "roles")
    assert ana.faults + auditor.faults == []


def test_a_backup_is_saved_and_restored_with_buttons(device, server):
    ana = set_up(device, server)
    enrol(ana.page)
    ana.go("School", "Backups")
    ana.press("Use this folder, and back up now")
    ana.sees("The last backup:", "backups")
    backup = ana.save("Save a backup")

    server.reset()
    owner = set_up(device, server, "Someone")
    owner.go("Restore a backup")
    owner.page.get_by_label("The backup", exact=True).set_input_files(as_file("school.zip", backup[:-1]))
    owner.press("Restore")
    owner.sees("damaged, cut short, or not a backup", "restore")
    owner.page.get_by_label("The backup", exact=True).set_input_files(as_file("school.zip", backup))
    owner.press("Restore")
    owner.page.get_by_label("Your name").fill("Ana Silva")
    owner.page.get_by_label("Password").fill("correct horse")
    owner.press("Sign in")
    expect(owner.page.get_by_role("link", name="March")).to_be_visible()
    assert ana.faults + owner.faults == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_managers_pages_fit_a_phone_and_a_desktop_in_each_language(device, server, language):
    page = set_up(device, server).page
    march, mei = enrol(page)
    trainee = mei.rpartition("/")[2]
    page.goto(f"{march}/hours")
    today = page.locator('[name="day"]').input_value()
    page.request.post(f"{march}/assignments", form={"unit": "totals", "due": today, "trainee": trainee})
    page.request.post(f"{march}/hours", form={"day": today, "hours": "2", "topic": "Chips", "trainee": trainee})
    test = {"checklist": "table-test", "result": "failed", "assessor": "Bo Li", "job-title": "Pit manager"}
    page.request.post(f"{mei}/table-test", form=test)
    page.request.post("/language", form={"language": language, "back": "/console"})
    too_wide = []
    for path in (
        *(f"{march}/{each}" for each in ("assignments", "hours", "settings")),
        *(f"{mei}/{each}" for each in ("table-test", "file")),
        *(f"/console/{each}" for each in ("owed", "table-tests", "make/table", "make/course", "teach")),
        *(f"/console/{each}" for each in ("backups", "systems", "instructors")),
    ):
        assert (page.goto(path).status, page.locator("html").get_attribute("lang")) == (200, language)
        for size, kind in (("phone", PHONE), ("desktop", DESKTOP)):
            page.set_viewport_size(kind["viewport"])
            page.screenshot(path=SCREENSHOTS / f"{language}-{path.rpartition('/')[2]}-{size}.png", full_page=True)
            too_wide += [(path, size)] * page.evaluate(TOO_WIDE)
    assert too_wide == []


def test_an_assignment_goes_to_a_few_of_many_and_is_withdrawn_after_a_question(device, server):
    ana = set_up(device, server)
    march, _mei = enrol(page := ana.page)
    page.request.post(f"{march}/trainees", form={"name": "Bo Li", "staff": "8"})
    ana.go("Assignments")
    page.get_by_role("button", name="Tick all or none").click()
    page.get_by_label("Bo Li").check()
    page.get_by_label("Due", exact=True).fill(f"{datetime.now(UTC).year + 1}-06-01")
    ana.press("Assign it")
    ana.sees("0/1", "assigned")
    ana.press("Withdraw")
    ana.sees("Trainees who have it: 1.", "withdrawing")
    ana.press("Withdraw")
    expect(page.get_by_role("button", name="Withdraw")).to_have_count(0)
    assert ana.faults == []
