"""The audition date, today's work, and an honest word on readiness."""

from contextlib import closing
from datetime import date, timedelta

import pytest

from tests.support import sitting
from tests.support.records import examined, into
from tests.support.sitting import MEI, MORNING, Clock
from tests.support.website import Website
from trainer.app.course import audition
from trainer.app.school import School, Settings
from trainer.base.dates import read_date
from trainer.base.errors import TrainerError


@pytest.fixture
def house(write):
    for name in "abcd":
        write(f"house/{name}.yaml", "steps: [{ask: winner, hands: 1}]")
    write("house/final.yaml", "sections: [{ask: total, hands: 1}]")
    return write("house/course.yaml", "units: [a, b, c, d, final]").parent


@pytest.fixture
def on_day(house, store):
    return lambda day: School(Settings(drills=str(house)), Clock(MORNING + timedelta(days=day)), store=store)


@pytest.mark.parametrize(
    ("typed", "work"),
    [
        ("", "a b c d"),
        ("2026-03-30", "a"),
        ("2026-03-05", "a b"),
        ("2026-03-03", "a b c d final"),
        ("2026-03-02", "a b c d final"),
    ],
)
def test_what_is_left_is_shared_among_the_days(on_day, typed, work):
    audition.set_date(on_day(0), MEI, typed)
    assert [task.unit.name for task in audition.readiness(on_day(0), MEI, guided=False).work.to_do] == work.split()


def test_ready_takes_the_course_no_weak_skill_and_a_fresh_pass(house, store, on_day):
    def lacks(day):
        return audition.readiness(on_day(day), MEI, guided=False).lacks

    assert lacks(0) == ["units", "exam-not-taken"]
    for name in "abcd":
        sitting.play(sitting.lesson(house / f"{name}.yaml", **into(store)))
    examined(store, house / "final.yaml")
    assert (lacks(0), lacks(7), lacks(8)) == ([], [], ["exam-too-old"])
    examined(store, house / "final.yaml", day=1, misses=lambda question, number: True)
    assert lacks(1) == ["weak-skills", "exam-not-passed"]


@pytest.mark.parametrize(
    "typed",
    ["2027-03-15", "2027/3/15", "15.03.2027", "3/15/2027", "15 March 2027", "Mar 15th, 2027", "２０２７年3月15日"],
)
def test_a_date_is_read_however_it_is_spelt(typed):
    assert read_date(typed) == date(2027, 3, 15)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4/2027", "2027-03-04 or 2027-04-03"),
        ("soon", "not a date"),
        ("2026-03-01", "past"),
        ("2062-03-01", "two years"),
    ],
)
def test_a_bad_date_is_refused_and_the_old_one_stays(on_day, typed, cause):
    audition.set_date(on_day(0), MEI, "2026-04-01")
    with pytest.raises(TrainerError, match=cause):
        audition.set_date(on_day(0), MEI, typed)
    assert audition.date_of(on_day(0), MEI) == date(2026, 4, 1)


def test_the_browser_and_the_command_share_the_date(store, data, cli):
    with closing(Website(data)) as website:
        client = website.browser("Mei")
        assert client.post("/audition", data={"date": "2026-03-12"}).status_code == 303
        assert "in 10 days" in client.get("/audition").text
    shown = cli("audition", "--json").json
    assert (shown["date"], shown["ready"], shown["today"][0]) == ("2026-03-12", False, "card-values")
    assert "You have set no audition date" in cli("audition", "none").words
