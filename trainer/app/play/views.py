"""What a browser needs to draw an event, beyond the event's public fields. None of it gives an answer away."""

from collections.abc import Iterable
from functools import lru_cache

from trainer.app.course.hands_free import Cue
from trainer.app.play import events, view_types
from trainer.base.language import current_language
from trainer.base.words import capitalised, score
from trainer.display import phrases
from trainer.display.blocks import answer_in_words
from trainer.display.roads import asking
from trainer.display.text import shortened
from trainer.game.bets import MAIN_BETS, Bet, Wager
from trainer.game.chart import STOOD, THIRDS, TOTALS
from trainer.game.chips import CHIP_KEYS, Stack, worth
from trainer.game.money import Notation, decimal
from trainer.game.roads import Road
from trainer.game.rules import Ruleset
from trainer.questions import kinds, wording
from trainer.questions.dealing.patrons import SIDE_AREAS
from trainer.questions.forms import simple
from trainer.questions.forms.call_form import RESULTS, CallForm, phrase_meanings
from trainer.questions.forms.move_form import (
    MARK_KEY,
    PAIR_KEYS,
    PAY_KEY,
    SIZE_KEY,
    TAKE_KEY,
    TURN_KEY,
    MoveForm,
    on_offer,
    totals_on_offer,
)
from trainer.questions.forms.simple import Amount, Choice, Number, Option, keys_for, read_stack
from trainer.questions.kinds.layout import areas_shown, choice_of_areas
from trainer.questions.model.blocks import Block, Chips, Example, Picture, RoadPicture, Rows, Text, Working
from trainer.questions.model.names import bet_name, road_name
from trainer.questions.model.question import Question, Seat
from trainer.training.drills.drill import Drill
from trainer.training.drills.feedback import Feedback
from trainer.training.drills.policy import Position, Teaching

_AREA_NAME = 15  # letters, which fit beside the layout on a phone


def table(rules: Ruleset) -> view_types.TableView:
    notation = rules.notation
    chips: list[view_types.Chip] = [
        {"value": decimal(chip.value), "colour": chip.colour, "label": _chip_face(chip.value, notation), "key": key}
        for chip, key in zip(rules.rack.chips, CHIP_KEYS, strict=False)
    ]
    return {
        "chips": chips,
        "written": notation.write(0).removesuffix("0"),
        "currency": notation.currency,
        "point": notation.point if notation.decimals else "",
        "keys": {
            "take": [TAKE_KEY],
            "pay": [PAY_KEY],
            "mark": [MARK_KEY],
            "size": [SIZE_KEY],
            "turn": [TURN_KEY],
            "five": [simple.FIVE_KEY],
            "none": [simple.NONE_KEY],
            "push": keys_for("push"),
            "lose": keys_for("lose"),
            "take_back": list(simple.TAKE_BACK_KEYS),
        },
        "longest_amount": simple.LONGEST_AMOUNT,
        "results": list(RESULTS),
        "pairs": {side.value: key for side, key in PAIR_KEYS.items()},
    }


def question(drill: Drill) -> view_types.QuestionView:
    state, left = drill.state, drill.question_ms_left()
    return {
        "scene": scene(drill.question, drill.rules),
        "pad": _pad(drill),
        "scoreboard": None if drill.scoreboard is None else _scoreboard(drill.scoreboard, current_language()),
        "position": phrases.position(state.position),
        "share": _share(state.position),
        "score": score(state.tally.correct, state.tally.asked) if state.tally.asked and not drill.is_exam else "",
        "held": state.held,
        "question_seconds_left": None if left is None else left / 1000,
    }


def feedback(given: Feedback, drill: Drill) -> view_types.RightView | view_types.MissView:
    answer = given.answer
    typed, right = answer_in_words(answer, drill.rules)
    if answer.correct:
        note = phrases.right_answer_note(given, drill)
        return {"right": phrases.right_answer_echo(given, drill), "note": note}
    if answer.question.kind == kinds.CUT.name and answer.reading and not answer.late:
        typed, right = (drill.rules.notation.write(worth(read_stack(cut))) for cut in (answer.reading, answer.expected))
    return {
        "right": right,
        "given": typed,
        "prompt": kinds.prompt_of(answer.question, drill.rules),
        "scene": scene(answer.question, drill.rules),
        "blocks": blocks(given.why, drill.rules),
    }


