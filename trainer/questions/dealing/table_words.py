"""An answer typed in another language, put into the English in which it is stored and marked.

The terms are from Macau's baccarat rules, Spain's order of 9 October 1979, casino game guides,
github.com/open-baccarat/open-baccarat and github.com/conss93/baccarat-dealer-trainer.
"""

import re

from trainer.base.errors import Unreadable
from trainer.base.language import _, as_written
from trainer.base.words import fold
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.forms.move_form import PLAIN_MOVES
from trainer.questions.forms.simple import Choice, outcome_name, unreadable
from trainer.questions.model.names import bet_name, colour_name
from trainer.questions.model.question import Question

_TERMS = {
    "player": "闲家 闲 閒家 閒 플레이어 punto",
    "banker": "庄家 庄 莊家 莊 뱅커 banca",
    "tie": "和局 타이 empate",
    "natural": "天牌 例牌 내추럴",
    "draw": "补牌 補牌 博牌 드로우 pedir robar",
    "stand": "不补牌 停牌 不補牌 스탠드 plantarse",
    "push": "退注 退回 푸시",
}
_TIE_ALONE = re.compile("(?<![^,]) ?和 ?(?![^,])")  # between two words, it is "and"


def in_english(typed: str, question: Question, rules: Ruleset) -> str:
    """Put an answer into English, unless English can read it. Raise Unreadable in the reader's language."""
    form, folded = kinds.form_of(question, rules), fold(typed)
    if isinstance(form, Choice) and not any(folded in (fold(each.value), *each.keys) for each in form.options):
        for option in form.options:
            if folded == fold(option.label) and _reading(typed, question, rules) != option.value:
                return option.value
        if folded.isdecimal() and _translation_adds_digits(form):  # it may mean a choice's figure, and not its place
            raise unreadable(form.hint)
    if _reading(typed, question, rules):
        return typed
    reworded = _reworded(folded, rules)
    if _reading(reworded, question, rules):
        return reworded
    return kinds.read_answer(question, rules, typed)


def _translation_adds_digits(form: Choice) -> bool:
    return any(each.label[:1].isdigit() and not each.value[:1].isdigit() for each in form.options) and not form.many


def _reading(typed: str, question: Question, rules: Ruleset) -> str:
    try:
        with as_written():
            return kinds.read_answer(question, rules, typed)
    except Unreadable:
        return ""


def _reworded(typed: str, rules: Ruleset) -> str:
    english = {colour_name(chip.colour): chip.colour for chip in rules.rack.chips}
    english |= {_(label): verb.value for verb, (_key, label) in PLAIN_MOVES.items()}
    english |= {outcome_name(outcome): outcome for outcome in ("push", "lose")} | {_("none"): "none"}
    english |= {bet_name(bet): bet.id for bet in rules.bets}
    english = {fold(word): meaning for word, meaning in english.items()}
    english |= {word: meaning for meaning, words in _TERMS.items() for word in words.split()}
    longest_first = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    typed = _TIE_ALONE.sub("tie", typed.replace("、", ","))
    spaced = re.sub(f"(?<![a-z])({longest_first})(?![a-z])", lambda word: f" {english[word[0]]} ", typed)
    return " ".join(spaced.split()).replace(" ,", ",")
