"""The course in Chromium, from joining to a certificate."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, OFF_THE_SCREEN, PHONE, TABLET, AtTable, serious_faults, start
from trainer.questions.kinds import KINDS

SMALLEST_BUTTON = """() => Math.min(...[...document.querySelectorAll("#pad button")]
    .filter((each) => !each.hidden)
    .map((each) => each.getBoundingClientRect()).flatMap((box) => [box.width, box.height]))"""


def test_a_newcomer_joins_passes_the_first_lesson_and_tries_a_miss_again(joined, cli):
    page = joined()
    table = AtTable(page)
    expect(page.get_by_role("heading", name="The game")).to_be_visible()
    answered = table.play(misses=lambda question: question["seq"] == 1)
    expect(page.get_by_role("heading", level=1)).to_have_text("Passed")
    progress = cli("progress", "--json").json
    assert (progress["passed"], progress["asked"], progress["correct"]) == (
        ["card-values"],
        len(answered),
        len(answered) - 1,
    )

    page.get_by_role("button", name="Try the misses again").tap()
    page.wait_for_selector("#pad")
    assert [question["prompt"] for question in table.play()] == [answered[0]["prompt"]]
    page.get_by_role("link", name="Home").first.tap()
    page.get_by_role("button", name="Continue the course").tap()
    expect(page.get_by_role("heading", name="Past ten")).to_be_visible()


@pytest.mark.parametrize(
    ("kind", "keys"), [(PHONE, False), (TABLET, False), (DESKTOP, True)], ids=["phone", "tablet", "keys"]
)
def test_every_kind_of_question_is_answered_and_explained_on_one_screen(joined, store, kind, keys):
    page, missed, checked, faults = joined(kind), {}, set(), []

    def first_of_its_kind(question):
        return missed.setdefault(question["kind"], question["seq"]) == question["seq"]

    def look(what, question):
        faults.extend(page.evaluate(OFF_THE_SCREEN))
        # In a round the whole rack is in one row, so that the felt has room.
        assert what == "sheet" or page.evaluate(SMALLEST_BUTTON) >= (30 if question["view"]["scene"]["round"] else 40)
        if (screen := (what, question and question["kind"], question and "seats" in question)) not in checked:
            checked.add(screen)
            faults.extend(serious_faults(page))

    answered = start(page, "every-kind", table="big-table", keys=keys).play(first_of_its_kind, watch=look)
    marks = store.rows("SELECT kind, correct FROM answers ORDER BY seq")
    assert marks == [(question["kind"], not first_of_its_kind(question)) for question in answered]
    assert ({kind for kind, correct in marks if correct}, faults) == (set(KINDS), [])


@pytest.mark.parametrize(
    ("kind", "keys", "table"), [(PHONE, False, "big-table"), (PHONE, False, "macau"), (DESKTOP, True, "big-table")]
)
def test_a_whole_round_with_an_incident_is_dealt_on_the_table(joined, store, kind, keys, table):
    page, faults = joined(kind), []
    at_table = start(page, "round", table=table, keys=keys)
    at_table.play(watch=lambda what, question: faults.extend(page.evaluate(OFF_THE_SCREEN)))
    made = store.rows("SELECT kind, reading, correct FROM answers ORDER BY seq")
    assert ({correct for _, _, correct in made}, faults) == ({1}, [])
    verbs = {reading.split()[0] if kind == "move" else kind for kind, reading, _ in made}
    assert verbs >= {"close", "deal", "card", "call", "take", "next", "problem", "remedy"}
    expect(page.get_by_text("hands an hour. 0 errors.")).to_be_visible()


def test_a_winner_can_be_taken_and_a_loser_paid_and_both_are_marked(joined, store):
    table = start(joined(), "settling")
    for move in ("take banker", "pay 1 tie 5"):
        table.give(table.question(), move)
        assert table.wait() == "sheet"
        table.go_on()
        table.play(most=1)
    assert store.rows("SELECT mistakes FROM answers WHERE correct = 0") == [("took-winner",), ("paid-loser",)]


@pytest.mark.parametrize("table", ["macau", "punto-banco"])
def test_a_houses_chips_and_notation_work_by_touch(joined, store, table):
    page, faults = joined(), []
    at_table = start(page, "money", table=table)
    at_table.play(watch=lambda what, question: faults.extend(page.evaluate(OFF_THE_SCREEN)))
    assert (store.rows("SELECT DISTINCT correct FROM answers"), faults) == ([(1,)], [])


def test_a_choice_that_is_a_number_can_be_typed(joined, store):
    table = start(joined(DESKTOP), "every-kind", keys=True)
    for keys in ("9", "21"):
        while table.wait() == "sheet":
            table.go_on()
        with table.page.expect_response("**/answers"):
            table.page.keyboard.type(keys)
    assert store.rows("SELECT reading FROM answers ORDER BY seq") == [("9",), ("21",)]


def test_a_certificate_is_earned_by_touch_across_a_restart_of_the_server(joined, server, cli):
    page = joined()
    page.goto("/exams")
    page.get_by_role("link", name="Dealer certification").tap()
    expect(page.get_by_text("recorded as unsupervised")).to_be_visible()
    page.get_by_role("button", name="Start the clock").tap()
    table = AtTable(page)
    table.play(most=30)
    before = table.question()
    server.kill()
    killed_at = time.monotonic()
    table.give(before, "draw")
    expect(page.get_by_text("Offline.")).to_be_visible()
    down_for = time.monotonic() - killed_at
    server.start()
    after = table.question()
    assert (after["seq"], after["seconds_left"] < before["seconds_left"] - down_for) == (32, True)
    expect(page.get_by_text("Offline.")).to_be_hidden()
    table.play()

    with page.expect_download() as download:
        page.get_by_role("link", name="Save your certificate").tap()
    assert download.value.suggested_filename == "certificate-Mei-Chen.html"
    verified = cli("verify", download.value.path(), "--against", "certification")
    assert (verified.status, "in a web browser" in verified.words, "unsigned" in verified.words) == (0, True, True)

    page.goto("/account")
    page.goto(page.get_by_role("link", name="Open").get_attribute("href"))
    expect(page.get_by_text("Mei Chen").first).to_be_visible()
    assert serious_faults(page) == []


@pytest.mark.parametrize("kind", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_serious_on_any_page_and_none_is_wider_than_the_screen(joined, server, write, cli, kind):
    page, faults = joined(kind, "María de los Ángeles 陈 Wolfeschlegelsteinhausenbergerdorff"), {}

    def check(name):
        spills = page.evaluate("document.documentElement.scrollWidth") > kind["viewport"]["width"]
        faults[name] = serious_faults(page) + ["too wide"] * spills

    table = start(page, "quick-check", "exam")
    table.play(misses=lambda question: True, most=3)
    page.click("#leave")
    check("leaving an exam")
    page.get_by_role("button", name="Leave", exact=True).click()
    page.wait_for_selector(".result")
    check("an exam's result")
    table = start(page, "banker-four")
    table.play(misses=lambda question: question["seq"] == 1, most=4)
    table.wait()
    page.click("#help")
    page.wait_for_selector("dialog[open]")
    check("the chart at the table")
    page.keyboard.press("Escape")
    page.click("#leave")
    page.wait_for_selector(".result")
    check("a lesson's result")

    own = server.invite("--trainee", cli("progress", "--json").json["trainee"])
    paths = [
        "/",
        "/lessons",
        "/exams",
        "/exams/certification",
        "/tables",
        "/chart",
        "/progress",
        "/audition",
        "/account",
        "/password",
    ]
    paths += ["/worksheets", "/worksheets/full-table", "/nowhere", "/offline", "/welcome", "/last-sign-out"]
    for path in [*paths, f"/join/{server.invite('--class', 'March')}", f"/join/{own}"]:
        page.goto(path)
        check(path)
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_first_table_loads_in_under_150_kb_and_from_nowhere_else(joined, device, server):
    table, page = joined(), device(service_workers="block")
    page.context.add_cookies(table.context.cookies())
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(table.url)
    AtTable(page).wait()
    assert {response.url.startswith(server.url) for response in responses} == {True}
    assert 50_000 < sum(len(response.body()) for response in responses) < 150_000


def test_it_can_be_added_to_a_home_screen(joined):
    page = joined()
    page.goto("/")
    session = page.context.new_cdp_session(page)
    problems = [error["errorId"] for error in session.send("Page.getInstallabilityErrors")["installabilityErrors"]]
    manifest = page.request.get(session.send("Page.getAppManifest")["url"]).json()
    assert (set(problems) - {"in-incognito"}, manifest["display"]) == (set(), "standalone")
    assert [page.request.get(icon["src"]).headers["content-type"] for icon in manifest["icons"]] == ["image/png"] * 2


def test_the_call_is_spoken_only_once_that_is_turned_on(joined):
    page = joined()
    page.add_init_script("window.spoken = []; speechSynthesis.speak = (said) => said.text && spoken.push(said.text)")
    table = start(page, "player-draws")
    table.play(most=1)
    table.wait()
    assert page.evaluate("spoken") == []
    page.get_by_label("Speak the dealer's call").check()
    page.reload()
    table.play(most=1)
    table.wait()
    (call,) = page.evaluate("spoken")
    assert call in ("Card for Player", "Player stands") or call.startswith("Natural")


def test_a_password_carries_a_trainee_to_another_device_by_keyboard_alone(joined, device):
    phone, desktop = joined(), device(DESKTOP)
    phone.goto("/password")
    phone.get_by_label("A new password").fill("correct horse")
    phone.get_by_role("button", name="Save").tap()
    expect(phone.get_by_text("Your password is saved.")).to_be_visible()
    desktop.goto("/")
    for keys in ("", "", "", "mei chen", "correct horse"):  # past the language, the code and Join
        desktop.keyboard.press("Tab")
        desktop.keyboard.type(keys)
    desktop.keyboard.press("Enter")
    expect(desktop.get_by_role("heading", level=1)).to_have_text("Hello, Mei Chen.")
    desktop.goto("/account")
    desktop.get_by_role("button", name="Sign out").press("Enter")
    desktop.wait_for_url("/welcome")
    desktop.go_back()
    expect(desktop.get_by_text("Mei Chen")).to_have_count(0)


@pytest.mark.parametrize(("kind", "keys"), [(PHONE, False), (DESKTOP, True)], ids=["phone", "keys"])
def test_a_round_with_the_squeeze_is_dealt_and_goes_on_the_scoreboard(joined, store, kind, keys):
    page, faults = joined(kind), []
    table = start(page, "squeezing", table="squeeze", keys=keys)

    def look(what, question):
        faults.extend(page.evaluate(OFF_THE_SCREEN))
        if question.get("squeeze"):
            down = page.get_by_role("img", name="A card, face down").count()
            assert down == sum(question["squeeze"]["face_down"].values())
        if question["moment"] == "entered":
            page.keyboard.press("r") if keys else page.get_by_role("button", name="The scoreboard").tap()
            expect(page.locator("#roads .bead-plate .mark")).to_have_count(1)
            faults.extend(serious_faults(page))
            page.get_by_role("button", name="Back to the table").first.click()

    table.play(watch=look)
    skills = {skill for (skill,) in store.rows("SELECT skill FROM answers WHERE correct = 1")}
    assert {"move/squeeze/who-turns", "move/squeeze/cards-back", "move/squeeze/total", "move/enter/pair"} <= skills
    assert (store.rows("SELECT skill FROM answers WHERE correct = 0"), faults) == ([], [])
