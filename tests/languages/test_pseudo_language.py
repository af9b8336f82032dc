"""In a made-up language with no Latin letters, any English word that is left has bypassed gettext."""

import ast
import getpass
import io
import json
import re
from functools import cache
from gettext import GNUTranslations
from html.parser import HTMLParser
from pathlib import Path
from random import Random

import pytest
from babel.messages import Catalog

from tests.support import catalogues, oracle, sitting
from tests.support.intake import FINAL, missing_payouts
from tests.support.records import examined, person, practised
from tests.support.tiers import sweep
from tests.support.website import Website, answer, every_page, finish, make_class, start, upload
from trainer.app.play import events, views
from trainer.base import language
from trainer.display.endings import end_lines, no_lesson, opening_lines
from trainer.display.text import words
from trainer.questions import kinds
from trainer.terminal.table import TableView
from trainer.terminal.view import ENTER

PSEUDO = "ru"  # so that dates have no Latin letters either
_LETTERS = {base + step: cyrillic + step for base, cyrillic in ((97, 0x430), (65, 0x410)) for step in range(26)}
TABLES = ["standard", "macau", "punto-banco", "big-table", "side-bets"]


def disguised(text):
    return re.sub(r"(\{[^{}]*\})|[^{}]+", lambda part: part[1] or part[0].translate(_LETTERS), text)


@cache
def pseudo_catalogue():
    made = Catalog(fuzzy=False)
    for each in filter(lambda each: each.id, catalogues.template()):
        made.add(
            each.id, tuple(map(disguised, each.id)) if each.pluralizable else disguised(each.id), context=each.context
        )
    return GNUTranslations(io.BytesIO(catalogues.compiled(made)))


@pytest.fixture(autouse=True)
def pseudo_language(monkeypatch):
    real = language.catalogue_for
    monkeypatch.setitem(language.LANGUAGES, PSEUDO, "Псевдо")
    monkeypatch.setattr(language, "catalogue_for", lambda code: pseudo_catalogue() if code == PSEUDO else real(code))


def english_in(text, allowed=""):
    """The lines that have any."""
    known = {"enter", "esc", "language", "english", "espa", "ol", "hk", *re.findall("[a-z]+", allowed.lower())}
    plain = re.sub(r"\S*[/@]\S*|\b[0-9a-f]{8,}\b|\b(10|[2-9AJQK])[SHDC]\b", "", text)  # addresses, ids and cards
    return sorted({row.strip() for row in plain.splitlines() if set(re.findall("[a-z]{2,}", row.lower())) - known})


def spoken_at(rules):
    names = (name for bet in rules.bets for name in (bet.name, *bet.known_as))
    return " ".join([re.sub(r"\{\w+\}", "", " ".join(rules.calls.values())), *names])


def screen(view):
    return "\n".join(map(words, view.draw(200, 60)))


@pytest.mark.parametrize(
    ("name", "table"),
    sweep(
        [(unit.name, "standard") for unit in sitting.CATALOGUE.course.units]
        + [(name, table) for name in ("payouts", "unprompted-shoe") for table in TABLES[1:]],
        *((name, "standard") for name in ("card-values", "whole-hands", "full-table", "incidents", "audition")),
    ),
)
def test_every_screen_of_the_course(name, table):
    rng, is_exam = Random(name), sitting.CATALOGUE.unit_at(next(sitting.CATALOGUE.index.candidates(name))).is_exam
    drill = (sitting.exam if is_exam else sitting.lesson)(name, table, trainee=person("Мэй"))
    prose, with_calls = [], []
    with language.Reader(PSEUDO):
        prose += map(words, opening_lines(drill) if is_exam else [])
        prose += [
            kinds.describe(skill.id)
            for step in drill.plan.steps
            for skill in kinds.targets_by_skill(drill.rules, step.topic)
        ]
        view = TableView(drill, lambda one_key: None)
        while not view.done and drill.state.tally.asked < 70:
            if drill.state.question is None:
                (with_calls if drill.state.seq else prose).append(screen(view))
                view.press(ENTER)
                continue
            asked = events.question(drill)
            with_calls += [screen(view), drill.form.hint]
            prose += [asked["prompt"], *asked.get("choices", []), views.question(drill)["position"]]
            with language.as_written():
                typed = (sitting.wrong if rng.random() < 0.3 else sitting.right)(drill, events.question(drill))
            if feedback := drill.answer(typed):
                prose += [events.feedback(feedback)[field] for field in ("why", "tip")] + [feedback.meaning]
            view._took(feedback, one_key=True)
        drill.stop()
        with_calls += map(words, end_lines(drill, "", 500, no_lesson))
    assert drill.state.tally.asked
    assert english_in("\n".join(prose)) == []
    assert english_in("\n".join(with_calls), spoken_at(drill.rules)) == []


