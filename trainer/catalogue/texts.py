"""The text in a plan file that a trainee reads, and a house's translations of it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from trainer.base.errors import TrainerError, did_you_mean, quoted
from trainer.base.language import HouseWords, as_written, is_shipped_text
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind
from trainer.catalogue.translations import rows_in
from trainer.game.incidents import Remedy


class PlanText(NamedTuple):
    question: str
    """For a choice or the reason of a quiz question."""
    words: str


def texts_in(catalogue: Catalogue, path: Path) -> list[PlanText]:
    """With what it takes from the files that it extends."""
    top = [PlanText("", words) for words in (catalogue.title_of(path), catalogue.about(path))]
    return list(dict.fromkeys(text for text in (*top, *_body(catalogue, path)) if text.words))


@lru_cache(maxsize=4)
@as_written()
def house_words(catalogue: Catalogue) -> HouseWords:
    """A file translates only its own text, and none that we ship, so that no upload can reword a rule."""
    found: dict[tuple[str, str], dict[str, str]] = {}
    for path in catalogue.index.own:
        by_text = {words: row.texts for row in rows_in(catalogue.index, path) for words in row.texts.values()}
        with suppress(TrainerError):  # opening the file reports it
            for text in texts_in(catalogue, path) if by_text else ():
                if text.words in by_text and not is_shipped_text(text.question or text.words):
                    found.setdefault(text, by_text[text.words])
    return found


def unused_translations(catalogue: Catalogue, path: Path) -> Iterator[str]:
    """As when a sentence was reworded, and its translation was not."""
    rows = rows_in(catalogue.index, path)
    texts = [text.words for text in texts_in(catalogue, path)] if rows else []
    for row in rows:
        if set(row.texts.values()).isdisjoint(texts):
            first = next(iter(row.texts.values()))
            hint = did_you_mean(first, texts)
            yield f"The translation of {quoted(first)} on line {row.line} fits no text in this file.{hint}"


def _body(catalogue: Catalogue, path: Path) -> Iterator[PlanText]:
    kind = catalogue.index.kind_of(path)
    if kind is FileKind.RULESET:
        rules = catalogue.table_at(path).rules
        yield from (PlanText("", bet.name) for bet in rules.bets)
        yield from (PlanText("", each.remedy) for each in rules.remedies if each.remedy not in list(Remedy))
    elif kind is FileKind.CHECKLIST:
        yield from (PlanText("", check) for check in catalogue.checklist_at(path).checks)
    elif kind is FileKind.COURSE:
        yield from (PlanText("", unit.chapter) for unit in catalogue.course_at(path).units)
    else:
        for step in catalogue.unchecked_plan(path, catalogue.usual_table).plan.steps:
            yield from (PlanText("", words) for words in (step.title, *step.teach.splitlines()))
            yield from (PlanText("", picture.words) for picture in step.pictures)
            for item in step.topic.quiz:
                yield PlanText("", item.question)
                yield from (PlanText(item.question, words) for words in (item.answer, *item.wrong, item.why))
