"""The four ways of asking about a scoreboard: where a mark goes, its colour, asking the road, and a wrong entry."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from random import Random
from typing import ClassVar

from trainer.base.errors import require
from trainer.base.language import N_, _
from trainer.base.words import listing
from trainer.game import roads
from trainer.game.cards import DECK, faces
from trainer.game.hand import Hand, play
from trainer.game.roads import BLUE, LOOKS_BACK, RED, RESULT, ROWS, WINNERS, Mark, Road, pairs_in, result_of
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.game.shoe import LONGEST_HAND
from trainer.questions import wording
from trainer.questions.forms.simple import Option
from trainer.questions.model.blocks import RoadPicture
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.names import mark_name, result_name, road_name, side_name
from trainer.questions.model.question import Board

_ON_THE_LAST, _NO_MARK = "last", "none"
_SIDES = [side.value for side in Side]
_OPPOSITE = {RED: BLUE, BLUE: RED}
_HANDS_CHECKED = 4


def _random_results(rng: Random, streaks: int, longest_last: int = 5) -> str:
    """Only the last streak can have a tail, since boards differ where one tail runs into another."""
    lengths = [*rng.choices([1, 1, 2, 2, 3, 4], k=streaks - 1), rng.randint(1, longest_last)]
    winners = rng.choice(["BP", "PB"])
    wins = "".join(winners[place % 2] * length for place, length in enumerate(lengths))
    return "".join(win + "T" * (rng.random() < 0.1) for win in wins)


class Task(ABC):
    name: ClassVar[str]
    situations: ClassVar[dict[Road, dict[str, str]]]
    """Its skills: for each road, the situations with their names."""

    def __init__(self, board: Board, rules: Ruleset) -> None:
        require(board.road in self.situations and (board.coming or board.dealt), "A road question is incomplete.")
        self.board, self.rules = board, rules
        self.afterwards = board.results + board.coming[:1].upper()

    @classmethod
    @abstractmethod
    def deal(cls, road: Road, rules: Ruleset, rng: Random) -> Board: ...

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def options(self) -> list[Option]: ...

    @abstractmethod
    def solve(self) -> str: ...

    @abstractmethod
    def situation(self) -> str: ...

    @abstractmethod
    def explain(self) -> list[str]: ...

    def picture(self) -> RoadPicture:
        return RoadPicture(Road.BIG_ROAD, self.board.results)

    def slips(self) -> Iterator[Slip]:
        return iter(())


def _cell(column: int, row: int) -> str:
    return f"{column + 1}.{row + 1}"


class Where(Task):
    name = "where"
    situations: ClassVar = {
        Road.BEAD_PLATE: {"down": N_("down a column"), "next-column": N_("the next column")},
        Road.BIG_ROAD: {
            "same-side": N_("a streak goes on"),
            "other-side": N_("a new streak"),
            "tie": N_("a tie"),
            "tail": N_("a tail"),
            "after-tail": N_("a new streak after a tail"),
        },
    }

    @classmethod
    def deal(cls, road: Road, rules: Ruleset, rng: Random) -> Board:
        return Board(cls.name, road, _random_results(rng, rng.randint(3, 6), 9), rng.choice([*WINNERS.values()]))

    @property
    def _last(self) -> Mark:
        return roads.marks(self.board.results, self.board.road)[-1]

    def _cells(self) -> list[tuple[int, int]]:
        """List the empty cells on offer: below the last mark, to its right, and at the top of a new column.

        Their order turns with the board, so that no key is always the right one.
        """
        marks, (column, row, *_rest) = roads.marks(self.board.results, self.board.road), self._last
        head = max(mark.column for mark in marks if mark.row == 0)
        near = {(column, min(row + 1, ROWS - 1)), (column + 1, row), (column + 1, 0), (head + 1, 0)}
        cells = sorted(near - {(column, row)})
        turn = self.board.results.count("B") % len(cells)
        return cells[turn:] + cells[:turn]

    def picture(self) -> RoadPicture:
        offered = (Mark(*cell, str(key)) for key, cell in enumerate(self._cells(), 1))
        return RoadPicture(self.board.road, self.board.results, tuple(offered))

    def prompt(self) -> str:
        said = _("{road}: the next result is {result}. Where does it go?")
        return said.format(road=road_name(self.board.road), result=side_name(self.board.coming))

    def options(self) -> list[Option]:
        said = _("Cell {key}: column {column}, row {row}")
        cells = self.picture().offered
        labels = {
            _cell(*each[:2]): said.format(key=each.shows, column=each.column + 1, row=each.row + 1) for each in cells
        }
        labels[_ON_THE_LAST] = _("On the last mark, as a line")
        return [Option(value, label, str(key)) for key, (value, label) in enumerate(labels.items(), 1)]

    def solve(self) -> str:
        added = roads.marks(self.afterwards, self.board.road)[-1]
        return _ON_THE_LAST if added[:2] == self._last[:2] else _cell(*added[:2])

    def situation(self) -> str:
        if self.board.road is Road.BEAD_PLATE:
            return "down" if self._last.row < ROWS - 1 else "next-column"
        length = roads.streaks(self.board.results)[-1]
        if self.board.coming == self._last.shows:
            return "same-side" if length < ROWS else "tail"
        return "tie" if self.board.coming == "tie" else "other-side" if length <= ROWS else "after-tail"

    def explain(self) -> list[str]:
        said = {
            "same-side": _("The same side has won again, so its streak goes on down its column."),
            "other-side": _("The other side has won. A new streak starts at the top of the next column."),
            "tie": _("A tie takes no cell on the big road. It is a line on the last mark."),
            "tail": _("The streak has reached the sixth row, so it goes on to the right, as a tail."),
            "after-tail": _("A new streak starts beside the head of the last one, wherever its tail ends."),
        }
        beads = _("The bead plate takes every hand, a tie too, down a column of six. Then the next column starts.")
        return [said.get(self.situation(), beads)]

    def slips(self) -> Iterator[Slip]:
        (column, row, shows, *_rest), coming = self._last, self.board.coming
        if self.board.road is Road.BEAD_PLATE and coming != shows:
            answer = _ON_THE_LAST if coming == "tie" else _cell(column + 1, 0)
            yield Slip(Mistake.MIXED_ROADS, answer, _("That is how the big road does it."))
        elif self.situation() == "after-tail":
            yield Slip(Mistake.AFTER_THE_TAIL, _cell(column + 1, 0), _("You started after the end of the tail."))
        elif self.board.road is Road.BIG_ROAD:
            answer = _cell(column, row + 1) if row < ROWS - 1 else _cell(column + 1, 0)
            yield Slip(Mistake.MIXED_ROADS, answer, _("That is how the bead plate does it."))


def _how_it_stands(lengths: list[int], back: int) -> str:
    if roads.colour_for(lengths, back) is None:
        return "not-yet"
    if lengths[-1] == 1:
        return "new-streak"
    past = lengths[-1] - lengths[-1 - back]
    return "alongside" if past < 1 else "just-past" if past == 1 else "well-past"


def _why_its_colour(results: str, road: Road) -> str:
    lengths, back = roads.streaks(results), LOOKS_BACK[road]
    stands, colour = _how_it_stands(lengths, back), roads.colour_for(lengths, back)
    if stands == "not-yet":
        return _("{road} looks back {back}, and there is no streak that far back yet.").format(
            road=road_name(road), back=back
        )
    if stands == "new-streak":
        said = _("{road}: a streak of {length} has just ended. Look back {back} from it, to a streak of {other}.")
        then = _("They are equal, so red.") if colour == RED else _("They differ, so blue.")
        lengths.pop()
    else:
        said = _("{road}: this streak now has {length}. Look back {back}, to a streak of {other}.")
        then = {
            "alongside": _("This one has not passed it, so red."),
            "just-past": _("This one has just passed it, so blue."),
            "well-past": _("Only the first win past its end is blue, so red."),
        }[stands]
    return f"{said.format(road=road_name(road), length=lengths[-1], back=back, other=lengths[-1 - back])} {then}"


class Colour(Task):
    name = "colour"
    situations: ClassVar = {
        road: {
            "new-streak": N_("a new streak"),
            "alongside": N_("not past the earlier streak"),
            "just-past": N_("just past the earlier streak"),
            "well-past": N_("well past the earlier streak"),
            "not-yet": N_("before its first mark"),
        }
        for road in LOOKS_BACK
    }

    @classmethod
    def deal(cls, road: Road, rules: Ruleset, rng: Random) -> Board:
        return Board(cls.name, road, _random_results(rng, rng.randint(1, 8)), rng.choice(_SIDES))

    def prompt(self) -> str:
        said = _("{road}: what does a {side} win add to it?")
        return said.format(side=side_name(self.board.coming), road=road_name(self.board.road))

    def options(self) -> list[Option]:
        return [
            Option(colour or _NO_MARK, mark_name(colour), key) for colour, key in ((RED, "r"), (BLUE, "b"), (None, "n"))
        ]

    def _looking_back(self, back: int) -> str:
        return roads.colour_for(roads.streaks(self.afterwards), back) or _NO_MARK

    def solve(self) -> str:
        return self._looking_back(LOOKS_BACK[self.board.road])

    def situation(self) -> str:
        return _how_it_stands(roads.streaks(self.afterwards), LOOKS_BACK[self.board.road])

    def explain(self) -> list[str]:
        return [_why_its_colour(self.afterwards, self.board.road)]

    def slips(self) -> Iterator[Slip]:
        if self.situation() == "well-past":
            yield Slip(Mistake.STAYED_BLUE, BLUE, _("You may have stayed blue after the first win past the end."))
        advice = _("You may have taken red for Banker. On a derived road, it is not a side.")
        yield Slip(Mistake.RED_FOR_BANKER, RED if self.board.coming == Side.BANKER else BLUE, advice)
        for back in LOOKS_BACK.values():
            yield Slip(
                Mistake.WRONG_LOOK_BACK, self._looking_back(back), _("You may have looked back to another streak.")
            )


class Ask(Task):
    name = "ask"
    situations: ClassVar = {Road.BIG_ROAD: {"banker": N_("asking for Banker"), "player": N_("asking for Player")}}

    @classmethod
    def deal(cls, road: Road, rules: Ruleset, rng: Random) -> Board:
        return Board(cls.name, road, _random_results(rng, rng.randint(4, 8)), rng.choice(_SIDES))

    def prompt(self) -> str:
        said = _("What would a {side} win add to the big eye, small and cockroach roads?")
        return said.format(side=side_name(self.board.coming))

    def options(self) -> list[Option]:
        every = [(first, second, third) for first in _OPPOSITE for second in _OPPOSITE for third in _OPPOSITE]
        return [Option(" ".join(each), listing(map(mark_name, each)), str(key)) for key, each in enumerate(every, 1)]

    def _added(self) -> list[str]:
        lengths = roads.streaks(self.afterwards)
        return [roads.colour_for(lengths, back) or _NO_MARK for back in LOOKS_BACK.values()]

    def solve(self) -> str:
        return " ".join(self._added())

    def situation(self) -> str:
        return self.board.coming

    def explain(self) -> list[str]:
        return [_why_its_colour(self.afterwards, road) for road in LOOKS_BACK]

    def slips(self) -> Iterator[Slip]:
        lengths = roads.streaks(self.afterwards)
        stands = (_how_it_stands(lengths, back) for back in LOOKS_BACK.values())
        stayed = (BLUE if how == "well-past" else colour for how, colour in zip(stands, self._added(), strict=True))
        yield Slip(
            Mistake.STAYED_BLUE, " ".join(stayed), _("You may have stayed blue after the first win past the end.")
        )
        advice = _("You may have taken red for Banker. On a derived road, it is not a side.")
        yield Slip(Mistake.RED_FOR_BANKER, " ".join([RED if self.board.coming == Side.BANKER else BLUE] * 3), advice)


def _unbroken(side: Side, hand: Hand) -> str:
    return "\N{NO-BREAK SPACE}".join([side_name(side), *(card.face for card in hand.held(side))])


class Check(Task):
    """The hands to check fill the bead plate's last column, so they stand in the same order as their beads."""

    name = "check"
    situations: ClassVar = {Road.BEAD_PLATE: {"winner": N_("a wrong winner"), "pair": N_("a wrong pair")}}

    @classmethod
    def deal(cls, road: Road, rules: Ruleset, rng: Random) -> Board:
        dealt = [tuple(rng.sample(DECK, LONGEST_HAND)) for _hand in range(ROWS * rng.randint(1, 3) + _HANDS_CHECKED)]
        hands = [play(iter(cards), rules.chart) for cards in dealt]
        entries, wrong = list(map(result_of, hands)), rng.randrange(-_HANDS_CHECKED, 0)
        winner, pairs = entries[wrong][0], entries[wrong][1:]
        mistaken = [other + pairs for other in WINNERS if other != winner]
        if pairs or any(held[0].value == held[1].value for held in hands[wrong]):
            mistaken = [winner + other for other in ("", "p", "b") if other != pairs]
        entries[wrong] = rng.choice(mistaken)
        return Board(cls.name, road, "".join(entries), dealt=tuple(dealt[-_HANDS_CHECKED:]))

    @property
    def _hands(self) -> list[Hand]:
        return [play(iter(cards), self.rules.chart) for cards in self.board.dealt]

    def _wrong(self) -> tuple[int, Hand, str]:
        """Find the wrong entry: its number, its hand, and what the board says."""
        entries = [each[0] for each in RESULT.finditer(self.board.results)][-len(self.board.dealt) :]
        numbered = enumerate(zip(self._hands, entries, strict=False), 1)
        wrong = [(number, hand, entry) for number, (hand, entry) in numbered if entry != result_of(hand)]
        require(len(wrong) == 1, "A scoreboard to check has one wrong entry.")
        return wrong[0]

    def picture(self) -> RoadPicture:
        return RoadPicture(Road.BEAD_PLATE, self.board.results)

    def prompt(self) -> str:
        return _("The last column should show these hands. Which one was entered wrongly?")

    def options(self) -> list[Option]:
        labels = (" · ".join(_unbroken(side, hand) for side in Side) for hand in self._hands)
        return [Option(str(key), label, str(key)) for key, label in enumerate(labels, 1)]

    def solve(self) -> str:
        return str(self._wrong()[0])

    def situation(self) -> str:
        _number, hand, entry = self._wrong()
        return "pair" if entry[0] == result_of(hand)[0] else "winner"

    def explain(self) -> list[str]:
        _number, hand, entry = self._wrong()
        shown, right = (result_name(WINNERS[each[0]], each[1:]) for each in (entry, result_of(hand)))
        said = _("The board shows {shown}. It should show {right}.").format(shown=shown, right=right)
        pair, no_pair = _("{side} starts with {cards}: a pair."), _("{side} starts with {cards}: no pair.")
        starts = [
            (pair if side in pairs_in(hand) else no_pair).format(side=side_name(side), cards=faces(hand.held(side)[:2]))
            for side in Side
        ]
        dots = _("A Banker pair is a dot at top left, and a Player pair at bottom right.")
        return [
            f"{wording.result(hand.shape)} {said}",
            *([" ".join(starts), dots] if self.situation() == "pair" else []),
        ]


TASKS: dict[str, type[Task]] = {task.name: task for task in (Where, Colour, Ask, Check)}
