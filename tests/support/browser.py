"""A trainee at the table in Chromium, who answers by the rule book, with a finger or with keys."""

import os
import shutil
from decimal import Decimal
from functools import cache
from itertools import groupby

import yaml

from tests.support import oracle, program

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
OPEN_QUESTION = '#desk:not([inert]) #pad[data-state="open"]'
SHEET_READY = "#sheet:not([hidden]) #sheet-next:not([aria-disabled])"
RESULT = ".result"
_HANDS = {"player": "z", "banker": "x"}
OFF_THE_SCREEN = """() => {
    document.getElementById("sheet")?.getAnimations().forEach((rising) => rising.finish());
    return [...document.querySelectorAll("#pad button, #felt button, #prompt, .felt .card, .felt .chips, #sheet-next")]
        .filter((each) => {
            const box = each.getBoundingClientRect();
            return box.width && (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight);
        })
        .map((each) => each.outerHTML.slice(0, 80));
}"""
_MORE_TO_READ = """async () => {
    await new Promise(requestAnimationFrame);
    document.getElementById("sheet").getAnimations().forEach((rising) => rising.finish());
    return document.getElementById("sheet-label").textContent === JSON.parse(drawing.textContent).words.more;
}"""


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM)


@cache
def _quiz_answers():
    lessons = (yaml.load(path.read_bytes(), yaml.BaseLoader) for path in program.ROOT.glob("drills/lessons/*.yaml"))
    items = (item for lesson in lessons for step in lesson["steps"] for item in step.get("quiz", []))
    return {item["question"]: item["answer"] for item in items}


def right_answer(question, rules="standard"):
    return _quiz_answers()[question["prompt"]] if question["kind"] == "choice" else oracle.answer(question, rules)


def wrong_answer(question, rules="standard"):
    """One that the pad can give."""
    if question["kind"] == "choice":
        return next(choice for choice in question["choices"] if choice != right_answer(question))
    if question["form"] == "chips":
        return f"1x{question['rack'][0]}"
    if question["kind"] == "take":
        return "none" if oracle.answer(question, rules) != "none" else question["view"]["pad"]["options"][0]["value"]
    return "98765" if question["form"] == "amount" else oracle.wrong(question, rules)


def _chips(cut, rack):
    """A cut as it is written. One that is all in the lowest chip is cut from the highest down."""
    piles = [pile.split("x") for pile in cut.split()]
    if [value for _, value in piles] != rack[:1]:
        return [value for number, value in piles for _ in range(int(number))]
    number, _, value = cut.partition("x")
    left, chips = int(number) * Decimal(value), []
    for chip in reversed(rack):
        while left >= Decimal(chip) and (left - Decimal(chip)) % Decimal(rack[0]) == 0:
            left -= Decimal(chip)
            chips.append(chip)
    return chips


def button(key):
    return key, f'#pad [data-keys~="{"point" if key == "." else key}"]'


def _cut(chips, rack):
    """Five chips of a value take two taps."""
    taps = []
    for chip, same in groupby(_chips(chips, rack)):
        fives, ones = divmod(len(list(same)), 5)
        tap = "123456789abcdefg"[rack.index(chip)], f'#pad [data-chip="{chip}"]'
        taps += [button("*"), tap] * fives + [tap] * ones
    return taps


def _paying(amount, stake, rack):
    """The shorter of cutting the payout, and sizing in less the difference."""

    def cut(money):
        return _cut(f"{int(money / Decimal(rack[0]))}x{rack[0]}", rack)

    ways = [[*cut(amount), ("Enter", "#pad .go")]]
    if amount <= stake:
        ways.append([*cut(stake - amount), button("s")])
    return min(ways, key=len)


def _said(call, pad):
    keys = {phrase["id"]: phrase["key"] for phrase in pad["phrases"]}
    return [button(keys.get(word, word)) for word in call.replace(",", "").split()]


def round_moves(question, move, by_keys=False):
    """A finger works on the table itself wherever it can."""
    pad, finish, rack = question["view"]["pad"], ("Enter", "#pad .go"), question["rack"]
    letters = {option["value"]: option["keys"][0] for option in pad["options"]}
    stakes = {(str(seat["seat"]), bet["on"]): bet["stake"] for seat in question["seats"] for bet in seat["bets"]}

    match move.replace(",", "").split():
        case ["call", *words]:
            return _said(" ".join(words), pad)
        case ["give" | "turn" as verb, side, *seat]:
            return [(_HANDS[side], f".hand.{side}"), button(seat[0] if verb == "give" else "t")]
        case ["enter", winner, *pairs]:
            return [button("e"), *(button(_HANDS[pair.removesuffix("-pair")]) for pair in pairs), button(winner[0])]
        case ["take", *rows] if by_keys:
            return [button("k"), *(button(letters[row]) for row in rows), finish]
        case ["take", *rows]:
            return [*((None, f'.row-name[data-area="{row}"]') for row in rows), button("k")]
        case ["pay", seat, bet, amount]:
            several = sum(each == seat for each, _ in stakes) > 1
            on_the_felt = [(None, f'[data-area="{bet}"][data-seat="{seat}"]')]
            choosing = [button(seat), *[button(letters[bet])] * several] if by_keys else on_the_felt
            return [*choosing, *_paying(Decimal(amount), Decimal(stakes[seat, bet]), rack)]
        case ["mark", seat, amount]:
            choosing = [button("m"), button(seat)] if by_keys else [(None, f'.boxes [data-seat="{seat}"]')]
            return [*choosing, *map(button, amount.removesuffix(".00")), finish]
    key = next(each["keys"][0] for each in question["view"]["scene"]["moves"] if each["value"] == move)
    return [(key, f'[data-move="{move}"]')]


