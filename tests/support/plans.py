"""One sample of each kind of plan file, with most keys in use."""

from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind
from trainer.game.codec import fingerprint

RULES = """\
title: Café rules
extends: standard
decks: 6
currency: £
stakes: {min: 10, max: 5000, step: 5}
chips: {0.25: coin, 1: white, 5: red, 25: green, 100: black}
commission:
  rate: 4%
  round: up
  to: 0.25
offer: [player, banker, tie, banker-six]
limits:
  banker-six: {max: 100}
names: {banker-six: Six}
calls: {player-draws: Carte}
bets:
  tie:
    - {when: {winner: tie, banker-total: 2-7}, pays: 9:1}
    - {when: {winner: tie}, pays: 12:1}
"""
LESSON = """\
title: Café lesson
steps:
  - title: The rule
    teach: |
      Look at the third card.
      Then decide.
    show: {banker-row: 4}
    ask: [banker-draws]
    only: {banker-start: 4, player-third: [2-7, stood]}
    hands: 20
    pass: 95%
    seconds: 2.5
  - ask: [payout]
    bets: [banker]
    stakes: {min: 25, max: 500, step: 25}
  - quiz:
      - id: burn
        question: A king shows. How many do you burn?
        answer: Ten
        wrong: [None, One?]
        why: It counts ten.
"""
EXAM = """\
title: Café exam
rules: big-table
time-limit: 12:00
pass: 90%
certificate: true
valid-for: 12 months
sections:
  - title: Payouts
    ask: [payout, commission]
    hands: 5
    per-question: 15s
  - title: Third card
    ask: [banker-draws]
    only: {banker-start: 2-7}
    cover: all
    second-look: 12
    pass: 95%
"""
WON = """
currency: ₩
decimals: 0
number-format: 1,234
stakes: {min: 10000, max: 50000000, step: 1000}
chips: {50: coin, 100: white, 500: pink, 1000: red, 5000: lime, 10000: green, 50000: teal, 100000: black, 250000: navy,
  500000: blue, 1000000: purple, 2500000: maroon, 5000000: orange, 10000000: yellow, 50000000: silver, 100000000: gold}
"""
SHORT_EXAM = (
    "title: Short\nrules: standard\ncertificate: yes\nvalid-for: 1 year\nsections: [{ask: winner, hands: 4, pass: 75%}]"
)


def read_any(path):
    """The fingerprint of what a file comes to."""
    catalogue = Catalogue()
    sort = catalogue.index.kind_of(path)
    if sort is FileKind.CHECKLIST:
        return fingerprint(catalogue.checklist_at(path).checks)
    if sort is FileKind.COURSE:
        return fingerprint(list(catalogue.course_at(path).units))
    return fingerprint(
        catalogue.table_at(path).rules if sort is FileKind.RULESET else catalogue.plan_at(path, catalogue.standard).plan
    )
