"""Reading a lesson's steps and an exam's sections."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from trainer.base.errors import Unreadable, did_you_mean, quoted
from trainer.base.words import series, slug
from trainer.catalogue import values
from trainer.catalogue.fields import LONGEST_TEXT, Field, optional
from trainer.catalogue.pictures import read_pictures
from trainer.catalogue.quizzes import read_quiz
from trainer.catalogue.tree import Pairs, Scalar
from trainer.game.cards import Card, Cards
from trainer.game.chart import TOTALS
from trainer.game.conditions import Condition
from trainer.game.rules import Ruleset
from trainer.game.stakes import GRADES
from trainer.questions import kinds
from trainer.questions.model.question import MOST_SEATS, Quiz
from trainer.questions.model.scope import Scope, Topic
from trainer.questions.teaching.shows import PLAIN_SHOWS, Show
from trainer.training.plan import (
    MOST_EXAM_HANDS,
    MOST_HANDS,
    MOST_REPEATS,
    MOST_SECOND_LOOK,
    MOST_STEPS,
    KindMark,
    Plan,
    Step,
)
from trainer.training.results.cover import RECHECKS

MOST_MINUTES = 600
_CAPS = ("most-wrong-payouts", "most-wrong-cards")
LESSON_KEYS = ("steps", "rules", "pass", "minutes")
EXAM_KEYS = ("sections", *LESSON_KEYS[1:], "time-limit", "certificate", "valid-for", *_CAPS, "replaces", "credits")
_TOPIC_KEYS = ("ask", "only", "skills", "bets", "stakes", "seats", "quiz", "incidents", "chips")
_SHARED_KEYS = ("title", *_TOPIC_KEYS, "hands", "deal", "pass", "per-question", "count", *_CAPS)
_TEACHING_KEYS = {"title", "teach", "show", "pictures"}
STEP_KEYS = (*_SHARED_KEYS, "teach", "show", "pictures", "seconds")
SECTION_KEYS = (
    *_SHARED_KEYS,
    "cover",
    "repeat-hard",
    "recheck",
    "second-look",
    "ask-again",
    "marks",
    "time-limit",
    "at-least",
    "credits",
)


def laid_over(base: Plan, given: dict[str, Field], title: str, steps: tuple[Step, ...]) -> Plan:
    """The plan that a file's own keys make of the one that it extends."""
    return Plan(
        title,
        steps or base.steps,
        pass_mark=optional(given, "pass", values.percentage, base.pass_mark),
        time_limit_ms=optional(given, "time-limit", values.duration, base.time_limit_ms),
        certificate=optional(given, "certificate", values.flag, base.certificate),
        valid_for=optional(given, "valid-for", values.validity, base.valid_for),
        most_wrong_payouts=optional(given, "most-wrong-payouts", values.whole(0, MOST_HANDS), base.most_wrong_payouts),
        most_wrong_cards=optional(given, "most-wrong-cards", values.whole(0, MOST_HANDS), base.most_wrong_cards),
    )


