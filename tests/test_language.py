"""The gettext catalogue, and that a language holds for one context only."""

from concurrent.futures import ThreadPoolExecutor
from gettext import NullTranslations

from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

from tests.support import sitting
from tests.support.program import ROOT
from trainer.app import events
from trainer.language import speaking


class Shouting(NullTranslations):
    def gettext(self, message):
        return f"{message}!!"


def sentences(path):
    with path.open("rb") as file:
        return {message.id for message in read_po(file) if message.id}


def test_the_catalogue_holds_every_marked_sentence(tmp_path, monkeypatch):
    """`docs/architecture.md` gives the command that writes it afresh."""
    monkeypatch.chdir(ROOT)
    CommandLineInterface().run(
        ["pybabel", "-q", "extract", "-F", "pyproject.toml", "-o", f"{tmp_path}/now.pot", "trainer"]
    )
    marked = sentences(tmp_path / "now.pot")
    assert {"Start the clock", "This drill is over."} <= marked
    assert sentences(ROOT / "trainer" / "locale" / "messages.pot") == marked


def test_a_language_holds_in_its_own_context_and_not_in_another_thread():
    def notice():
        drill = sitting.practice(1)
        drill.advance()
        return events.question(drill)["notice"]

    with speaking(Shouting()), ThreadPoolExecutor(1) as pool:
        assert (notice()[-8:], pool.submit(notice).result()[-6:]) == ("burnt.!!", "burnt.")
    assert notice().endswith("burnt.")
