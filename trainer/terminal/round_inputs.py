"""Putting a call together, and making any move of a round, from the keyboard."""

from collections.abc import Callable, Sequence

from trainer.base.language import _
from trainer.display.text import Key, Line, length, line, pad, wrap
from trainer.game.bets import Wager
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions.forms.call_form import RESULTS, CallForm, Phrase, phrase_meanings
from trainer.questions.forms.move_form import (
    MARK_KEY,
    PAIR_KEYS,
    PAY_KEY,
    SIZE_KEY,
    TAKE_KEY,
    TURN_KEY,
    MoveForm,
    Verb,
    entry,
    on_offer,
    totals_on_offer,
)
from trainer.questions.forms.simple import Amount, Choice, Cut
from trainer.questions.kinds.layout import choice_of_areas
from trainer.questions.model.names import bet_name, pair_name, side_name
from trainer.questions.model.question import Question
from trainer.terminal.felt import bet_as_chips
from trainer.terminal.inputs import FromRack, Input, OneOf, SomeOf, Typed
from trainer.terminal.view import BACKSPACE, ENTER

_DIGITS = list("0123456789")


def _grid(keys: Sequence[Key], cells: int) -> list[Line]:
    def offer(key: Key) -> Line:
        return line(("key", f" {key.key.upper()} "), f" {key.label} ", ("dim", key.note), " ")

    shown = list(map(offer, keys))
    wide = max(map(length, shown))
    across = max(1, min(3, cells // wide))
    rows = [shown[start : start + across] for start in range(0, len(shown), across)]
    return [line(*(pad(each, wide) for each in row)) for row in rows]


def _phrase_key(phrase: Phrase, form: CallForm) -> Key:
    return Key(phrase.key, phrase.filled([]), phrase_meanings(form.rules).get(phrase.id, ""))


class CallInput(Input):
    """Builds a call: a letter says a phrase, and digits fill its gaps."""

    one_key = False

    def __init__(self, form: CallForm, only: Phrase | None = None) -> None:
        """With `only`, the call is that phrase, and is given as soon as its gaps are filled."""
        self._form, self._only = form, only
        self._by_key = {} if only else {phrase.key: phrase for phrase in form.phrases.values()}
        self._parts: list[list[str]] = [[only.id]] if only else []

    @property
    def _gaps(self) -> int:
        return len(self._form.phrases[self._parts[-1][0]].blanks) + 1 - len(self._parts[-1]) if self._parts else 0

    @property
    def unfinished(self) -> str:
        return "" if self._gaps else self._so_far

    @property
    def _so_far(self) -> str:
        return ", ".join(map(" ".join, self._parts))

    def takes(self, key: str) -> bool:
        return key in (BACKSPACE, ENTER, *(_DIGITS if self._gaps else self._by_key))

    def press(self, key: str) -> str | None:
        if key == BACKSPACE and self._parts:
            self._parts[-1].pop()
            self._parts = [part for part in self._parts if part]
        elif key in _DIGITS and self._gaps:
            self._parts[-1].append(key)
        elif (
            key in self._by_key
            and len(self._parts) < len(self._by_key)
            and self._parts[-1:] != [[self._by_key[key].id]]
        ):
            self._parts.append([self._by_key[key].id])
        return (self.unfinished or None) if key == ENTER or self._only else None

    @property
    def is_empty(self) -> bool:
        return not self._parts

    def lines(self, cells: int) -> list[Line]:
        said = wrap(line("> ", ("heading", self._form.show(self._so_far) if self._parts else "")), cells, 2)
        if self._gaps:
            return [*said, line(("dim", _("Press the total. Backspace takes one back.")))]
        keys = [_phrase_key(phrase, self._form) for phrase in self._by_key.values()]
        return [*said, *_grid([*keys, Key("Enter", _("say it"))], cells)]


class Paying(FromRack):
    """Cuts a payout, or sizes into the bet, less any chips that have been cut."""

    def takes(self, key: str) -> bool:
        return key == SIZE_KEY or super().takes(key)

    def press(self, key: str) -> str | None:
        if key == SIZE_KEY:
            return f"size less {self.unfinished}" if self.unfinished else "size"
        return super().press(key)

    def lines(self, cells: int) -> list[Line]:
        label = _("Size in, less these") if self.unfinished else _("Size in")
        return [*super().lines(cells), *_grid([Key(SIZE_KEY, label)], cells)]


class Giving(Input):
    """Gives a side's cards to a seat, or turns them. Bets that show only as chips are laid out, to be compared."""

    def __init__(self, side: Side, question: Question, rules: Ruleset) -> None:
        self._moves = {str(seat.number): f"{Verb.GIVE} {side} {seat.number}" for seat in question.seats}
        self._moves[TURN_KEY] = f"{Verb.TURN} {side}"
        bets = [(seat.number, wager) for seat in question.seats for wager in seat.wagers if wager.on == side]
        self._bets = [
            line(("key", f" {seat} "), " ", bet_as_chips(wager, rules)) for seat, wager in bets if question.unlabelled
        ]

    def takes(self, key: str) -> bool:
        return key in self._moves

    def press(self, key: str) -> str | None:
        return self._moves.get(key)

    def lines(self, cells: int) -> list[Line]:
        keys = [Key(f"1-{list(self._moves)[-2]}", _("That seat")), Key(TURN_KEY, _("I turn them"))]
        return [*self._bets, *_grid(keys, cells)]


class Entering(Input):
    """Enters a result as a table's keypad does: any pairs, and then the winner."""

    def __init__(self) -> None:
        self._pairs: set[Side] = set()
        self._winners = {winner[0]: winner for winner in ("player", "tie", "banker")}

    def takes(self, key: str) -> bool:
        return key in (*self._winners, *PAIR_KEYS.values())

    def press(self, key: str) -> str | None:
        self._pairs ^= {side for side in Side if PAIR_KEYS[side] == key}
        return str(entry(self._winners[key], self._pairs)) if key in self._winners else None

    def lines(self, cells: int) -> list[Line]:
        pairs = [Key(PAIR_KEYS[side], ("[x] " if side in self._pairs else "[ ] ") + pair_name(side)) for side in Side]
        return [*_grid(pairs, cells), *_grid([Key(key, side_name(each)) for key, each in self._winners.items()], cells)]


class MoveInput(Input):
    """A move that needs more than one key opens a step. Backspace on an empty step goes back."""

    one_key = False

    def __init__(self, form: MoveForm, question: Question) -> None:
        self._form, self._question, self._rules = form, question, form.rules
        said = (CallForm(form.rules).phrases[name] for name in (*RESULTS, *totals_on_offer(question, form.rules)))
        self._calls = {phrase.key: phrase for phrase in said}
        self._moves = {option.keys: option for option in on_offer(question, form.rules)}
        self._title: Line = []
        self._step: Input | None = None
        self._then: Callable[[str], str | None] = str

    def takes(self, key: str) -> bool:
        return key == BACKSPACE or self._step.takes(key) if self._step else len(key) == 1 and key.isascii()

    def press(self, key: str) -> str | None:
        step = self._step
        if step is None:
            return self._begin(key)
        if key == BACKSPACE and not (isinstance(step, CallInput) or step.unfinished):
            self._step = None
            return None
        given = step.press(key)
        if isinstance(step, CallInput) and step.is_empty:
            self._step = None
        return self._then(given) if given else None

    def lines(self, cells: int) -> list[Line]:
        if self._step:
            return [*wrap(line(self._title, "  ", ("dim", _("Backspace goes back."))), cells), *self._step.lines(cells)]
        keys = [Key(key, move.label) for key, move in self._moves.items()]
        keys += [_phrase_key(phrase, CallForm(self._rules)) for phrase in self._calls.values()]
        keys += [Key(TAKE_KEY, _("Take bets")), Key(PAY_KEY, _("Pay a seat"))]
        return _grid([*keys, Key(MARK_KEY, _("Mark commission"))] if self._rules.marks_commission else keys, cells)

    def _open(self, title: str | Line, step: Input, then: Callable[[str], str | None]) -> None:
        self._title, self._step, self._then = line(("heading", title) if isinstance(title, str) else title), step, then

    def _begin(self, key: str) -> str | None:
        if key in self._moves:
            return self._make(self._moves[key].value)
        if key in self._calls:
            call = CallInput(CallForm(self._rules), self._calls[key])
            self._open(_("The result.") if self._calls[key].id in RESULTS else _("Your call"), call, str)
            return call.unfinished or None
        if key == TAKE_KEY and self._form.spots:
            areas = choice_of_areas(self._form.seats, self._rules)
            rows = SomeOf(areas, _("Press the key of each, then Enter."))
            self._open(_("Take which bets?"), rows, lambda keys: f"take {areas.read(keys)}" if keys != "none" else None)
        elif key == PAY_KEY:
            self._open(_("Pay which seat?"), Input(_("its number")), self._choose_bet)
        elif key == MARK_KEY and self._rules.marks_commission:
            self._open(_("Mark which seat?"), Input(_("its number")), self._mark)
        elif key in _DIGITS:
            self._choose_bet(key)
        return None

    def _make(self, move: str) -> str | None:
        verb, _space, side = move.partition(" ")
        if verb == Verb.GIVE:
            title = _("Who turns {side}'s cards?").format(side=side_name(side))
            self._open(title, Giving(Side(side), self._question, self._rules), str)
        elif verb == Verb.ENTER:
            self._open(_("Mark any pair. Then enter the winner."), Entering(), str)
        else:
            return move
        return None

    def _choose_bet(self, number: str) -> None:
        wagers = {wager.on: wager for seat in self._form.seats if str(seat.number) == number for wager in seat.wagers}
        options = [each for each in choice_of_areas(self._form.seats, self._rules).options if each.value in wagers]
        bets = Choice(tuple(options))
        if len(wagers) > 1:
            title = _("Seat {seat}: pay which bet?").format(seat=number)
            self._open(title, OneOf(bets), lambda key: self._pay(number, wagers[bets.read(key)]))
        elif wagers:
            self._pay(number, *wagers.values())

    def _pay(self, number: str, wager: Wager) -> None:
        rules = self._rules
        stake = bet_as_chips(wager, rules) if self._question.unlabelled else rules.notation.write(wager.stake)
        title = _("Pay seat {seat} on {bet}:").format(seat=number, bet=bet_name(rules.bet(wager.on)))
        rack = Paying(Cut(rules.rack, rules.notation), rules)
        self._open(line(("heading", title), " ", stake), rack, lambda chips: f"pay {number} {wager.on} {chips}")

    def _mark(self, number: str) -> None:
        title = line(("heading", _("Type the commission for seat {seat}.").format(seat=number)))
        paid = self._question.wager
        if paid and self._question.unlabelled and str(self._question.seat) == number:
            title = line(title, " ", bet_as_chips(paid, self._rules))
        self._open(title, Typed(Amount(self._rules.notation)), lambda amount: f"mark {number} {amount}")
