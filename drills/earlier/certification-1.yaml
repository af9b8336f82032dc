# The edition in 1.0.0, whose passes still count. It never changes.
title: Dealer certification
rules: standard
time-limit: 15:00
pass: 90%
certificate: true
valid-for: 12 months
sections:
  - title: Totals
    ask: [total]
    hands: 8
    pass: 90%
  - title: Third card
    ask: [player-draws, banker-draws]
    cover: all
    second-look: 12
    pass: 95%
  - title: Winners
    ask: [winner]
    hands: 10
    pass: 90%
  - title: Payouts
    ask: [payout]
    hands: 16
    pass: 90%
  - title: Commission
    ask: [commission]
    hands: 6
    pass: 80%
  - title: Whole hands
    ask: [hand]
    hands: 5
    pass: 90%
