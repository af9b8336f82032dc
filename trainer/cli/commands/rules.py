"""`hand`, `rules`, `odds` and `roads`."""

import sys
from collections.abc import Iterator

from trainer.base.errors import TrainerError, quoted, require
from trainer.base.words import slug
from trainer.cli.invocation import Invocation
from trainer.display.roads import board_lines
from trainer.files.decoding import as_text
from trainer.game.bets import Wager
from trainer.game.cards import cards
from trainer.game.hand import Hand, play
from trainer.game.odds import exact_odds
from trainer.game.roads import read_results
from trainer.game.rules import Ruleset
from trainer.reports import rules as reports

_LONGEST_LINE = 4096


def rules(command: Invocation) -> None:
    table = command.likely_table().rules
    command.say(reports.rules_lines(table), reports.rules_json(table))


def odds(command: Invocation) -> None:
    table = command.likely_table().rules
    counts = exact_odds(table)
    command.say(reports.odds_lines(table, counts), reports.odds_json(table, counts))


def hand(command: Invocation) -> None:
    table = command.likely_table().rules
    wagers = [_wager(text, table) for text in command.options.bet]
    piped = command.options.cards == ["-"]
    for number, text in enumerate(_input_lines() if piped else [" ".join(command.options.cards)], 1):
        if piped and not text.strip():
            continue
        try:
            shoe = iter(cards(text))
            played = play(shoe, table.chart)
            _require_suits(played, wagers, table)
        except TrainerError as error:
            raise TrainerError(f"Line {number}: {error}" if piped else str(error)) from None
        facts = played, tuple(shoe), wagers, table
        lines = [] if command.options.json else reports.hand_lines(*facts) + [[]] * piped
        command.say(lines, reports.hand_json(*facts))


def _input_lines() -> Iterator[str]:
    if sys.stdin is None:
        return
    with open(0, "rb", closefd=False) as stream:
        text = as_text(stream)
        text.reconfigure(errors="replace")
        while line := text.readline(_LONGEST_LINE):
            require(len(line) < _LONGEST_LINE, f"A line is longer than {_LONGEST_LINE:,} characters.")
            yield line


def _wager(text: str, table: Ruleset) -> Wager:
    name, sign, stake = text.partition("=")
    require(sign, f"--bet takes a bet and a stake, such as banker=25, not {quoted(text)}.")
    named = {slug(bet.name): bet.id for bet in table.bets} | {bet: bet for bet in table.offer}
    bet = table.bet(named.get(slug(name), name))
    try:
        return Wager(bet.id, table.notation.read_stake(stake))
    except TrainerError as error:
        raise TrainerError(f"The stake on {bet.name}: {error}") from None


def _require_suits(played: Hand, wagers: list[Wager], table: Ruleset) -> None:
    unsure = [held[:2] for held in played if not all(card.suit for card in held[:2])]
    has_pair = any(first.rank == second.rank for first, second in unsure)
    for bet in (table.bet(wager.on) for wager in wagers if unsure):
        keys = {clause.key for clause in bet.clauses}
        require("suited" not in keys, f"The {bet.name} bet depends on suits. Give them, as in 7H 2S.")
        by_suit = has_pair and ("suited-pair" in keys or "coloured-pair" in keys)
        require(not by_suit, f"The {bet.name} bet depends on suits. Give them for the pair, as in 7H 7S.")


def roads(command: Invocation) -> None:
    results = read_results(" ".join(command.options.results))
    command.say(board_lines(results, reports.WIDTH), reports.roads_json(results))
