"""Nothing on the table is clipped, in any language or with large text."""

import pytest

from tests.support.browser import PHONE, start

CLIPPED = """() => {
    const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement;
        if (parent.closest("svg, .sheet") || !parent.checkVisibility({ visibilityProperty: true })) continue;
        const range = document.createRange();
        range.selectNodeContents(text);
        const own = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
        for (let box = parent; box && own.width; box = box.parentElement) {
            const isCell = box.matches(".betting-spot");
            if (!(isCell || box.matches("button") || getComputedStyle(box).overflow === "hidden")) continue;
            const outer = box.getBoundingClientRect();
            const across = own.left < outer.left - 1.5 || own.right > outer.right + 1.5;
            const down = !isCell && (own.top < outer.top - slack || own.bottom > outer.bottom + slack);
            if (across || down) found.push(`${text.data} in ${box.className || box.tagName}`);
        }
    }
    return found;
}"""


@pytest.mark.parametrize(
    ("language", "text_px"), [("en", 16), ("es", 24), ("ko", 24), ("zh-Hans", 16), ("zh-Hant", 24)]
)
def test_no_amount_tip_limit_or_title_is_clipped(joined, language, text_px):
    page, clipped, seen = joined(), set(), set()
    page.request.post("/language", form={"language": language})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text_px}})
    assert page.viewport_size == PHONE["viewport"]

    def watch(what, question):
        clipped.update(page.evaluate(CLIPPED))
        seen.update(page.locator(".betting-spot b").all_inner_texts())

    start(page, "high-stakes", keys=True, table="macau").play(watch=watch, most=11)
    assert ("3,000,000" in seen, clipped) == (True, set())