class Reading(HTMLParser):
    """What a page shows or says aloud, and the words that it gives its scripts."""

    def __init__(self, page):
        super().__init__()
        self.said, self._inside = [], None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._inside = "drawing" if given.get("id") == "drawing" else tag
        self.said += [
            given[name] for name in ("aria-label", "title", "placeholder", "alt", "data-label") if name in given
        ]

    def handle_data(self, data):
        if self._inside == "drawing":
            self.said += re.findall(r': "([^"]*)"', json.dumps(json.loads(data)["words"], ensure_ascii=False))
        elif self._inside not in ("style", "code", "script", "textarea", None):  # the last holds what a user types
            self.said.append(data)

    def handle_endtag(self, tag):
        self._inside = tag if tag not in ("style", "code", "script") else "after"

    @property
    def text(self):
        return re.sub(r"\{\w+\}", "", "\n".join(self.said))


@pytest.mark.parametrize("table", sweep(TABLES, "standard"))
def test_what_a_trainee_can_print_in_a_terminal(cli, store, table, monkeypatch):
    mei = person("Мэй")
    practised(store, mei, hands=8, misses=lambda question, number: number % 2)
    examined(store, trainee=mei)
    options = ["--lang", PSEUDO, "--rules", table, "--plain"]
    commands = [
        ["progress"],
        ["audition"],
        ["rules"],
        ["odds"],
        ["hand", "2S 3H KD 2C 7S 9D 4H", "--bet", "banker=500"],
    ]
    printed = [cli(*command, *options).out for command in commands]
    printed.append(cli("progress", *options[:-1]).out)
    monkeypatch.setattr(
        "sys.stdin",
        io.TextIOWrapper(
            io.BytesIO(
                "\n".join(
                    ["4", "q", "5", "q", "7", "q", "9", "q", "l", "q", "3", "?", "x", "1", "2", "stop", "q"]
                ).encode()
            )
        ),
    )
    printed.append(cli(*options).out)
    cli("progress", "--html", "progress.html", *options)
    cli("worksheet", "whole-hands", "--html", "sheet.html", *options)
    printed += [Reading(Path(name).read_text(encoding="utf-8")).text for name in ("progress.html", "sheet.html")]
    rules = sitting.CATALOGUE.table(table).rules
    assert all(printed)
    assert (
        english_in(
            "\n".join(printed),
            f"{spoken_at(rules)} {' '.join([*rules.offer, *rules.calls.values()])} quick check Ana Silva",
        )
        == []
    )


def test_every_page_of_a_trainee_and_of_an_instructor(store, data):
    website = Website(data)
    ana = website.instructor("Ана")
    titles = FINAL.replace("Final", "Финал").replace("Winners", "Один").replace("Payouts", "Два")
    upload(ana, "/console/material", {"final.yaml": titles})
    march = make_class(ana, "Март", roster="Name,ID\nМэй,7\nХосе,8\nЛи,9\n")
    phones, stranger = website.phones(ana, march), website.stranger()
    for client in (ana, stranger, *phones.values()):
        client.environ_base["HTTP_ACCEPT_LANGUAGE"] = PSEUDO
    ana.post(f"{march}/sittings/new", data={"exam": "final", "present": list(map(website.trainee_id, phones))})
    mei, addresses = phones["Мэй"], ["/"]
    for client, by in ((phones["Хосе"], missing_payouts), (mei, oracle.answer)):
        ended = finish(client, start(client, "exam", plan="final"), by)["drill"]
    addresses += [f"/drills/{each}" for each in (ended, finish(mei, start(mei, hands=6), oracle.wrong)["drill"])]
    addresses.append(f"/drills/{answer(mei, start(mei))['drill']}")
    pages = every_page(ana, "/console") | every_page(stranger, f"/join/{website.code('Март')}")
    for address in [*addresses, "/language", "/offline", "/welcome", "/no-such-page"]:
        pages |= every_page(mei, address)
    pages["links"] = 200, ana.post(f"{march}/links").text
    website.close()
    shown = {path: Reading(page).text for path, (_, page) in pages.items() if str(page).startswith("<!DOCTYPE")}
    assert len(shown) > 45
    assert any("application/jose" in str(page) for _, page in pages.values())
    file_names = (
        " ".join(path.stem for path in sitting.CATALOGUE.index.shipped)
        + " final rules lesson exam quiz course checklist my yaml csv"
    )
    file_names += " Dragon Bonus Lucky Tiger Pair Panda"  # what side bets are known as
    found = {
        path: english_in(
            text,
            f"Riverside Dealer School Certificate XXXX {getpass.getuser()} {file_names * path.startswith('/console/')}",
        )
        for path, text in shown.items()
    }
    assert "\n".join(f"{path}: {row[:80]}" for path, rows in found.items() for row in rows) == ""


def test_no_sentence_hides_in_an_f_string_where_babel_would_miss_it():
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in catalogues.FOLDER.parent.rglob("*.py")}
    blanks = [
        (name, ast.unparse(node.value))
        for name, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.FormattedValue)
    ]
    assert [each for each in blanks if re.search(r"(\b_|gettext)\(['\"]", each[1])] == []