class AtTable:
    def __init__(self, page, rules="standard", keys=False):
        self.page, self.rules, self.keys = page, rules, keys

    @property
    def drill(self):
        return self.page.url.rpartition("/")[2]

    def wait(self):
        """Says what has come: "question", "sheet" or "result"."""
        self.page.wait_for_selector(f"{OPEN_QUESTION}, {SHEET_READY}, {RESULT}")
        if self.page.query_selector(RESULT):
            return "result"
        return "sheet" if self.page.query_selector(SHEET_READY) else "question"

    def question(self):
        """The open one, as the server has it, which must be the one on the screen."""
        assert self.wait() == "question"
        asked = self.page.request.get(self.page.url.replace("/drills/", "/api/drills/")).json()["events"][-1]
        shown = self.page.evaluate(
            """() => ({
                seq: Number(document.getElementById("pad").dataset.seq),
                prompt: document.getElementById("prompt").textContent,
                cards: [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
            })"""
        )
        cards = [asked["exposed"]] if "exposed" in asked else asked["player"] + asked["banker"]
        assert shown == {"seq": asked["seq"], "prompt": asked["prompt"], "cards": cards}
        return asked | self._in_english()

    def _in_english(self):
        """What the rule book goes by. A program is always sent English."""
        token = next(each["value"] for each in self.page.context.cookies() if each["name"] == "baccarat_trainer")
        address = self.page.url.replace("/drills/", "/api/drills/")
        asked = self.page.request.get(address, headers={"Authorization": f"Bearer {token}"}).json()["events"][-1]
        return {name: asked[name] for name in ("prompt", "choices") if name in asked}

    def go_on(self):
        """Past one sheet, however long."""
        more = True
        while more:
            more = self.page.evaluate(_MORE_TO_READ)
            self.page.keyboard.press("Space") if self.keys else self.tap("#sheet-next")

    def tap(self, selector):
        """Where the finger lands, so that whatever covers the target would be hit instead."""
        box = self.page.locator(selector).first.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        self.page.touchscreen.tap(x, y) if touch else self.page.mouse.click(x, y)

    def give(self, question, answer):
        for key, selector in self.moves(question, answer):
            self.page.keyboard.press(key) if self.keys else self.tap(selector)

    def moves(self, question, answer):
        """Each as the key to press, and as the thing to tap."""
        pad, finish = question["view"]["pad"], ("Enter", "#pad .go")

        if pad["kind"] == "round":
            return round_moves(question, answer, self.keys)
        if pad["kind"] == "call":
            return [*_said(answer, pad), finish]
        if pad["kind"] == "rack":
            return [*_cut(answer, question["rack"]), finish]
        if pad["kind"] == "act" and answer.startswith("card"):
            return [(_HANDS[answer[5:]], f".hand.{answer[5:]}")]
        if pad["kind"] == "several" and answer != "none":
            taken = [option for option in pad["options"] if option["value"] in answer.split()]
            return [*((each["keys"][0], f'.staked[data-area="{each["value"]}"]') for each in taken), finish]
        if pad["kind"] == "amount":
            outcomes = {"push": "*", "lose": "/"}
            return (
                [button(outcomes[answer])] if answer in outcomes else [*map(button, answer.removesuffix(".00")), finish]
            )
        if pad["kind"] in ("choice", "list", "act"):
            wanted = "no-error" if question["kind"] == "supervise" and answer == "none" else answer
            return [
                button(
                    next(
                        option["keys"][0] for option in pad["options"] if wanted in (option["value"], option["keys"][0])
                    )
                )
            ]
        return [button("0" if answer == "none" else answer)]

    def play(self, misses=lambda question: False, most=None, watch=lambda what, question: None):
        """Until the result, or for so many answers. Gives the questions that were answered."""
        answered, sheets = [], 0
        while len(answered) != most and (what := self.wait()) != "result":
            if what == "sheet":
                watch("sheet", answered[-1] if answered else None)
                sheets += 1
                assert sheets < 10, "the sheet does not close"
                self.go_on()
                continue
            question, sheets = self.question(), 0
            assert question["seq"] not in [each["seq"] for each in answered], "the answer was not taken"
            watch("question", question)
            self.give(question, (wrong_answer if misses(question) else right_answer)(question, self.rules))
            answered.append(question)
        return answered


def start(page, plan="", mode="practice", table=None, **options):
    """Straight to a drill's table, past the pages that lead there."""
    if table:
        page.request.post("/tables", form={"table": table})
    page.goto(page.request.post("/drills", form={"mode": mode, "plan": plan}).url)
    return AtTable(page, table or "standard", **options)


def serious_faults(page):
    """What axe finds."""
    from axe_playwright_python.sync_playwright import Axe

    found = Axe().run(page).response["violations"]
    serious = (fault for fault in found if fault["impact"] in ("serious", "critical"))
    return [(fault["id"], node["target"]) for fault in serious for node in fault["nodes"]]
