"""Reading a ruleset, laid over the one it extends."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import lcm
from types import MappingProxyType
from typing import Any, NamedTuple

from trainer.base.errors import Unreadable, not_one_of, require
from trainer.base.words import slug
from trainer.catalogue import values
from trainer.catalogue.fields import PAY_LINE, Field, optional
from trainer.game.bets import MOST_LINES, Bet, Commission, Limits, PayLine
from trainer.game.chart import THIRDS, TOTALS, Chart, third_name
from trainer.game.chips import COLOURS, Chip, Rack
from trainer.game.conditions import Condition
from trainer.game.incidents import REMEDIES, USUAL_REMEDIES, HouseRemedy, Remedy, Trouble
from trainer.game.money import Direction, Notation, Rounding
from trainer.game.rules import BLANK, MOST_BETS, MOST_DECKS, USUAL_HANDS_AN_HOUR, Ruleset
from trainer.game.shoe import BY_DECKS, BY_FIRST_CARD, MOST_BURNT, USUAL_CUT_CARD, CutCard
from trainer.game.stakes import likely_stakes, payable
from trainer.questions.kinds.remedy import named_by

KEYS = (
    *("decks", "currency", "number-format", "decimals", "stakes", "limits", "chips", "payouts", "commission"),
    *("offer", "names", "bets", "player-draws", "banker-draws", "calls", "pay-order", "remedies"),
    *("hands-an-hour", "known-as", "burn", "cut-card", "seat-numbers", "stakes-dealt", "squeeze", "scoreboard"),
)
CALLS = {
    "numbers": (),
    **dict.fromkeys(["player-total", "banker-total", "natural"], ("total",)),
    **dict.fromkeys(["player-draws", "player-stands", "banker-draws", "banker-stands"], ("total",)),
    **dict.fromkeys(["player-wins", "banker-wins", "tie"], ("total", "high", "low")),
    **dict.fromkeys(["pay", "push"], ("bet", "amount")),
    "take": ("bet",),
    "commission": ("amount",),
    "collect": ("seat", "amount"),
    "next-seat": ("seat",),
    "next-hand": (),
    "no-more-bets": (),
    **dict.fromkeys(["buy-in", "colour-up"], ("amount",)),
}
"""Each moment at which a dealer speaks, with the blanks that its wording may use."""

Lines = tuple[PayLine, ...]
_NONE: Mapping[str, Any] = MappingProxyType({})
_CENT = Rounding(Direction.UP, 1)


class Sheet(NamedTuple):
    """A ruleset as written: what another inherits from it. The defaults only hold the place of `standard`."""

    decks: int = 1
    chart: Chart = Chart(frozenset(), (frozenset(),) * len(TOTALS))
    notation: Notation = Notation()
    stakes: Limits = Limits(1, 1, 1)
    limits: Mapping[str, tuple[Field, Notation]] = _NONE
    """Kept as written, so that the keys a bet leaves out follow the stakes of the table in force."""
    rack: Rack = Rack((Chip(1, "coin"),))
    payouts: Rounding = _CENT
    rate: Fraction = Fraction(0)
    rounding: Rounding = _CENT
    marked: bool = False
    offer: tuple[str, ...] = ()
    names: Mapping[str, str] = _NONE
    known_as: Mapping[str, tuple[str, ...]] = _NONE
    bets: Mapping[str, Lines] = _NONE
    calls: Mapping[str, str] = _NONE
    high_seat_first: bool = False
    remedies: Mapping[Trouble, str] = MappingProxyType({})
    usual_remedies: bool = False
    """It is not inherited: a house that has written down no remedy calls the floor."""
    hands_an_hour: int = USUAL_HANDS_AN_HOUR
    burn: str = BY_FIRST_CARD
    cut_card: CutCard = USUAL_CUT_CARD
    skips_seat_4: bool = False
    wide_stakes: bool = False
    squeeze: bool = False
    enters_results: bool = False


def read_sheet(given: dict[str, Field], base: Sheet, side_bets: Callable[[], Sheet]) -> Sheet:
    currency = given["currency"].text(8) if "currency" in given else base.notation.currency
    if any(char.isdigit() for char in currency):
        given["currency"].fault("Expected a sign such as $ or HK$, without digits.")
    notation = optional(given, "number-format", values.number_format, base.notation)
    decimals = int(optional(given, "decimals", values.word(["0", "2"]), str(base.notation.decimals)))
    notation = replace(notation, currency="" if currency.lower() == "none" else currency, decimals=decimals)
    sheet = base._replace(
        decks=optional(given, "decks", values.whole(1, MOST_DECKS), base.decks),
        chart=_chart(given, base.chart),
        notation=notation,
        stakes=given["stakes"].limits(notation, base.stakes) if "stakes" in given else base.stakes,
        rack=(_rack(given["chips"], notation) if "chips" in given else None) or base.rack,
        calls=dict(base.calls) | (_calls(given["calls"]) if "calls" in given else {}),
        usual_remedies="remedies" in given and given["remedies"].is_word("usual"),
        hands_an_hour=optional(given, "hands-an-hour", values.whole(1, 500), base.hands_an_hour),
        high_seat_first=_switch(given, "pay-order", "low-to-high", "high-to-low", base.high_seat_first),
        burn=optional(given, "burn", _burn, base.burn),
        cut_card=_cut_card(given["cut-card"], base.cut_card) if "cut-card" in given else base.cut_card,
        skips_seat_4=_switch(given, "seat-numbers", "all", "no-4", base.skips_seat_4),
        wide_stakes=_switch(given, "stakes-dealt", "mostly-low", "whole-range", base.wide_stakes),
        squeeze=optional(given, "squeeze", values.flag, base.squeeze),
        enters_results=_switch(given, "scoreboard", "automatic", "dealer", base.enters_results),
    )
    if "remedies" in given:
        own = {} if sheet.usual_remedies else dict(base.remedies) | _remedies(given["remedies"])
        sheet = sheet._replace(remedies=own)
    if "payouts" in given:
        sheet = sheet._replace(payouts=_rounding(given["payouts"].keys("round", "to"), notation, base.payouts))
    if "commission" in given:
        sheet = _with_commission(given["commission"], sheet)
    return _with_bets(given, sheet, side_bets)


def build_rules(sheet: Sheet, title: str, usual: Chart, top: Field, given: dict[str, Field]) -> Ruleset | None:
    def bet(name: str) -> Bet:
        limits = sheet.stakes
        if name in sheet.limits:
            written, notation = sheet.limits[name]
            limits = Field(written.node, written.path, top.faults, written.key).limits(notation, limits)
        title = sheet.names.get(name) or name.replace("-", " ").capitalize()
        return Bet(name, title, sheet.bets[name], limits, sheet.known_as.get(name, ()))

    def build() -> Ruleset:
        bets = tuple(map(bet, sheet.offer))
        require(len({bet.name.casefold() for bet in bets}) == len(bets), "Two bets have the same name.")
        # What a table without decimals inherits from one with them: its small chips go, and it rounds to whole units.
        unit = sheet.notation.unit
        rack = Rack(tuple(chip for chip in sheet.rack.chips if chip.value % unit == 0))
        payouts, rounding = (replace(each, to=lcm(each.to, unit)) for each in (sheet.payouts, sheet.rounding))
        commission = Commission(sheet.rate, rounding, sheet.marked) if sheet.rate else None
        remedies = tuple(HouseRemedy(*each) for each in sorted(sheet.remedies.items()))
        return Ruleset(
            *(title, sheet.decks, sheet.chart, bets, commission, payouts, sheet.notation, rack),
            *(dict(sheet.calls), sheet.high_seat_first, sheet.chart == usual),
            USUAL_REMEDIES if sheet.usual_remedies else remedies,
            sheet.hands_an_hour,
            burn=sheet.burn,
            cut_card=sheet.cut_card,
            skips_seat_4=sheet.skips_seat_4,
            wide_stakes=sheet.wide_stakes,
            squeeze=sheet.squeeze,
            enters_results=sheet.enters_results,
        )

    rules = top.attempt(build)
    for each in rules.bets if rules and not top.faults else ():
        if rules and not any(payable(rules, each, likely_stakes(each.limits))):
            cause = next((given[key] for key in ("chips", "stakes", "limits", "commission") if key in given), top)
            cause.fault(
                f"The chips cannot make the stake and payout of any {each.name} bet within its limits. "
                "Add a lower chip, change the stakes, or round with payouts: {round: up, to: ...}."
            )
    return rules


def _switch(given: dict[str, Field], key: str, off: str, on: str, inherited: bool) -> bool:
    return optional(given, key, values.word([off, on]), on if inherited else off) == on


def _burn(text: str) -> str:
    return str(values.whole(0, MOST_BURNT)(text)) if text[0].isdigit() else values.word([BY_FIRST_CARD, BY_DECKS])(text)


def _cut_card(written: Field, base: CutCard) -> CutCard:
    given = written.keys("from-end", "more-hands", like="{from-end: 14, more-hands: 1}")
    from_end = optional(given, "from-end", values.whole(1, 500), base.from_end)
    more_hands = optional(given, "more-hands", values.whole(0, 5), base.more_hands)
    return written.attempt(lambda: CutCard(from_end, more_hands)) or base


def _chart(given: dict[str, Field], base: Chart) -> Chart:
    totals, thirds = [str(total) for total in TOTALS], [third_name(third) for third in THIRDS]
    player, rows = base.player, list(base.banker)
    if "player-draws" in given:
        player = frozenset(map(int, given["player-draws"].members(totals)))
    for total, row in given["banker-draws"].entries(values.word(totals)).items() if "banker-draws" in given else ():
        rows[int(total)] = frozenset(map(thirds.index, row.members(thirds, least=0)))
    return Chart(player, tuple(rows))


def _rack(chips: Field, notation: Notation) -> Rack | None:
    def colour(text: str) -> str:
        return values.word(COLOURS)("grey" if text.lower() == "gray" else text)

    given = sorted(chips.entries(notation.read_stake, like="{5: red, 25: green}").items())
    read = tuple(Chip(value, field.read(colour) or COLOURS[0]) for value, field in given)
    return chips.attempt(lambda: Rack(read)) if read or not chips.faults else None


def _calls(calls: Field) -> dict[str, str]:
    wordings = {}
    for moment, written in calls.keys(*CALLS).items():
        wordings[moment] = words = written.text()
        for blank in set(BLANK.findall(words)) - set(CALLS[moment]):
            usable = ", ".join(f"{{{name}}}" for name in CALLS[moment]) or "no blanks"
            written.fault(f"{{{blank}}} cannot be filled in here. This call takes {usable}.")
        if moment == "numbers" and words and len(words.split()) != 10:
            written.fault("Expected ten words, for 0 to 9, with spaces between them.")
    return wordings


def _remedies(written: Field) -> dict[Trouble, str]:
    def read(trouble: Trouble, field: Field) -> str:
        """Several words that are none of ours are the house's own sentence."""
        text = field.text(100)
        if " " in text and slug(text) not in list(Remedy):
            return named_by(text) or text
        return text and (field.read(values.word(REMEDIES[trouble])) or "")

    given = {Trouble(name): field for name, field in written.keys(*Trouble, like="{late-bet: return-bet}").items()}
    return {trouble: str(read(trouble, field)) for trouble, field in given.items()}


