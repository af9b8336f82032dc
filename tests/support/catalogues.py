"""Brings `trainer/locale` up to date: `python -m tests.support.catalogues`.

It gathers every sentence from the code, the templates and the shipped plan files, lays them over each language's
.po file, and compiles that. A reworded sentence loses its translation, which the tests then ask for.
"""

from io import BytesIO

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

from tests.support.program import ROOT
from trainer.base.language import ENGLISH, LANGUAGES, PLAN_TEXT
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind, name_of, plan_files, shipped_folder
from trainer.catalogue.texts import texts_in
from trainer.game.chips import COLOURS

FOLDER = ROOT / "trainer" / "locale"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
_SOURCES = [("**.py", "python"), ("**/templates/**.html", "jinja2")]
_HEADER = """\
# baccarat-trainer in {name}. Model-translated: no native speaker has checked it.
# docs/languages.md says how to correct it."""


def _shipped_texts():
    catalogue = Catalogue()
    for path in plan_files(shipped_folder()):
        if path.parent.name == "examples":
            continue
        texts, kind = [text.words for text in texts_in(catalogue, path)], catalogue.index.kind_of(path)
        if kind is FileKind.RULESET:
            ids = catalogue.table_at(path).rules.offer
        elif kind is FileKind.LESSON:
            steps = catalogue.unchecked_plan(path, catalogue.standard).plan.steps
            ids = [item.id for step in steps for item in step.topic.quiz]
        else:
            ids = []
        texts += [each.replace("-", " ") for each in ids]  # as a skill's name shows them
        yield from (
            (f"drills/{path.parent.name}/{name_of(path)}.yaml".replace("drills/drills", "drills"), text)
            for text in texts
            if any(map(str.isalpha, text))
        )


def template():
    """Every sentence, with the first file that it is in."""
    found = Catalog()

    def add(message, file, context):
        if found.get(message, context) is None:
            found.add(message, locations=[(file, None)], context=context)

    for file, _line, message, _comments, context in extract_from_dir(
        ROOT / "trainer", _SOURCES, {"**.html": {"silent": "false"}}
    ):
        add(message, f"trainer/{file}", context)
    for colour in COLOURS:
        add(colour, "trainer/game/chips.py", "chip colour")
    for file, text in _shipped_texts():
        add(text, file, PLAN_TEXT)
    return found


def read(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, locale=code.replace("-", "_"), abort_invalid=True)


def compiled(catalogue):
    file = BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def update(code, sentences):
    path = FOLDER / f"{code}.po"
    old = read(code) if path.exists() else Catalog()
    header = _HEADER.format(name=LANGUAGES[code])
    new = Catalog(
        code.replace("-", "_"),
        header_comment=header,
        project="baccarat-trainer",
        version="1",
        fuzzy=False,
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        msgid_bugs_address="-",
        last_translator="model-translated",
        language_team="-",
    )
    for each in sentences:
        if each.id:
            known = old.get(each.id, each.context)
            text = known.string if known and known.id == each.id else None
            new.add(each.id, text, each.locations, context=each.context).flags.clear()
    with path.open("wb") as file:
        pofile.write_po(file, new, width=0)
    path.with_suffix(".mo").write_bytes(compiled(read(code)))


if __name__ == "__main__":
    sentences = template()
    for code in TRANSLATED:
        update(code, sentences)
