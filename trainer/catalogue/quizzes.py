"""Reading a quiz's questions, from a plan file or a spreadsheet."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from string import ascii_lowercase

from trainer.base.errors import Unreadable, quoted
from trainer.base.words import fold
from trainer.catalogue import values
from trainer.catalogue.fields import Field, optional
from trainer.questions.kinds.quiz import is_made_id, stays_last
from trainer.questions.model.question import MOST_CHOICES, Quiz

MOST_QUIZ = 500
_KEYS = ("id", "question", "answer", "wrong", "why")
_LONGEST = {"question": 400, "answer": 150, "why": 600}
_NAMES_OTHERS = re.compile(
    r"(?<![a-z0-9])\(?[a-f]\)? ?(,|&|\+|和|与|與|及|、|와|과| and | or | nor | y | o | ni ) ?"
    r"\(?[a-f](\)|$|[,.]| (only|are|son)\b|[^ -~])"
    r"|\b(options?|choices?|answers?|opci[oó]n|opciones|respuestas?) ([a-f]|[1-6])($|[,.]| (and|or|y|o)\b)"
    r"|\b(all|none|both|neither|any|either)\b.*\b(above|below|previous|preceding)( \w+s)?\.?$"
    r"|\b(todas|todos|ninguna|ninguno|ambas)\b.*\banteriores\b|上述|前述|상기|보기 ?중"
)


def read_quiz(written: Field, by_id: dict[str, Quiz]) -> tuple[Quiz, ...]:
    """`by_id` gathers the questions of one plan."""
    items = []
    for item in written.items(MOST_QUIZ):
        before, given = len(item.faults), item.keys(*_KEYS, "answer-position", required=_KEYS)
        name = optional(given, "id", values.identifier, "")
        question, answer, why = (given[key].text(longest) if key in given else "" for key, longest in _LONGEST.items())
        wrong = tuple(each.text(150) for each in given["wrong"].items(MOST_CHOICES - 1)) if "wrong" in given else ()
        if len(item.faults) > before or not wrong:
            continue
        position = optional(given, "answer-position", partial(_position, len(wrong) + 1), 0)
        quiz = Quiz(name, question, answer, wrong, why, position)
        if len({fold(choice) for choice in (answer, *wrong)}) <= len(wrong):
            given["wrong"].fault("Two of the choices are the same.")
        if quiz in items or by_id.setdefault(name, quiz) != quiz:
            if is_made_id(name):
                given["question"].fault('Another row has this question. If both are meant, give each an "id".')
            else:
                given["id"].fault(f"Another question in this file has the id {quoted(name)}.")
        items.append(quiz)
    return tuple(items)


def _position(choices: int, text: str) -> int:
    for place, letter in enumerate(ascii_lowercase[:choices], 1):
        if fold(text) in (letter, str(place)):
            return place
    last = ascii_lowercase[choices - 1].upper()
    raise Unreadable(f"Expected a letter from A to {last}, as there are {choices} choices, not {quoted(text)}.")


def order_warnings(questions: Iterable[Quiz]) -> Iterator[str]:
    """Name the choices that refer to others by their places, in questions whose choices are shuffled."""
    for item in questions:
        for choice in () if item.answer_position else (item.answer, *item.wrong):
            if _NAMES_OTHERS.search(fold(choice)) and not stays_last(choice):
                yield (
                    f"The choice {quoted(choice)} of {quoted(item.question)} refers to the others, which are shuffled. "
                    'To keep their order, give the question an "answer-position", such as C.'
                )
