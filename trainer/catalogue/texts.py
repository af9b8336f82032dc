"""The text in a plan file that a trainee reads."""

from collections.abc import Iterator
from pathlib import Path

from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind
from trainer.catalogue.translations import rows_in
from trainer.errors import did_you_mean, quoted
from trainer.game.incidents import Remedy


def texts_in(catalogue: Catalogue, path: Path) -> list[str]:
    """With what it takes from the files that it extends."""
    return list(dict.fromkeys(filter(None, [catalogue.title_of(path), catalogue.about(path), *_body(catalogue, path)])))


def unused_translations(catalogue: Catalogue, path: Path) -> Iterator[str]:
    """As when a sentence was reworded, and its translation was not."""
    rows = rows_in(catalogue.index, path)
    texts = texts_in(catalogue, path) if rows else []
    for row in rows:
        if set(row.texts.values()).isdisjoint(texts):
            first = next(iter(row.texts.values()))
            hint = did_you_mean(first, texts)
            yield f"The translation of {quoted(first)} on line {row.line} fits no text in this file.{hint}"


def _body(catalogue: Catalogue, path: Path) -> Iterator[str]:
    kind = catalogue.index.kind_of(path)
    if kind is FileKind.RULESET:
        rules = catalogue.table_at(path).rules
        yield from (bet.name for bet in rules.bets)
        yield from (each.remedy for each in rules.remedies if each.remedy not in list(Remedy))
    elif kind is not FileKind.COURSE:
        for step in catalogue.unchecked_plan(path, catalogue.usual_table).plan.steps:
            yield from (step.title, *step.teach.splitlines())
            for item in step.topic.quiz:
                yield from (item.question, item.answer, *item.wrong, item.why)
