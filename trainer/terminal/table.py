"""The table screen: one drill, from its first teaching page to its last answer."""

from collections.abc import Callable
from functools import partial

from trainer.base.errors import Unreadable
from trainer.base.language import _, pgettext, switch_to, translated
from trainer.base.words import capitalised, clock_face, pace, score
from trainer.display import phrases
from trainer.display.blocks import answer_in_words, block_lines, help_lines
from trainer.display.endings import ODD_CHART
from trainer.display.roads import board_lines, live_lines
from trainer.display.text import Key, Line, clip, length, line, pad
from trainer.questions import kinds
from trainer.questions.forms.call_form import CallForm
from trainer.questions.forms.move_form import MoveForm
from trainer.questions.forms.simple import Amount, Choice, Cut
from trainer.terminal import view
from trainer.terminal.felt import felt_lines
from trainer.terminal.inputs import FromRack, Input, OneOf, SomeOf, Typed
from trainer.terminal.keys import meanings
from trainer.terminal.requests import Page, language_chosen, language_menu
from trainer.terminal.round_inputs import CallInput, MoveInput
from trainer.terminal.view import MenuView, PageView, Scroll, View, bar, indented, key_line, text_width
from trainer.training.drills.drill import Drill
from trainer.training.drills.feedback import Feedback
from trainer.training.drills.lesson import teaching_of
from trainer.training.drills.policy import Teaching

_URGENT_S = 10
_ROADS_KEY = "r"