def teaching(turn: Teaching, drill: Drill) -> view_types.TeachingView:
    return {"step": turn.step, "blocks": blocks(turn.blocks, drill.rules)}


def cue(given: Cue, rules: Ruleset) -> view_types.CueView:
    return {"scene": scene(given.question, rules), "prompt": given.prompt, "call": given.call, "meaning": given.meaning}


def chart(rules: Ruleset) -> view_types.ChartView:
    drawing: list[Block] = [Text(wording.counting()), Text(wording.player_rule(rules.chart)), Rows(tuple(TOTALS))]
    pays = [rule for bet in rules.bets for rule in wording.pay_table(rules, bet)]
    return {"blocks": blocks(drawing, rules), "terms": wording.glossary(), "pays": pays}


def scene(asked: Question, rules: Ruleset) -> view_types.Scene:
    shown = _areas_printed(asked.seats, rules)
    names = shortened(list(map(bet_name, shown)), _AREA_NAME)
    return {
        "player": list(map(str, asked.player)),
        "banker": list(map(str, asked.banker)),
        "side": asked.side,
        "bet": _bet(asked.wager, asked, rules) if asked.wager else None,
        "seat": asked.seat,
        "seats": [_seat(seat, asked, rules) for seat in asked.seats],
        "areas": [{"id": bet.id, "name": name} for bet, name in zip(shown, names, strict=True)],
        "boxes": "marked" if rules.marks_commission else "unused" if rules.commission else "",
        "stack": events.piles(asked.stack),
        "unlabelled": asked.unlabelled,
        "notes": [{"count": number, "label": rules.notation.write(value)} for number, value in asked.notes],
        "round": bool(asked.seats) and asked.kind in (kinds.MOVE.name, kinds.CALL.name),
        "moves": _options(on_offer(asked, rules)) if asked.kind == kinds.MOVE.name else [],
        "limits": wording.posted_limits(areas_shown(asked.seats, rules), rules) if asked.posted else [],
        "exposed": str(asked.exposed) if asked.exposed else None,
        "squeeze": events.squeeze(asked),
        "totals": list(totals_on_offer(asked, rules)),
        "pictures": list(map(_road, kinds.pictures_of(asked, rules))),
    }


def blocks(pieces: Iterable[Block], rules: Ruleset) -> list[view_types.BlockView]:
    return [_block(piece, rules) for piece in pieces]


def _areas_printed(seats: tuple[Seat, ...], rules: Ruleset) -> list[Bet]:
    """List the rows to print on the felt. Unplayed side bets make up their number, so that it never changes."""
    shown = areas_shown(seats, rules)
    room = SIDE_AREAS - sum(bet.id not in MAIN_BETS for bet in shown) if seats else 0
    shown += [bet for bet in rules.bets if bet not in shown][: max(room, 0)]
    return sorted(shown, key=rules.bets.index)


