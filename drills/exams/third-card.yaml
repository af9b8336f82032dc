# Every drawing decision, and the hard ones three times. Then the misses again, hidden among others.
title: Third card exam
about: Every drawing decision.
minutes: 16
replaces: ../earlier/third-card-1.yaml
time-limit: 16:00
credits:
  - naturals
  - player-draws
  - banker-low
  - banker-three
  - banker-four
  - banker-five
  - banker-six-seven
  - player-stood
  - banker-draws
sections:
  - title: Third card
    ask: [player-draws, banker-draws]
    cover: all
    repeat-hard: 3
    recheck: 24
    pass: 95%
