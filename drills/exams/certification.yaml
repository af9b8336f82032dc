# These marks and times are our defaults, not a published standard. To put this exam at
# your own table, write a file with "extends: certification" and "rules: your-rules".
title: Dealer certification
about: Earns a certificate.
minutes: 23
replaces: ../earlier/certification-1.yaml
rules: standard
time-limit: 23:00
pass: 90%
certificate: true
valid-for: 12 months
credits:
  - card-values
  - totals
  - naturals
  - player-draws
  - banker-low
  - banker-three
  - banker-four
  - banker-five
  - banker-six-seven
  - player-stood
  - banker-draws
  - third-card
  - winner
  - even-money
  - commission
  - payouts
  - whole-hands
sections:
  - title: Totals
    ask: [total]
    hands: 8
    pass: 90%
  - title: Third card
    ask: [player-draws, banker-draws]
    cover: all
    repeat-hard: 3
    recheck: 24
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
