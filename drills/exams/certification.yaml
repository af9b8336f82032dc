# These marks and times are our defaults, not a published standard. To put this exam at
# your own table, write a file with "extends: certification" and "rules: your-rules".
title: Dealer certification
about: 15 minutes; earns a certificate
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