class PlanReader:
    """`rules` are those that the plan is checked against; `read_bet` knows which bets it may name."""

    def __init__(
        self, exam: bool, rules: Ruleset, read_bet: Callable[[str], str], open_quiz: Callable[[Field], Field | None]
    ) -> None:
        self._exam, self._rules, self._read_bet, self._open_quiz = exam, rules, read_bet, open_quiz
        self._quiz_ids: dict[str, Quiz] = {}
        self.credits: dict[int | None, Field] = {}
        """What each section credits, by its place. It is no part of the plan, so it makes no new edition."""

    def plan(self, top: Field, given: dict[str, Field], title: str, base: Plan | None) -> Plan | None:
        written = given.get("sections" if self._exam else "steps")
        items = written.items(MOST_STEPS) if written else []
        steps = tuple(self._step(item, number) for number, item in enumerate(items, 1))
        plan = laid_over(base or Plan(title, (Step(""),)), given, title, steps)
        if top.faults:
            return None
        if any(step.at_least and not (step.time_limit_ms or plan.time_limit_ms) for step in plan.steps):
            top.fault('A section with "at-least" needs a "time-limit".')
        if sum(step.hands for step in plan.steps) > 2 * MOST_EXAM_HANDS and self._exam:
            top.fault(f"An exam has at most {2 * MOST_EXAM_HANDS:,} hands in all.")
        if "most-wrong-payouts" in given and not plan.asks(kinds.PAYING):
            given["most-wrong-payouts"].fault("No section asks payout or cut.")
        if "most-wrong-cards" in given and not plan.asks(kinds.GIVING_CARDS):
            given["most-wrong-cards"].fault("No section asks who draws.")
        return plan

    def _step(self, item: Field, number: int) -> Step:
        before = len(item.faults)
        given = item.keys(*(SECTION_KEYS if self._exam else STEP_KEYS))
        whole_shoe = not self._exam and "hands" in given and given["hands"].is_word("shoe")
        most = MOST_EXAM_HANDS if self._exam else MOST_HANDS
        step = Step(
            given["title"].text() if "title" in given else f"{'Section' if self._exam else 'Step'} {number}",
            self._topic(given),
            given["teach"].text(LONGEST_TEXT, paragraphs=True) if "teach" in given else "",
            tuple(show for each in given["show"].items(20) for show in self._shows(each)) if "show" in given else (),
            hands=0 if whole_shoe else optional(given, "hands", values.whole(1, most), 0),
            whole_shoe=whole_shoe,
            at_random=optional(given, "deal", values.word(["coach", "shoe"]), "") == "shoe",
            pass_mark=optional(given, "pass", values.percentage, None),
            fluent_ms=optional(given, "seconds", values.seconds, 0),
            per_question_ms=optional(given, "per-question", values.duration, 0),
            time_limit_ms=optional(given, "time-limit", values.duration, 0),
            cover=bool(optional(given, "cover", values.word(["all"]), "")),
            second_look=optional(given, "second-look", values.whole(0, MOST_SECOND_LOOK), 0),
            at_least=optional(given, "at-least", values.whole(1, MOST_EXAM_HANDS), 0),
            repeat_hard=optional(given, "repeat-hard", values.whole(1, MOST_REPEATS), 1),
            marks=_marks(given["marks"]) if "marks" in given else (),
            ask_again=optional(given, "ask-again", values.whole(1, MOST_REPEATS), 0),
            by_rounds=optional(given, "count", values.word(["answers", "rounds"]), "") == "rounds",
            most_wrong_payouts=optional(given, "most-wrong-payouts", values.whole(0, MOST_HANDS), None),
            most_wrong_cards=optional(given, "most-wrong-cards", values.whole(0, MOST_HANDS), None),
            pictures=read_pictures(given["pictures"]) if "pictures" in given else (),
        )
        if "credits" in given:
            self.credits[number - 1] = given["credits"]
        if "recheck" in given and step.second_look:
            given["recheck"].fault('Choose "recheck" or "second-look", not both.')
        elif "recheck" in given:
            step = replace(step, recheck=optional(given, "recheck", values.whole(0, MOST_SECOND_LOOK), 0))
        if self._exam and "quiz" in given and "hands" not in given:
            step = replace(step, cover=True)
        if len(item.faults) == before:
            self._check(step, item, given)
        return step

    def _check(self, step: Step, item: Field, given: dict[str, Field]) -> None:
        topic = step.topic
        if not topic.ask:
            if self._exam or not (step.teach or step.show or step.pictures) or set(given) - _TEACHING_KEYS:
                item.fault('"ask" or "quiz" is missing.')
            return
        if self._exam and step.cover == bool(step.hands):
            item.fault('A section needs either "hands" or "cover: all", and not both.')
        if step.second_look and (step.second_look % 2 or not step.cover):
            given["second-look"].fault('Expected an even number, in a section with "cover: all".')
        if step.recheck and (step.recheck % RECHECKS or not step.cover):
            given["recheck"].fault(f'Expected a multiple of {RECHECKS}, in a section with "cover: all".')
        if step.repeat_hard > 1 and (step.second_look or not step.cover):
            given["repeat-hard"].fault('This needs "cover: all", and goes with "recheck", not "second-look".')
        if step.ask_again and (step.second_look or step.recheck or not step.cover):
            given["ask-again"].fault('This needs "cover: all", without "recheck" or "second-look".')
        for wanted in step.marks:
            if wanted.kind not in topic.ask:
                given["marks"].fault(f"This section does not ask {wanted.kind}. It asks {series(topic.ask)}.")
        if step.at_least > step.hands:
            given["at-least"].fault('This needs "hands" of the same number or more.')
        if step.at_random and not (step.hands or step.whole_shoe):
            given["deal"].fault('Dealing from the shoe needs "hands".')
        if (step.whole_shoe or step.at_random) and not kinds.any_hand_will_do(topic):
            cause = given["hands" if step.whole_shoe else "deal"]
            cause.fault(
                'A shoe gives any hand, so ask what every hand has, such as [hand] or [table], without "skills".'
            )
        if step.whole_shoe and topic.only.clauses:
            given["only"].fault("A whole shoe takes any hand.")
        if self._exam and topic.quiz and len(topic.ask) > 1 and step.hands:
            given["quiz"].fault('With "hands", the quiz might not be asked. Give it a section of its own.')
        unfiltered = replace(step, topic=replace(topic, only=Condition()))
        if topic.only.clauses and step.left_empty_by(self._rules) and not unfiltered.left_empty_by(self._rules):
            given["only"].fault(f"None of these questions can be asked about a hand in which {topic.only}.")
        if topic.skills:
            self._check_skills(topic, given["skills"])
        _check_round(step, given)
        _check_caps(step, given)

    def _check_skills(self, topic: Topic, written: Field) -> None:
        def skills(*patterns: str) -> Iterator[str]:
            return (each.skill.id for each in kinds.targets_of(Scope(self._rules, replace(topic, skills=patterns))))

        for pattern in topic.skills:
            if not _for_other_rules(pattern, topic) and not any(skills(pattern)):
                written.fault(f"{quoted(pattern)} is no skill of this step.{did_you_mean(pattern, skills())}")

    def _topic(self, given: dict[str, Field]) -> Topic:
        names = [name for name in kinds.KINDS if name != kinds.CHOICE.name]
        asked = given["ask"].each(values.word([*names, *kinds.GROUPS])) if "ask" in given else []
        wanted = {name for word in asked for name in kinds.GROUPS.get(word, (word,))}
        quiz = self._quiz(given["quiz"]) if "quiz" in given else ()
        incidents = math.ceil(optional(given, "incidents", values.percentage, Fraction(0)) * 100)
        if incidents and kinds.MOVE.name in wanted:
            wanted.add(kinds.REMEDY.name)
        seated = wanted & kinds.NEED_SEATS or (kinds.COLLECT.name in wanted and len(wanted) > 1)
        topic = Topic(
            ask=tuple(name for name in names if name in wanted) + ((kinds.CHOICE.name,) if quiz else ()),
            skills=tuple(given["skills"].each(_pattern)) if "skills" in given else (),
            bets=tuple(sorted(set(given["bets"].each(self._read_bet)))) if "bets" in given else (),
            seats=optional(given, "seats", values.whole(1, MOST_SEATS), MOST_SEATS if seated else 0),
            quiz=quiz,
            incidents=incidents,
            unlabelled=optional(given, "chips", values.word(["labelled", "unlabelled"]), "") == "unlabelled",
        )
        if "only" in given:
            topic = replace(topic, only=given["only"].condition())
            if not Scope(self._rules, topic).shapes:
                given["only"].fault(f"No hand can be dealt in which {topic.only}.")
        return self._with_stakes(topic, given["stakes"]) if "stakes" in given else topic

    def _with_stakes(self, topic: Topic, written: Field) -> Topic:
        notation = self._rules.notation

        def stake(text: str) -> int:
            if notation.thousands != " " and re.search("[0-9] +[0-9]", text):
                raise Unreadable(f"Is {quoted(text)} one stake or several? Put a comma and a space between stakes.")
            return notation.read_stake(text)

        if isinstance(written.node, Pairs):
            return replace(topic, limits=written.limits(notation, self._rules.bets[0].limits))
        return replace(topic, stakes=tuple(sorted(set(written.each(stake)))))

    def _shows(self, item: Field) -> list[Show]:
        if not isinstance(item.node, Pairs):
            return [Show(what) for what in item.each(values.word(PLAIN_SHOWS))]
        rows = [str(total) for total in TOTALS]
        makers: dict[str, Callable[[Field], Show]] = {
            "banker-row": lambda field: Show("banker-row", rows=tuple(map(int, field.members(rows)))),
            "pays": lambda field: Show("pays", bets=tuple(field.each(self._read_bet))),
            "cards": lambda field: Show("cards", cards=_cards(field)),
        }
        return [makers[key](field) for key, field in item.keys(*makers).items()]

    def _quiz(self, written: Field) -> tuple[Quiz, ...]:
        questions = self._open_quiz(written) if isinstance(written.node, Scalar) else written
        return read_quiz(questions, self._quiz_ids) if questions else ()


