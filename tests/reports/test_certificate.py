import json
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import sitting
from tests.support.mutations import JSON_VALUES, mutated
from tests.support.plans import SHORT_EXAM
from tests.support.records import examined, into, person
from trainer.base.errors import TrainerError
from trainer.reports.certificate import certificate_page, check_certificate

PAPER = re.compile(r'(?<=id="paper">).*(?=</script>)')


@pytest.fixture
def page(store, cli, tmp_path):
    mei = person("Mei Chen", "1042")
    examined(store, "certification", mei, most=2)
    drill = sitting.exam("certification", examiner="Ana Silva", extra_time=Fraction(1, 4), **into(store, mei, day=1))
    sitting.play(drill, lambda question, number: number == 0)
    assert cli("certificate", "--html", "c.html").status == 0
    return (tmp_path / "c.html").read_text(encoding="utf-8")


def test_what_the_page_shows(page):
    shown = " ".join(re.sub("<[^>]+>", " ", page.partition("<details>")[0]).split())
    for words in (
        *("Mei Chen Staff number 1042", "on 2026-03-03, valid until 2027-03-03", "Third card 220 of 220 100% 95%"),
        *("Standard, as shipped", "of 28:45, with 25% extra time", "number 2,", "through the JSON interface"),
        *("Examiner: Ana Silva", "not a gaming licence"),
    ):
        assert words in shown
    assert not re.search(r"\b(src|href)=|url\(", page)


def test_verify_needs_only_the_file(page, cli, write):
    write("mailed.html", page.replace("\n", "\r\n"))
    ran = cli("verify", "mailed.html", "--against", "certification", "--data", "nowhere", "--json")
    assert (ran.status, ran.json["verified"], ran.json["trainee"]) == (0, True, "Mei Chen")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"name">Mei Chen', '"name">Bo Li'),
        ("Mei Chen", "Bo Li"),
        ("2027-03-03", "2037-03-03"),
        ("25% extra", "no extra"),
        ("</style>", '.name { display: none } h1::after { content: "Bo Li" }</style>'),
        ('"typed":"draw"', '"typed":"stand"'),
        ('"ms":1000', '"ms":900'),
        ('"attempt":2', '"attempt":1'),
        ('"answers":[', '"answers":[['),
    ],
)
def test_any_change_to_the_page_or_the_paper_is_found(page, cli, write, old, new):
    assert old in page
    ran = cli("verify", write("changed.html", page.replace(old, new)))
    assert (ran.status, ran.out.startswith("NOT VERIFIED")) == (1, True)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (SHORT_EXAM, "The exam on the paper is not"),
        ("extends: certification\nrules: banker-4-draws", "The rules on the paper"),
    ],
)
def test_a_home_made_exam_of_the_same_name_fails_against_the_instructors_copy(store, cli, write, text, problem):
    examined(store, write("mine/certification.yaml", text))
    cli("certificate", "--html", "c.html")
    assert cli("verify", "c.html").status == 0
    ran = cli("verify", "c.html", "--against", "certification")
    assert (ran.status, problem in ran.words) == (1, True)
    assert cli("class", "--json").json["trainees"][0]["certified"] is False


def test_new_wording_for_the_calls_voids_no_certificate(store, cli, write):
    write("ours.yaml", "decks: 6")
    examined(store, write("e.yaml", SHORT_EXAM.replace("standard", "ours")))
    cli("certificate", "--html", "c.html")
    assert "holds a certificate" in cli("progress", "--html", "c.html").err
    for text, status in (("decks: 6\ncalls: {tie: Egalité}", 0), ("decks: 4", 1)):
        write("ours.yaml", text)
        assert cli("verify", "c.html", "--against", "e.yaml").status == status


def test_a_house_chart_is_named_on_the_certificate(write):
    write("ours.yaml", "extends: banker-4-draws")
    drill = sitting.exam(write("e.yaml", SHORT_EXAM.replace("standard", "ours")))
    sitting.play(drill)
    assert "own. <strong>Not the standard chart." in certificate_page(drill.summary.result, 1)


def test_only_a_real_pass_of_a_certifying_exam_earns_one(store, cli, write):
    short = write("e.yaml", SHORT_EXAM)
    rehearsal = sitting.exam(short, seed=1, **into(store))
    sitting.play(rehearsal)
    drills = {"rehearsal": rehearsal, "gives none": examined(store), "not passed": examined(store, short, most=3)}
    for reason, drill in drills.items():
        ran = cli("certificate", drill.heading.id[:8], "--html", "c.html")
        assert (ran.status, reason in ran.err) == (2, True)
    assert "no certificate yet" in cli("certificate", "--html", "c.html").err


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("<html>", "not a certificate"),
        (b"\0" * 5_000_000, "larger than 4 MB"),
        ('<script type="application/json" id="paper">{"format":4}', "later version"),
    ],
    ids=["another page", "too large", "later"],
)
def test_what_is_no_certificate_is_a_bad_file(cli, write, data, reason):
    ran = cli("verify", write("x.html", data))
    assert (ran.status, reason in ran.err) == (2, True)


@pytest.fixture(scope="module")
def short_page(tmp_path_factory):
    path = tmp_path_factory.mktemp("exam") / "e.yaml"
    path.write_text(SHORT_EXAM.replace("winner", "payout"))
    drill = sitting.exam(path)
    sitting.play(drill, lambda question, number: number == 1)
    return certificate_page(drill.summary.result, 1)


@settings(max_examples=300)
@given(st.integers(0, 10**6), JSON_VALUES)
def test_any_edit_of_the_paper_is_found_or_refused_with_our_own_error(short_page, place, value):
    paper = json.loads(PAPER.search(short_page)[0])
    edited = PAPER.sub(lambda _: json.dumps(mutated(paper, place, value), separators=(",", ":")), short_page)
    assert check_certificate(short_page).problems == []
    try:
        problems = check_certificate(edited).problems
    except TrainerError as error:
        assert "later version" in str(error)
        assert json.loads(PAPER.search(edited)[0])["format"] > 2
    else:
        assert bool(problems) == (edited != short_page)