def _chip_face(cents: int, notation: Notation) -> str:
    """Label a chip, with K or M from six figures up, as real chips have it."""
    for letter, scale in (("M", 1_000_000), ("K", 1000)):
        if cents >= max(100_000, scale) * 100 and cents % (scale * 10) == 0:
            return notation.figure(cents // scale) + letter
    return notation.figure(cents)


def _road(picture: RoadPicture) -> view_types.RoadBlock:
    return {
        "kind": "road",
        "road": picture.road,
        "title": road_name(picture.road),
        "words": picture.words,
        "marks": [*picture.marks],
        "offered": [*picture.offered],
    }


@lru_cache(maxsize=256)  # it changes once in a hand
def _scoreboard(results: str, language: str) -> view_types.Scoreboard:
    return {"roads": [_road(RoadPicture(road, results)) for road in Road], "asking": asking(results)}


def _block(block: Block, rules: Ruleset) -> view_types.BlockView:
    match block:
        case Text(words):
            return {"kind": "text", "words": words}
        case Working(words):
            return {"kind": "working", "words": words}
        case Chips(stack, _named):
            return {"kind": "chips", "stack": events.piles(stack)}
        case RoadPicture():
            return _road(block)
        case Picture(words, sign, stacks):
            return {"kind": "picture", "words": words, "sign": sign, "stacks": list(map(list, stacks))}
        case Rows(totals, third, stood):
            thirds = [card for card in THIRDS if stood or card != STOOD]
            rows: list[view_types.ChartRow] = [
                {"total": each, "draws": [rules.chart.banker_draws(each, card) for card in thirds]} for each in totals
            ]
            return {"kind": "rows", "rows": rows, "third": third}
        case Example(hand, caption, deciding):
            player, banker = (list(map(str, held)) for held in (hand.player, hand.banker))
            return {"kind": "example", "words": caption, "deciding": deciding, "player": player, "banker": banker}


@lru_cache(maxsize=2048)
def _money(cents: int, rules: Ruleset) -> view_types.Money:
    stack: Stack = rules.rack.cut(cents) or ()
    return {"figure": rules.notation.figure(cents), "stack": events.piles(stack)}


def _stake(wager: Wager, asked: Question, rules: Ruleset) -> view_types.Money:
    money = _money(wager.stake, rules)
    return {"figure": "" if asked.unlabelled else money["figure"], "stack": money["stack"]}


def _seat(seat: Seat, asked: Question, rules: Ruleset) -> view_types.SeatView:
    bets = {wager.on: _stake(wager, asked, rules) for wager in seat.wagers}
    for wager in seat.wagers:
        if asked.cash_bet == (seat.number, wager):
            bets[wager.on] |= {"stack": [], "cash": True}
    return {"number": seat.number, "bets": bets, "box": _money(seat.box, rules) if seat.box else None}


def _bet(wager: Wager, asked: Question, rules: Ruleset) -> view_types.BetInPlay:
    amount = "" if asked.unlabelled else rules.notation.write(wager.stake)
    return {**_stake(wager, asked, rules), "on": wager.on, "name": bet_name(rules.bet(wager.on)), "amount": amount}


def _options(options: Iterable[Option]) -> list[view_types.OptionView]:
    """Describe the options that have keys. The key to show comes first."""
    shown = (each for each in options if each.keys)
    return [
        {"value": each.value, "label": each.label, "keys": list(dict.fromkeys(each.shown_key + each.keys))}
        for each in shown
    ]


def _as_a_button(option: Option) -> Option:
    return option._replace(label=capitalised(option.label))


def _phrases(form: CallForm) -> list[view_types.PhraseView]:
    meanings = phrase_meanings(form.rules)
    return [
        {"id": name, "key": each.key, "wording": each.wording, "blanks": each.blanks, "meaning": meanings.get(name, "")}
        for name, each in form.phrases.items()
    ]


def _pad(drill: Drill) -> view_types.PadView:
    pad = view_types.PadView(kind="rack", options=[], phrases=[], numbers=[], outcomes=False)
    match form := drill.form:
        case Choice(options, many, listed=True) if drill.question.kind != kinds.ACT.name:
            pad |= {"kind": "several" if many else "list", "options": _options(options)}
        case Choice(options):
            is_act = drill.question.kind == kinds.ACT.name
            pad |= {"kind": "act" if is_act else "choice", "options": _options(map(_as_a_button, options))}
        case Number():
            pad["kind"] = "seat" if drill.question.kind == kinds.NEXT_SEAT.name else "digit"
        case Amount():
            pad |= {"kind": "amount", "outcomes": form.outcomes}
        case CallForm():
            pad |= {"kind": "call", "phrases": _phrases(form), "numbers": form.numbers}
        case MoveForm(rules, seats):
            calls = CallForm(rules)
            pad |= {"kind": "round", "options": _options(choice_of_areas(seats, rules).options)}
            pad |= {"phrases": _phrases(calls), "numbers": calls.numbers}
    return pad


def _share(place: Position) -> float | None:
    """Work out how much of the step is done, where that is known."""
    done = place.number - 1
    whole = place.length or (place.to_go and done + place.to_go)
    return round(done / whole, 3) if whole else None