def _check_round(step: Step, given: dict[str, Field]) -> None:
    topic, asked = step.topic, set(step.topic.ask)
    others = asked - kinds.UNPROMPTED - {kinds.COLLECT.name, kinds.CHOICE.name}
    if kinds.MOVE.name in asked and not (step.until_mastered or topic.skills):
        others -= {kinds.CALL.name}
    if step.by_rounds and (kinds.MOVE.name not in asked or step.until_mastered or topic.skills or step.at_least):
        given["count"].fault('Counting rounds needs "ask: [round]" and "hands", without "skills" or "at-least".')
    if asked & kinds.UNPROMPTED and others:
        given["ask"].fault(f"A round has its own moves. Give {series(sorted(others))} a step or section of its own.")
    if topic.incidents and kinds.MOVE.name not in asked:
        given["incidents"].fault('Incidents happen in a round. Add "ask: [round]".')
    if asked & kinds.UNPROMPTED and (topic.incidents or kinds.REMEDY.name in asked) and "stakes" in given:
        given["stakes"].fault(
            "With incidents, stakes keep to the table's limits, so that one outside them can be seen."
        )
    if topic.unlabelled and not asked & {*kinds.NEED_SEATS, *kinds.PAYING, kinds.COMMISSION.name}:
        given["chips"].fault("This is for bets, and none is shown here. For a stack without values, ask mixed-stack.")


