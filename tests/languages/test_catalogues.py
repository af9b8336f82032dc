"""Every sentence has a fitting translation. `python -m tests.support.catalogues` brings the files up to date."""

import re
from collections import Counter
from functools import cache
from string import Formatter

import pytest

from tests.support import catalogues, sitting
from trainer.base.language import PLAN_TEXT, Reader, _, translated
from trainer.catalogue.index import FileKind
from trainer.display.text import width
from trainer.questions import kinds

pytestmark = pytest.mark.parametrize("code", catalogues.TRANSLATED)
template, read = cache(catalogues.template), cache(catalogues.read)


def pairs(code):
    """Each English text with its translation."""
    for each in filter(lambda each: each.id, read(code)):
        if each.pluralizable:
            yield from ((each, each.id[1], text) for text in each.string)
        else:
            yield each, each.id, each.string


def blanks(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def test_no_sentence_is_missing_or_stale(code):
    wanted, present = ({(each.context, each.id) for each in found if each.id} for found in (template(), read(code)))
    assert {(None, "Does Banker draw?"), (None, "Start the clock"), (PLAN_TEXT, "What is a natural?")} <= wanted
    assert (wanted - present, present - wanted) == (set(), set())
    assert [english for each, english, text in pairs(code) if each.fuzzy or not text.strip()] == []


def test_the_blanks_match(code):
    assert [english for _each, english, text in pairs(code) if blanks(english) != blanks(text)] == []
    for each, english, text in pairs(code):
        if each.context != PLAN_TEXT:
            text.format(**{name: 1 if f"{{{name}:" in english else "x" for name in blanks(english)})


def test_what_is_installed_is_what_was_written(code):
    assert (catalogues.FOLDER / f"{code}.mo").read_bytes() == catalogues.compiled(read(code))


def test_no_figure_of_a_rule_is_lost(code):
    def figures(text):
        return Counter(re.findall(r"[0-9]+(?:[.,][0-9]+)?", text))

    rules = [
        (english, text)
        for each, english, text in pairs(code)
        if re.match("drills/|trainer/questions/", each.locations[0][0])
    ]
    assert len(rules) > 500
    assert [english for english, text in rules if figures(english).keys() - figures(text).keys()] == []


def test_choices_stay_apart(code):
    plans = [
        sitting.load(unit.name, FileKind.LESSON, "standard").plan
        for unit in sitting.CATALOGUE.course.units
        if not unit.is_exam
    ]
    quizzes = [item for plan in plans for step in plan.steps for item in step.topic.quiz]
    with Reader(code):
        assert [
            item.id for item in quizzes if len(set(map(translated, [item.answer, *item.wrong]))) <= len(item.wrong)
        ] == []
        assert len({kind.title for kind in kinds.KINDS.values()}) == len(kinds.KINDS)
        assert (_("D") != _("S"), max(width(_("D")), width(_("S"))) <= 2) == (True, True)
