"""Whose choice of language counts, and changing it in the middle of a lesson."""

import re
import sys
from contextlib import closing

import pytest

from tests.support import oracle, program
from tests.support.intake import Intake
from tests.support.website import Website, answer, start, text_of

F2 = "\x1bOQ"
HANGUL, HAN = re.compile("[가-힣]{2}"), re.compile("[一-鿿]{2}")


@pytest.fixture
def website(store, data):
    with closing(Website(data)) as site:
        yield site


def language_of(client, path="/", wants=""):
    return re.search('<html lang="(.*?)"', client.get(path, headers={"Accept-Language": wants}).text)[1]


def choose(client, code, back="/"):
    return client.post("/language", data={"language": code, "back": back})


def test_the_browser_follows_the_persons_choice_and_then_its_own_language(website):
    stranger, mei = website.stranger(), website.browser()
    wanted = ["fr, zh-HK;q=0.8, en;q=0.5", "es;q=0, ko;q=0.1", "de", ""]
    assert [language_of(stranger, "/welcome", each) for each in wanted] == ["zh-Hant", "ko", "en", "en"]
    choose(stranger, "es")
    assert language_of(stranger, "/welcome", "ko") == "es"
    mei.post("/password", data={"new": "correct horse"})
    choose(mei, "zh-Hans")
    stranger.post("/sign-in", data={"who": "Mei", "password": "correct horse"})
    assert [language_of(each, "/", "ko") for each in (mei, stranger)] == ["zh-Hans", "zh-Hans"]
    mei.post("/sign-out")
    assert language_of(mei, "/welcome", "ko") == "ko"


@pytest.mark.parametrize("back", ["//example.com", "https://example.com", "/\\example.com", "/\t/example.com"])
def test_the_menu_leads_back_only_to_our_own_pages(website, back):
    assert choose(website.stranger(), "ko", back).location == "/"
    assert choose(website.stranger(), "xx").status_code == 400


def test_a_program_gets_english(website):
    client = website.program()
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "ko"
    assert start(client)["events"][-1]["prompt"] == "What is Player's total?"


def test_a_page_that_is_being_read_and_a_miss_are_told_again_in_the_new_language(website):
    mei = website.browser()
    started = start(mei, plan="banker-three")
    address = f"/api/drills/{started['drill']}"
    choose(mei, "ko")
    taught = mei.get(address).json
    assert HANGUL.search(taught["unread"][0]["text"])
    assert taught["events"][0]["banker"] == started["events"][-1]["banker"]
    missed = answer(mei, taught, oracle.wrong)["events"][0]
    choose(mei, "zh-Hans")
    (again,) = mei.get(address).json["unread"]
    assert (again["expected"], again["call"]) == (missed["expected"], missed["call"])
    assert again["call"] in ("Card for Banker", "Banker stands")
    assert (bool(HAN.search(again["why"])), "庄" in again["meaning"], "뱅커" in missed["meaning"]) == (True, True, True)


def test_a_paper_sat_in_korean_is_read_in_english_and_its_certificate_is_in_korean(website):
    intake = Intake(website)
    intake.open("Mei")
    choose(intake.phones["Mei"], "ko")
    attempt = intake.sit("Mei")
    paper = text_of(intake.ana.get(f"/console/papers/{attempt}"))
    assert ("Who wins?" in paper, HANGUL.search(paper)) == (True, None)
    page = intake.phones["Mei"].get(f"/certificates/{attempt}").text
    assert ('<html lang="ko">' in page, "application/jose" in page, bool(re.search(r"\d{4}년 \d+월", page))) == (
        True,
        True,
        True,
    )
    choose(intake.ana, "es", "/console")
    assert language_of(intake.ana, "/console") == "es"
    assert intake.audit()[0]["Result"] == "passed"


def test_the_terminal_follows_the_flag_then_the_choice_then_the_locale(website, cli, monkeypatch):
    mei = website.browser()
    monkeypatch.setenv("LC_ALL", "zh_TW.UTF-8")
    assert "莊家" in cli("progress").out
    choose(mei, "ko")
    assert ("뱅커" in cli("progress").out, "Banca" in cli("progress", "--lang", "es").out) == (True, True)
    assert (cli("rules", "--json").json["title"], cli("class").out.isascii() or "Trainee" in cli("class").out) == (
        "Standard",
        True,
    )
    assert "expected one of en, zh-Hans" in program.run("rules", "--lang", "fr").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_f2_changes_the_language_at_the_table_and_the_choice_is_kept(cli):
    terminal = program.Terminal("practice", "--trainee", "Mei", "--seed", 1)
    terminal.wait("What is Player's total?")
    right = terminal.right_keys()
    terminal.press(F2, "한")
    terminal.press("5", "Punto")
    terminal.press(right, "✓")
    terminal.child.sendintr()
    terminal.end()
    assert (cli("progress", "--json").json["correct"], "Banca" in cli("progress").out) == (1, True)