def _check_caps(step: Step, given: dict[str, Field]) -> None:
    for key, counted in zip(_CAPS, (kinds.PAYING, kinds.GIVING_CARDS), strict=True):
        if key in given and counted.isdisjoint(step.topic.ask):
            given[key].fault(f"Nothing that is asked here counts toward it. It is for {series(sorted(counted))}.")
        elif key in given and step.until_mastered and not step.cover:
            given[key].fault('This needs "hands": a step without it goes on until it is mastered.')


def _cards(written: Field) -> Cards:
    held = tuple(written.each(Card.parse))
    if not written.faults and not (4 <= len(held) <= 6 and all(card.suit for card in held)):
        written.fault("Expected four to six cards with their suits, in the order of the shoe: [2S, QH, AD, 2C].")
    return held


def _marks(written: Field) -> tuple[KindMark, ...]:
    fields = written.entries(values.word(kinds.KINDS), like="{payout: 95%}")
    marks = {kind: field.read(values.percentage) for kind, field in sorted(fields.items())}
    return tuple(KindMark(kind, mark) for kind, mark in marks.items() if mark is not None)


def _pattern(text: str) -> str:
    if not re.fullmatch(r"[\w./+*-]{1,200}", slug(text)) or text.count("*") > 3:
        raise Unreadable(f"Expected a skill such as banker-draws/3/8 or payout/*/fives, not {quoted(text)}.")
    return slug(text)


def _for_other_rules(pattern: str, topic: Topic) -> bool:
    """A kind of stake that this table lacks is no typing error: another table has it."""
    return pattern.rpartition("/")[2] in GRADES and pattern.partition("/")[0] in (*topic.ask, "*")