def _rounding(given: dict[str, Field], notation: Notation, base: Rounding) -> Rounding:
    direction = Direction(optional(given, "round", values.word(Direction), base.direction.value))
    return Rounding(direction, optional(given, "to", notation.read_stake, base.to))


def _with_commission(written: Field, sheet: Sheet) -> Sheet:
    def rate(text: str) -> Fraction:
        if (share := values.percentage(text)) == 1:
            raise Unreadable("Commission must be under 100%.")
        return share

    if written.is_word("none"):
        return sheet._replace(rate=Fraction(0))
    given = written.keys("rate", "round", "to", "collect", like="{rate: 5%}")
    if given and "rate" not in given and not sheet.rate:
        written.fault('"rate" is missing, and the ruleset that this extends has no commission.')
    marked = _switch(given, "collect", "each-hand", "marked", sheet.marked)
    new_rate, rounding = optional(given, "rate", rate, sheet.rate), _rounding(given, sheet.notation, sheet.rounding)
    return sheet._replace(rate=new_rate, rounding=rounding, marked=marked)


def _with_bets(given: dict[str, Field], sheet: Sheet, side_bets: Callable[[], Sheet]) -> Sheet:
    written = given["bets"].entries(values.identifier) if "bets" in given else {}
    bets = dict(sheet.bets) | {name: _lines(lines, sheet.notation) for name, lines in written.items()}
    offer = tuple(dict.fromkeys([*sheet.offer, *written]))

    def known(text: str) -> str:
        name = values.identifier(text)
        if name not in bets and name not in side_bets().bets:
            raise not_one_of(text, [*bets, *side_bets().bets])
        return name

    def offered(text: str) -> str:
        if (name := known(text)) not in offer:
            raise Unreadable(f'The table does not offer {name}. Add it under "offer".')
        return name

    known_as = dict(sheet.known_as)
    if "offer" in given:
        offer = tuple(dict.fromkeys(given["offer"].each(known, MOST_BETS))) or offer
        for name in (name for name in offer if name not in bets):
            bets[name], known_as[name] = side_bets().bets[name], side_bets().known_as.get(name, ())
    for name, trade_names in given["known-as"].entries(known).items() if "known-as" in given else ():
        known_as[name] = tuple(each.text(40) for each in trade_names.items(5, least=0))
    names = given["names"].entries(offered) if "names" in given else {}
    limits = given["limits"].entries(offered) if "limits" in given else {}
    all_names = dict(sheet.names) | {name: title.text(40) for name, title in names.items()}
    all_limits = dict(sheet.limits) | {name: (own, sheet.notation) for name, own in limits.items()}
    return sheet._replace(bets=bets, offer=offer, names=all_names, known_as=known_as, limits=all_limits)


def _lines(written: Field, notation: Notation) -> Lines:
    lines = []
    for item in written.items(MOST_LINES):
        given = item.keys("when", "pays", "max-payout", required=["when", "pays"], like=PAY_LINE)
        when = given["when"].condition() if "when" in given else Condition()
        pays, most = optional(given, "pays", values.pays, None), optional(given, "max-payout", notation.read_stake, 0)
        if pays and (line := item.attempt(partial(PayLine, when, *pays, most))):
            lines.append(line)
    return tuple(lines)
