"""Language changes no mark, skill, edition or stored answer."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support import program, sitting
from tests.support.catalogues import TRANSLATED
from tests.support.records import person
from tests.support.tiers import sweep
from trainer.base.errors import Unreadable
from trainer.base.language import Reader, as_written, language_for
from trainer.game.bets import Wager
from trainer.game.cards import cards
from trainer.game.hand import Hand
from trainer.questions import kinds
from trainer.questions.dealing.table_words import in_english
from trainer.questions.forms.simple import Choice
from trainer.questions.model.question import Seat
from trainer.training.drills.policy import Teaching

HAND = Hand(cards("KS 7D"), cards("QH 7C"))
HOUSE = """
title: Our floor
rules: standard
certificate: yes
sections:
  - title: Floor
    quiz:
      - {id: late, question: "Who settles a late bet?", answer: The floor, wrong: [Nobody, The patron], why: Rule 4.}
"""
TRANSLATIONS = """
translations:
  - {en: "Who settles a late bet?", ko: "늦은 베팅은 누가 처리합니까?"}
  - {en: The floor, ko: 플로어 담당자, zh-hans: 监场}
"""


def sat(name, code):
    """It misses every third question, and answers with the label that it is shown where there is one."""
    store = sitting.scratch_store()
    make = sitting.exam if name in ("certification", "audition") else sitting.lesson
    with Reader(code):
        drill = make(name, store=store, trainee=person("Mei"), cards=5)
        while drill.state.seq < 150 and (turn := drill.advance()):
            if not isinstance(turn, Teaching):
                with as_written():
                    by = sitting.right if drill.state.seq % 3 else sitting.wrong
                    typed = by(drill, sitting.events.question(drill))
                options = drill.form.options if isinstance(drill.form, Choice) else ()
                drill.answer(next((each.label for each in options if each.value == typed), typed))
        drill.stop()
    return sitting.paper_of(drill, store)


@pytest.mark.parametrize("code", sweep(TRANSLATED, "ko"))
@pytest.mark.parametrize("name", ["certification", "audition", "procedure", "supervising", "what-next", "full-table"])
def test_a_paper_is_the_same_in_every_language(name, code):
    english, other = sat(name, "en"), sat(name, code)
    assert [replace(each, typed="") for each in other.answers] == [replace(each, typed="") for each in english.answers]
    assert (other.plan, other.ending, len(other.answers) > 5) == (english.plan, english.ending, True)
    assert all(each.typed.isascii() for each in other.answers)


@pytest.mark.parametrize("code", ["en", *TRANSLATED])
@pytest.mark.parametrize(
    ("kind", "reading", "spellings"),
    [
        ("banker-draws", "draw", "draw 补牌 補牌 博牌 드로우 Pedir robar"),
        ("banker-draws", "stand", "stand 不补牌 停牌 不補牌 스탠드 plantarse"),
        ("banker-draws", "natural", "天牌 例牌 내추럴 natural"),
        ("winner", "player", "闲家 闲 閒家 閒 플레이어 Punto"),
        ("winner", "banker", "庄家 庄 莊家 莊 뱅커 BANCA"),
        ("winner", "tie", "和局 和 타이 empate"),
        ("payout", "push", "退注 退回 푸시"),
    ],
)
def test_each_of_the_tables_words_is_understood_in_any_language(kind, reading, spellings, code):
    question, rules = replace(kinds.WINNER.ask(HAND), kind=kind, wager=Wager("player", 500)), sitting.rules()
    with Reader(code):
        stored = [in_english(word, question, rules) for word in spellings.split()]
    assert {kinds.read_answer(question, rules, each) for each in stored} == {reading}


@pytest.mark.parametrize(("code", "typed"), [("zh-Hans", "不要补牌"), ("es", "no pedir"), ("ko", "드로우 안 함")])
def test_a_word_with_a_not_beside_it_is_asked_again_in_the_readers_language(code, typed):
    with Reader(code), pytest.raises(Unreadable) as refusal:
        in_english(typed, kinds.BANKER_DRAWS.ask(HAND), sitting.rules())
    assert "Type" not in str(refusal.value)


def test_a_house_exam_is_sat_in_korean_and_verified_in_english_as_the_same_edition(cli, write):
    exam = write("house/floor.yaml", HOUSE + TRANSLATIONS)
    sat = program.Piped("exam", "floor", "--drills", "house", "--trainee", "Mei", "--lang", "ko")
    asked = sat.until("question")
    assert (asked["prompt"], "플로어 담당자" in asked["choices"]) == ("늦은 베팅은 누가 처리합니까?", True)
    assert (sat.answer(by=lambda question: "플로어 담당자")["passed"], sat.finish()) == (True, 0)
    cli("certificate", "--html", "pass.html", "--lang", "ko")
    cli("export", "record.jsonl", "--lang", "ko")
    stored = json.loads(Path("record.jsonl").read_text(encoding="utf-8").splitlines()[2])
    assert (stored["typed"], stored["question"]["prompt"]) == ("The floor", "Who settles a late bet?")
    exam.write_text(HOUSE)
    for language in ("en", "zh-Hant"):
        assert cli("verify", "pass.html", "--against", exam, "--json", "--lang", language).json["problems"] == []


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("  - {en: Who decides?, ko: 누구}", 'The translation of "Who decides?" on line 10 fits no text in this file'),
        ("  - {en: Floor, kr: 플로어}", "floor.yaml:10: translations[1].kr: Unknown key"),
        ("  - {ko: 플로어}", "and at least one translation"),
        ('  - {en: "Floor\\nTwo", ko: 플로어}', "the same number of lines"),
    ],
)
def test_check_names_a_translation_that_cannot_be_used_in_english(cli, write, rows, said):
    assert (
        said
        in cli(
            "check",
            write("floor.yaml", f"{HOUSE}translations:\n{rows.replace('Who decides?', repr('Who decides?'))}"),
            "--lang",
            "es",
        ).words
    )


def test_a_house_names_its_own_bet_but_cannot_reword_ours(cli, write):
    rows = "translations:\n  - {en: Jade, zh-Hans: 翡翠}\n  - {en: Player, zh-Hans: 庄家}"
    write("house/ours.yaml", f"title: Ours\nnames: {{tie: Jade}}\n{rows}")
    shown = cli("rules", "--drills", "house", "--rules", "ours", "--lang", "zh-Hans").out
    assert ("翡翠 (tie)" in shown, "闲家 (player)" in shown) == (True, True)


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ("zh zh-CN zh_SG.UTF-8 zh-Hans-HK", "zh-Hans"),
        ("zh-TW zh_HK zh-MO ZH-hant", "zh-Hant"),
        ("ko-KR", "ko"),
        ("es-419", "es"),
        ("C fr *", None),
    ],
)
def test_tags_and_locales(tags, code):
    assert set(map(language_for, tags.split())) == {code}


def test_chinese_and_is_not_a_tie():
    seats = (Seat(1, tuple(Wager(bet, 500) for bet in ("player", "banker", "tie"))),)
    question, rules = kinds.TAKE.ask(HAND, seats), sitting.rules()
    with Reader("zh-Hans"):
        assert kinds.read_answer(question, rules, in_english("闲、和", question, rules)) == "player, tie"
        with pytest.raises(Unreadable):
            in_english("闲和庄", question, rules)


SEATS = """
sections:
  - quiz: [{id: seats, question: "How many seats?", answer: One, wrong: [Two, Ten], why: So.}]
translations:
  - {en: "How many seats?", ko: "좌석은 몇 개입니까?"}
  - {en: One, ko: 1석}
  - {en: Two, ko: 2석}
"""


def seats_question(write, code, **other_files):
    for name, text in other_files.items():
        write(f"house/{name}.yaml", text)
    write("house/seats.yaml", SEATS)
    exam = program.Piped("exam", "seats", "--drills", "house", "--lang", code)
    return exam, exam.until("question")


def test_a_houses_choices_take_its_own_words_and_a_figure_is_not_taken_for_a_place(write):
    exam, asked = seats_question(write, "ko")
    exam.send("2")
    assert (sorted(asked["choices"]), exam.until("retry", "summary")["event"]) == (["1석", "2석", "Ten"], "retry")
    exam.finish()


def test_one_file_cannot_reword_anothers_quiz(write):
    other = "title: One\nsteps: [{ask: total}]\ntranslations: [{es: One, en: Two}, {es: 'How many seats?', en: 'Eh?'}]"
    exam, asked = seats_question(write, "en", other=other)
    assert (asked["prompt"], sorted(asked["choices"])) == ("How many seats?", ["One", "Ten", "Two"])
    exam.finish()
