"""The HTTP contract, as `docs/http.md` gives it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime

import pytest

from tests.support import oracle, program
from tests.support.records import contents
from tests.support.website import Website, answer, finish, start


def kinds_of(reply):
    return [event["event"] for event in reply["events"]]


def stored(store):
    return store.row("SELECT count(*) FROM answers")[0]


def test_the_events_are_those_of_the_terminal_with_a_number_on_each_question(website):
    client, piped = website.program(), program.Piped("practice", "winner", "--hands", 2, "--data", "elsewhere")
    piped.answer()
    piped.finish()
    replies = [start(client, plan="winner", hands=2)]
    while "summary" not in kinds_of(replies[-1]):
        replies.append(answer(client, replies[-1]))
    told = [event for reply in replies for event in reply["events"]]
    assert [event.pop("seq") for event in told if event["event"] == "question"] == [1, 2]
    assert list(map(sorted, told)) == list(map(sorted, piped.events))


def test_the_terminal_and_the_web_write_one_record(website, cli):
    summary = finish(client := website.program("Mei", id="7"), start(client, "exam", plan="certification"))["events"][
        -1
    ]
    assert (summary["passed"], summary["certificate"]) == (True, True)
    assert "certification" in cli("progress", "--id", 7, "--json").json["passed"]
    cli("certificate", "--html", "mei.html")
    assert cli("verify", "mei.html", "--against", "certification").status == 0
    cli("export", "mei.jsonl")
    assert cli("import", "mei.jsonl", "--data", "office", "--json").json["files"][0]["remarked"] == []


@pytest.mark.parametrize("hands", [1, 2], ids=["the last answer", "an earlier one"])
def test_an_answer_sent_again_gets_the_same_reply_and_the_first_counts(website, store, hands):
    client = website.program()
    started = start(client, plan="winner", hands=hands)
    first = answer(client, started)
    website.clock.passed += 5000
    assert answer(client, started, oracle.wrong) == first
    assert store.rows("SELECT correct FROM answers") == [(1,)]


def test_copies_that_race_count_once(website, store):
    client = website.program()
    reply = start(client)
    with ThreadPoolExecutor(6) as pool:
        for _ in range(10):
            replies = list(pool.map(answer, [client] * 6, [reply] * 6))
            reply = replies[0]
            assert replies == [reply] * 6
    assert stored(store) == 10


@pytest.mark.parametrize("seq", [0, 1, 4])
def test_any_other_number_is_a_conflict(website, store, seq):
    client = website.program()
    reply = answer(client, answer(client, start(client)))
    sent = client.post(f"/api/drills/{reply['drill']}/answers", json={"seq": seq, "typed": "1"})
    assert (sent.status_code, "the open one, which is 3" in sent.json["error"], stored(store)) == (409, True, 2)


def test_an_unreadable_answer_leaves_its_question_open(website, store):
    client = website.program()
    started = start(client)
    again = answer(client, started, lambda question: "seven")
    assert (kinds_of(again), again["events"][-1], stored(store)) == (["retry", "question"], started["events"][-1], 0)
    assert answer(client, again)["events"][0]["correct"]


def test_looking_gives_the_open_question_with_its_clock_and_then_the_summary(website):
    client = website.program()
    started = start(client, "exam", plan="quick-check")
    assert kinds_of(started) == ["opening", "question"]
    website.clock.passed += 61_500
    assert client.get(f"/api/drills/{started['drill']}").json["events"] == [
        started["events"][-1] | {"seconds_left": 118.5}
    ]
    website.clock.passed += 120_000
    (summary,) = client.get(f"/api/drills/{started['drill']}").json["events"]
    assert (summary["result"], summary["timed_out"], summary["seconds"]) == ("failed", True, 180)


def test_a_review_with_nothing_due_is_over_at_once(website):
    assert kinds_of(start(website.program(), "review")) == ["summary"]


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({}, 400, '"mode" is missing'),
        ([], 400, "JSON object"),
        ({"mode": "lesson"}, 400, "practice, speed, review or exam"),
        ({"mode": 1}, 400, "must be text"),
        ({"mode": "practice", "plann": "totals"}, 400, 'Did you mean "plan"'),
        ({"mode": "practice", "seed": 1}, 400, "no field"),
        *(({"mode": "practice", "hands": hands}, 400, "whole number") for hands in ("3", True, -1, 1.5, 10**30)),
        *(({"mode": "practice", "hands": hands}, 400, "from 1 to 20,000") for hands in (0, 20_001)),
        ({"mode": "exam", "hands": 3}, 400, "its own number"),
        ({"mode": "review", "plan": "totals"}, 400, "no plan"),
        *(({"mode": "practice", "plan": plan}, 400, "path") for plan in ("../mine", "/etc/hosts", "mine.yaml", "a\\b")),
        ({"mode": "practice", "plan": "mine"}, 404, "no lesson called"),
        ({"mode": "practice", "plan": "totls"}, 404, 'Did you mean "totals"'),
        ({"mode": "practice", "plan": "certification"}, 404, "no lesson called"),
        ({"mode": "practice", "plan": "\ud800"}, 400, "must be text"),
        ({"mode": "practice", "plan": "x" * 401}, 400, "at most 400"),
        ({"mode": "practice", "plan": "x" * 20_000}, 413, "too large"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_a_bad_order_is_refused_by_name_and_starts_nothing(website, store, write, body, status, words):
    for name in ("mine", "mine.yaml"):
        write(name, "steps: [{ask: winner, hands: 1}]")
    reply = website.program().post("/api/drills", json=body)
    assert (reply.status_code, words in reply.json["error"]) == (status, True), reply.json
    assert store.rows("SELECT * FROM drills") == []


@pytest.mark.parametrize(
    "body", [b"", b"{", b"\xff\xfe\x00", b"[" * 16_000, b'{"seq": 1}', b'{"seq": "1", "typed": "1"}'], ids=len
)
def test_a_bad_answer_is_refused(website, store, body):
    client = website.program()
    reply = client.post(f"/api/drills/{start(client)['drill']}/answers", data=body)
    assert (reply.status_code, list(reply.json), stored(store)) == (400, ["error"], 0)


def test_another_trainees_drill_is_like_one_that_does_not_exist(website, store):
    drill, other = start(website.program("Mei"))["drill"], website.program("Ana")
    before = store.rows("SELECT * FROM drill_states")

    def tried(drill):
        bodies = {"answers": {"seq": 1, "typed": "1"}, "stop": {}, "seen": {"seq": 1}, "chart": {"seq": 1}}
        replies = [other.post(f"/api/drills/{drill}/{path}", json=body) for path, body in bodies.items()]
        replies += [other.get(f"/api/drills/{drill}"), other.post("/api/drills", json={"mode": "retry", "plan": drill})]
        return [(reply.status_code, reply.json) for reply in replies]

    assert tried(drill) == tried("0" * 16) == [(404, {"error": "You have no such drill open."})] * 6
    assert store.rows("SELECT * FROM drill_states") == before


def test_during_an_exam_no_other_drill_can_be_started_seen_or_answered(website, store):
    client = website.program()
    practice, exam = start(client)["drill"], start(client, "exam", plan="quick-check")
    refused = [
        client.post("/api/drills", json={"mode": "practice"}),
        client.post("/api/drills", json={"mode": "exam", "plan": "sprint"}),
        client.get(f"/api/drills/{practice}"),
        client.post(f"/api/drills/{practice}/answers", json={"seq": 1, "typed": "1"}),
        client.post(f"/api/drills/{practice}/chart", json={"seq": 1}),
        client.post(f"/api/drills/{exam['drill']}/chart", json={"seq": 1}),
    ]
    assert [(reply.status_code, reply.json["drill"]) for reply in refused] == [(409, exam["drill"])] * 6
    assert (stored(store), start(website.program("Ana"))["events"][-1]["seq"]) == (0, 1)
    website.clock.passed += 180_000
    assert client.get(f"/api/drills/{practice}").status_code == 200


def test_an_exam_tells_nothing_of_its_marks_to_a_browser_or_a_report(website, cli):
    website.clock.start = datetime.now().astimezone()
    client = website.browser()
    reply = answer(client, answer(client, start(client, "exam", plan="quick-check")), oracle.wrong)
    assert (kinds_of(reply), reply["events"][0]["view"]["score"], "unread" in reply) == (["question"], "", False)
    report = cli("progress", "--json").json
    assert (report["asked"], report["attempts"][0]["running"]) == (0, True)


def test_the_chart_in_a_drill_makes_its_question_one_answered_with_help(website, store):
    client = website.browser()
    started = start(client, plan="banker-three")
    rows = client.post(f"/api/drills/{started['drill']}/chart", json={"seq": 1}).json["blocks"][-1]["rows"]
    assert ["".join("D" if draws else "S" for draws in row["draws"]) for row in rows] == [
        row.replace(" ", "") for row in oracle.STANDARD_CHART
    ]
    answer(client, answer(client, started))
    assert store.rows("SELECT helped FROM answers ORDER BY seq") == [(1,), (0,)]


@pytest.mark.one_database
def test_with_the_records_away_the_reply_is_503_and_it_recovers_by_itself(website, store):
    client = website.program()
    started, before = start(client), contents(store)
    away = store.path.rename(store.path.with_name("away"))
    for _ in range(2):
        reply = client.post(f"/api/drills/{started['drill']}/answers", json={"seq": 1, "typed": "1"})
        assert (reply.status_code, str(store.folder) in reply.json["error"]) == (503, False)
    away.rename(store.path)
    assert contents(store) == before
    assert answer(client, started)["events"][0]["correct"]


def test_a_houses_course_is_dealt_at_its_table_and_a_broken_file_shows_no_path(store, data, write):
    write("house/ours.yaml", "title: Ours\ndecks: 6")
    write("house/broken.yaml", "steps: [{ask: nothing}]")
    house = write("house/course.yaml", "rules: ours\nunits: [quick-check]").parent
    with closing(Website(data, house)) as website:
        client = website.program()
        refused = client.post("/api/drills", json={"mode": "practice", "plan": "broken"})
        assert (refused.status_code, refused.json["error"].split()[0]) == (409, "broken.yaml")
        assert start(client, "exam", plan="Quick Check")["events"][0]["rules"] == "Ours"
