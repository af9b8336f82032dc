"""Each page in a real browser: on a phone's width, and printed."""

import html
import json
import os
import re
import subprocess

import pytest

from tests.support.browser import CHROMIUM
from tests.support.records import examined, person, practised

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the path, or in CHROMIUM"),
]

NAME = "María de los Ángeles 陈 <img src=x onerror=alert(1)>"
PAGES = {
    "certificate": ["certificate"],
    "progress": ["progress"],
    "class": ["class"],
    "attempts": ["class", "--attempts"],
    "worksheet": ["worksheet", "banker-draws"],
}
PROBE = """<body><script>
onload = () => document.body.textContent = JSON.stringify([...document.querySelectorAll("iframe")].map(frame => {
  const page = frame.contentDocument, root = page.documentElement;
  return {spills: root.scrollWidth > root.clientWidth, images: page.images.length, text: page.body.innerText,
          cells: page.querySelectorAll(".heat td").length, points: page.querySelectorAll("svg circle").length};
}));
</script>"""


def chromium(folder, *arguments):
    quiet = ["--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update"]
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [CHROMIUM, "--headless", *quiet, *as_root, f"--user-data-dir={folder / 'profile'}", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout


@pytest.fixture
def folder(store, cli, tmp_path):
    trainee = person(NAME, "1042")
    practised(store, trainee, hands=5, misses=lambda question, number: number % 5 == 0)
    examined(store, "certification", trainee, day=2, misses=lambda question, number: number == 0)
    for name, command in PAGES.items():
        assert cli(*command, "--html", f"{name}.html").status == 0
    return tmp_path


def test_every_page_fits_a_phone_and_shows_names_as_text(folder, write):
    probe = write("probe.html", PROBE + "".join(f'<iframe width="360" src="{name}.html"></iframe>' for name in PAGES))
    dump = chromium(folder, "--allow-file-access-from-files", "--dump-dom", probe.as_uri())
    seen = dict(zip(PAGES, json.loads(html.unescape(re.search(r"<body>(.*)</body>", dump, re.DOTALL)[1])), strict=True))
    assert [name for name, page in seen.items() if page["spills"] or page["images"]] == []
    assert [name for name, page in seen.items() if NAME not in page["text"]] == ["worksheet"]
    assert [(seen[name]["cells"], seen[name]["points"]) for name in ("progress", "class")] == [(100, 4)] * 2


@pytest.mark.parametrize("paper", ["A4", "letter"])
def test_a_certificate_prints_on_one_page_and_a_worksheets_key_on_its_own(folder, write, paper):
    def pages(name):
        sized = (folder / f"{name}.html").read_text(encoding="utf-8").replace("@page {", f"@page {{ size: {paper};")
        chromium(folder, f"--print-to-pdf={folder / 'out.pdf'}", write("sized.html", sized).as_uri())
        return len(re.findall(rb"/Type /Page\b", (folder / "out.pdf").read_bytes()))

    assert (pages("certificate"), pages("worksheet")) == (1, 2)
