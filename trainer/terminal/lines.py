"""The one loop behind `--plain` and `--json`: a question out, a line in."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeVar

from trainer.app.play import events
from trainer.base.errors import Unreadable
from trainer.base.language import _, switch_to, translated
from trainer.base.words import clock_face, duration, fold, full_stop
from trainer.display import phrases
from trainer.display.blocks import answer_in_words, block_lines, help_lines, scene_in_words
from trainer.display.endings import ODD_CHART, LessonFor
from trainer.display.roads import asking
from trainer.display.text import Cell, Line, without_bars, wrap
from trainer.game.roads import Road
from trainer.questions import kinds
from trainer.questions.forms.call_form import CallForm, phrase_meanings
from trainer.questions.forms.simple import Choice, Cut
from trainer.questions.model.blocks import RoadPicture
from trainer.terminal.keyboard import LineReader
from trainer.terminal.output import is_terminal, write_json, write_lines
from trainer.terminal.requests import Entry, Flow, Menu, Page, Play, Request, language_chosen, language_menu
from trainer.training.drills.drill import Drill
from trainer.training.drills.feedback import Feedback
from trainer.training.drills.policy import Teaching

T = TypeVar("T")
WIDTH = 79
_TICK_S = 0.05
_MOST_LAPSES = 3  # in a row, outside an exam: nobody is there, and more misses would spoil the record
_STOP = ("stop", "quit", "q")


class LineFront(ABC):
    name: str
    interactive = False
    """Whether a person is there to choose from a menu."""

    def __init__(self) -> None:
        self._reader = LineReader()
        self._interrupted = False
        self._choose_language: Callable[[str], None] = switch_to

    def run(self, flow: Flow[T]) -> T:
        """Run a flow. After Ctrl-C the flow still gets to show its ending, but nothing more is asked."""
        reply = None
        while True:
            try:
                request = flow.send(reply)
            except StopIteration as end:
                if self._interrupted:
                    raise KeyboardInterrupt from None
                value: T = end.value
                return value
            reply = self._play(request) if isinstance(request, Play) else self.show(request)

    def _play(self, request: Play) -> str | None:
        drill, lesson_for, self._choose_language = request.drill, request.lesson_for, request.choose_language
        lapses = 0
        try:
            self.opening(drill)
            while turn := drill.advance():
                if isinstance(turn, Teaching):
                    self.teach(turn, drill)
                elif feedback := self._ask(drill):
                    self.feedback(feedback, drill)
                    lapses = 0 if feedback.answer.typed else lapses + 1
                    if lapses == _MOST_LAPSES:
                        break
        except EOFError:
            pass
        except KeyboardInterrupt:
            self._interrupted = True
        except BrokenPipeError:
            drill.stop()
            raise
        drill.stop()
        self.ending(drill, lesson_for)
        return None

    def _ask(self, drill: Drill) -> Feedback | None:
        self.question(drill)
        timed = drill.ms_left() is not None or drill.question_ms_left() is not None
        while not drill.time_is_up:
            typed = self._reader.read(_TICK_S if timed else None)
            if typed is not None:
                try:
                    return drill.answer(typed)
                except Unreadable as error:
                    self.retry(typed, str(error), drill)
        self.time_up(drill)
        return drill.lapse()

    @abstractmethod
    def show(self, request: Request) -> str | None: ...

    @abstractmethod
    def opening(self, drill: Drill) -> None: ...

    @abstractmethod
    def teach(self, turn: Teaching, drill: Drill) -> None: ...

    @abstractmethod
    def question(self, drill: Drill) -> None: ...

    @abstractmethod
    def retry(self, typed: str, why: str, drill: Drill) -> None: ...

    @abstractmethod
    def time_up(self, drill: Drill) -> None: ...

    @abstractmethod
    def feedback(self, feedback: Feedback, drill: Drill) -> None: ...

    @abstractmethod
    def ending(self, drill: Drill, lesson_for: LessonFor) -> None: ...


class JsonFront(LineFront):
    name = "json"

    def show(self, request: Request) -> str | None:
        """Skip pages, which are for people. A program goes straight on from an opening, and leaves at an ending."""
        return "" if isinstance(request, Page) and request.onward else None

    def opening(self, drill: Drill) -> None:
        if drill.is_exam:
            write_json(events.opening(drill))

    def teach(self, turn: Teaching, drill: Drill) -> None:
        write_json(events.teaching(turn, drill))

    def question(self, drill: Drill) -> None:
        write_json(events.question(drill))

    def retry(self, typed: str, why: str, drill: Drill) -> None:
        write_json(events.retry(why))

    def time_up(self, drill: Drill) -> None:
        write_json(events.time_up())

    def feedback(self, feedback: Feedback, drill: Drill) -> None:
        write_json(events.feedback(feedback))

    def ending(self, drill: Drill, lesson_for: LessonFor) -> None:
        assert drill.summary
        write_json(events.summary(drill, drill.summary, lesson_for))


class PlainFront(LineFront):
    name = "plain"

    def __init__(self) -> None:
        super().__init__()
        self.interactive = is_terminal(sys.stdin)
        self._hand = 0

    def show(self, request: Request) -> str | None:
        assert not isinstance(request, Play)
        if self._interrupted and not isinstance(request, Page):
            return None
        self._say([], request.title, *(request.lines(WIDTH) if isinstance(request, Page) else request.lines))
        try:
            if isinstance(request, Entry):
                default = " " + _("(Enter for {text})").format(text=request.text) if request.text else ""
                self._say(request.prompt + default)
                return self._reader.read() or request.text
            if isinstance(request, Menu):
                for item in request.items:
                    self._say(f"{item.key}. {item.label}" + (f" ({item.note})" if item.note else ""))
                return self._choose_item(request)
            return self._page_keys(request)
        except EOFError:
            return None

    def _page_keys(self, page: Page) -> str | None:
        if self._interrupted or not (page.keys or page.onward):
            return None
        if not self.interactive:
            return "" if page.onward else None
        offers, keys = [f"{key.key}: {key.label}" for key in page.keys], [key.key for key in page.keys]
        if page.onward:
            offers, keys = [f"Enter: {page.onward}", *offers], [*keys, ""]
        return self._choose(keys, ". ".join([*offers, "q: " + full_stop(page.back or _("back"))]))

    def _choose_item(self, menu: Menu) -> str | None:
        while True:
            self._say(_("Type your choice. q: {action}.").format(action=menu.back or _("back")))
            typed = fold(self._reader.read() or "")
            if typed in [item.key for item in menu.items]:
                return typed
            if typed in _STOP:
                return None
            found = menu.matching(typed) if typed and menu.searchable else []
            if len(found) == 1:
                return found[0].key
            self._say(*(f"{item.key}. {item.label}" for item in found))

    def _choose(self, keys: list[str], prompt: str) -> str | None:
        while True:
            self._say(prompt)
            typed = fold(self._reader.read() or "")
            if typed in keys:
                return typed
            if typed in _STOP:
                return None

    def opening(self, drill: Drill) -> None:
        self._hand = 0
        table = translated(drill.rules.title) + ("" if drill.rules.usual_chart else f", {_(ODD_CHART)}")
        said = [phrases.drill_title(drill), str(drill.trainee), _("Rules: {table}").format(table=table)]
        keys = _("Type stop to leave.") if drill.is_exam else _("Type ? for the chart, or stop to finish.")
        self._say([], " ".join(map(full_stop, said)), keys)

    def teach(self, turn: Teaching, drill: Drill) -> None:
        self._say([], turn.title, *block_lines(turn.blocks, drill.rules, WIDTH))

    def question(self, drill: Drill) -> None:
        question, form = drill.question, drill.form
        if drill.state.hand != self._hand:
            self._hand, left = drill.state.hand, drill.ms_left()
            clock = "" if left is None else _("{time} left").format(time=clock_face(left // 1000))
            place = [translated(drill.step.title), phrases.position(drill.state.position), clock]
            self._say([], full_stop(", ".join(filter(None, place))))
        self._say(*filter(None, [drill.state.notice, *scene_in_words(question, drill.rules)]))
        if isinstance(form, Cut):
            self._say(_("The rack: {chips}").format(chips=", ".join(map(form.notation.on_chip, form.rack.values))))
        if isinstance(form, CallForm):
            meanings = {name: f" ({meaning})" for name, meaning in phrase_meanings(drill.rules).items()}
            self._say(" / ".join(each.filled([]) + meanings.get(name, "") for name, each in form.phrases.items()))
        limit = drill.heading.allowed(drill.step.per_question_ms)
        self._say(f"{kinds.prompt_of(question, drill.rules)} ({form.hint}{f'; {duration(limit)}' if limit else ''})")
        if isinstance(form, Choice) and form.listed:
            self._say(*(f"  {option.shown_key}. {option.label}" for option in form.options))

    def retry(self, typed: str, why: str, drill: Drill) -> None:
        if fold(typed) in _STOP:
            raise EOFError
        if fold(typed) == "?" and not drill.is_exam:
            drill.peek()
            self._say(*help_lines(drill.rules, WIDTH))
            self.question(drill)
        elif fold(typed) in ("roads", fold(_("roads"))) and drill.scoreboard is not None:
            self._say(*(RoadPicture(road, drill.scoreboard).words for road in Road), *asking(drill.scoreboard))
            self.question(drill)
        elif fold(typed) in ("language", fold(_("language"))):
            drill.hold()
            if key := self.show(language_menu()):
                self._choose_language(language_chosen(key))
            drill.release()
            self.question(drill)
        else:
            self._say(why)

    def time_up(self, drill: Drill) -> None:
        self._say(_("Time is up."))

    def feedback(self, feedback: Feedback, drill: Drill) -> None:
        call = _('Say: "{call}."').format(call=feedback.call) if feedback.call else ""
        call += f" ({feedback.meaning})" if feedback.meaning else ""
        if feedback.answer.correct:
            self._say(" ".join(filter(None, [_("Right."), call, feedback.tip])))
            return
        right = answer_in_words(feedback.answer, drill.rules)[1]
        wrong = _("Wrong. The answer is {answer}.").format(answer=right)
        self._say(wrong, *block_lines(feedback.why, drill.rules, WIDTH), *filter(None, [call]))

    def ending(self, drill: Drill, lesson_for: LessonFor) -> None:
        """Do nothing, since the flow shows the end page."""

    def _say(self, *lines: Cell) -> None:
        wrapped: list[Line] = [row for each in lines for row in wrap(without_bars(each), WIDTH)]
        write_lines(wrapped)