class TableView(View):
    def __init__(
        self,
        drill: Drill,
        settle: Callable[[bool], None],
        choose_language: Callable[[str], None] = switch_to,
        player_right: bool = False,
    ) -> None:
        """`settle` is told of each answer, and whether to drop the keys that follow hard on it."""
        self._drill, self._settle = drill, settle
        self._choose_language, self._player_right = choose_language, player_right
        self._languages: MenuView | None = None
        self._input = Input("")
        self._page: PageView | None = None
        self._help: PageView | None = None
        self._wrong: Feedback | None = None
        self._status: Line = []
        self._leaving = False
        self._clocks: Line = []
        self._scroll = Scroll()
        self._next()

    def press(self, key: str) -> None:
        drill, meant = self._drill, meanings(key)
        key = meant[0]
        if self._languages:
            self._on_languages(self._languages, key)
        elif key == view.LANGUAGE_KEY:
            drill.hold()
            self._help, self._languages = None, MenuView(language_menu())
        elif self._help:
            self._help.press(key)
            self._help = None if self._help.done else self._help
        elif key == "?" and not drill.is_exam:
            drill.peek()
            title = _("The chart") + " · " + translated(drill.rules.title)
            self._help = PageView(Page(title, partial(help_lines, drill.rules)))
        elif _ROADS_KEY in meant and drill.scoreboard is not None and not (self._page or self._leaving):
            self._help = PageView(Page(_("The scoreboard"), partial(board_lines, drill.scoreboard)))
        elif self._page:
            self._on_page(self._page, key)
        elif self._leaving:
            self._leaving = False
            if "y" in meant:
                self.close()
        elif key == view.ESCAPE and drill.is_exam:
            self._leaving = True
        elif key == view.ESCAPE:
            self.close()
        elif self._scroll.press(key):
            pass
        elif self._wrong:
            if key in (view.SPACE, view.ENTER):
                self._next()
        elif drill.time_is_up:
            self.tick()
        else:
            self._at_question(meant)

    def paste(self, text: str) -> None:
        if not (self._languages or self._help or self._page or self._leaving or self._wrong):
            self._answer(self._input.paste(text), False)

    def tick(self) -> bool:
        if self._drill.time_is_up:
            self._languages, self._help, unfinished = None, None, self._input.unfinished
            self._took(self._drill.answer_at_deadline(unfinished), one_key=True)
            if self._drill.is_exam and not unfinished:
                self._status = line(("wrong", _("Time ran out on the last question.")))
            return True
        return self._clocks != self._clock_faces()

    def close(self) -> None:
        self._drill.stop()
        self.finish(None)

    @property
    def takes_text(self) -> bool:
        return not (self._input.one_key or self._wrong or self._page)

    @property
    def stage(self) -> object:
        return self._drill.state.seq, self._wrong, self._page, self._help, self._languages

    def draw(self, cells: int, rows: int) -> list[Line]:
        if page := self._languages or self._help or self._page:
            return page.draw(cells, rows)
        drill, wrong, wide = self._drill, self._wrong, text_width(cells)
        question = wrong.answer.question if wrong else drill.question
        talk = [line(("heading", kinds.prompt_of(question, drill.rules)))]
        if wrong:
            given, right = answer_in_words(wrong.answer, drill.rules)
            verdict = line(("wrong", f"✗ {given}"), "   ", ("right", f"✓ {right}"))
            fits = length(talk[0]) + 3 + length(verdict) <= wide
            talk = [line(talk[0], "   ", verdict)] if fits else [*talk, verdict]
            talk += [[], *block_lines(wrong.why, drill.rules, wide)]
        else:
            talk += [[], *self._input.lines(wide)]
        room = rows - 3
        airy = indented([[], *talk], cells)
        tight = indented([each for each in talk if each], cells)
        for pips, spacings in ((True, [airy, airy[:1] + tight, tight]), (False, [airy, tight])):
            felt = felt_lines(question, drill.rules, cells, pips, self._player_right)
            if fitting := [words for words in spacings if len(felt) + len(words) <= room]:
                break
        lines = felt + (fitting[0] if fitting else tight)
        if drill.scoreboard is not None and not wrong:
            board = live_lines(drill.scoreboard, cells - 2, room - len(lines))
            lines += [[]] * (room - len(lines) - len(board)) + [line(" ", row) for row in board]
        body = self._scroll.window(lines, room)
        return [self._bar(cells), *body, clip(line(" ", self._status_line(cells)), cells), self._keys(cells)]

    def _on_languages(self, menu: MenuView, key: str) -> None:
        menu.press(key)
        if menu.done:
            self._languages = None
            self._drill.release()
        if menu.reply:
            drill = self._drill
            self._choose_language(language_chosen(menu.reply))
            self._status = []
            if self._wrong:
                self._wrong = drill.feedback_on(self._wrong.answer)
                self._status = _status_of(self._wrong, drill)
            elif isinstance(drill.turn, Teaching):
                self._page = _teaching_page(teaching_of(drill.turn.step, drill.plan, drill.rules), drill)
            else:
                self._input = _input_for(drill)

    def _on_page(self, page: PageView, key: str) -> None:
        page.press(key)
        if page.done:
            self._page = None
            self.close() if page.reply is None else self._next()

    def _at_question(self, meant: list[str]) -> None:
        key = next(filter(self._input.takes, meant), None)
        if key is not None:
            self._answer(self._input.press(key), self._input.one_key or key != view.ENTER)
        elif not meant[0].isascii():
            self._status = line(("wrong", "? "), _("That key does nothing here. Switch your keyboard to English."))

    def _answer(self, typed: str | None, one_key: bool) -> None:
        if typed is None:
            return
        try:
            self._took(self._drill.answer(typed), one_key)
        except Unreadable as error:
            self._status = line(("wrong", "? "), str(error))
            self._input = _input_for(self._drill)

    def _took(self, feedback: Feedback | None, one_key: bool) -> None:
        self._status = _status_of(feedback, self._drill) if feedback else []
        if feedback and not feedback.answer.correct:
            self._wrong = feedback
        else:
            self._next()
            if feedback and feedback.answer.hand != self._drill.state.hand and self._status:
                self._status = _status_after_its_hand(feedback, self._drill)
        self._settle(one_key)

    def _next(self) -> None:
        drill = self._drill
        if self._wrong:
            self._status = []
        self._wrong, self._scroll = None, Scroll()
        turn = drill.advance()
        if turn is None:
            self.finish(None)
        elif isinstance(turn, Teaching):
            self._status, self._page = [], _teaching_page(turn, drill)
        else:
            self._input = _input_for(drill)

    def _clock_faces(self) -> Line:
        def face(ms: int | None, write: Callable[[int], str], urgent: int) -> Line:
            seconds = -(-(ms or 0) // 1000)
            style = "urgent" if seconds <= urgent else "current"
            return [] if ms is None else line("  ", (style, f" {write(seconds)} "))

        on_question = face(self._drill.question_ms_left(), lambda left: _("{seconds} s").format(seconds=left), 2)
        return on_question + face(self._drill.ms_left(), clock_face, _URGENT_S)

    def _bar(self, cells: int) -> Line:
        drill, tally = self._drill, self._drill.state.tally
        self._clocks = self._clock_faces()
        running = [] if drill.is_exam or not tally.asked else [score(tally.correct, tally.asked), pace(tally.pace_ms)]
        figures = "   ".join([phrases.position(drill.state.position), *running])
        right = line(clip(drill.trainee.name, 14), "   ", figures, self._clocks)
        titles = list(dict.fromkeys(filter(None, [phrases.drill_title(drill), translated(drill.step.title)])))
        title = " · ".join(titles)
        return bar(title if length(title) + length(right) + 4 <= cells else titles[-1], right, cells)

    def _status_line(self, cells: int) -> Line:
        if self._leaving and not self._drill.plan.is_timed:
            return line(("wrong", _("Leave the exam?") + " " + _("Leaving early is recorded as abandoned.")))
        if self._leaving:
            return line(("wrong", _("Leave the exam? It is recorded as abandoned. The clock is still running.")))
        complaining = bool(self._status) and self._status[0][0] == "wrong"
        if self._drill.state.notice and not (self._wrong or complaining):
            notice = line(("dim", self._drill.state.notice))
            return line(clip(self._status, cells - length(notice) - 4), "  " if self._status else "", notice)
        return self._status

    def _keys(self, cells: int) -> Line:
        drill = self._drill
        if self._leaving:
            return key_line([Key("Y", _("leave")), Key("N", _("go on"))])
        keys = [Key(_("Space"), _("next")), *self._scroll.keys] if self._wrong else self._scroll.keys
        keys += [Key("Esc", _("leave"))] if drill.is_exam else [Key("?", _("chart")), Key("Esc", _("stop"))]
        keys += [] if drill.scoreboard is None else [Key(_ROADS_KEY.upper(), _("roads"))]
        table = translated(drill.rules.title) if drill.rules.usual_chart else capitalised(_(ODD_CHART))
        if drill.is_exam and drill.heading.rehearsal:
            table = _("Rehearsal") + " · " + table
        left = key_line([*keys, Key("F2", _("language"))])
        if length(left) + length(table) >= cells:
            left = key_line(keys)
        return line(left, pad(("dim" if drill.rules.usual_chart else "wrong", table), cells - length(left) - 1, ">"))


def _teaching_page(turn: Teaching, drill: Drill) -> PageView:
    def lines(cells: int) -> list[Line]:
        return [line(("heading", turn.title)), [], *block_lines(turn.blocks, drill.rules, min(cells, 72), airy=True)]

    hints = [Key(view.LANGUAGE_KEY, _("language"))]
    return PageView(Page(phrases.drill_title(drill), lines, hints, onward=_("next"), back=_("stop")))


def _input_for(drill: Drill) -> Input:
    match form := drill.form:
        case Choice(many=True):
            return SomeOf(form, _("Press the key of each, then Enter. Press 0 for none."))
        case Choice():
            return OneOf(form)
        case Amount():
            return Typed(form)
        case Cut():
            return FromRack(form, drill.rules)
        case CallForm():
            return CallInput(form)
        case MoveForm():
            return MoveInput(form, drill.question)
    return Input(form.hint)


def _status_of(feedback: Feedback, drill: Drill) -> Line:
    answer = feedback.answer
    call = phrases.call_with_meaning(feedback)
    if not answer.correct:
        return line(" ", ("dim", pgettext("before a call", "Say") + " " if call else ""), call)
    note = phrases.right_answer_note(feedback, drill)
    right = phrases.right_answer_echo(feedback, drill)
    return line(" ", ("right", f"✓ {right}".strip()), "  ", call, "  " if call else "", ("dim", note))


def _status_after_its_hand(feedback: Feedback, drill: Drill) -> Line:
    """Word the status without the answer or the call, which under new cards would read as theirs."""
    note = phrases.right_answer_note(feedback, drill)
    return line(" ", ("right", "✓" if feedback.tip else _("✓ Last answer right.")), "  ", ("dim", note))
