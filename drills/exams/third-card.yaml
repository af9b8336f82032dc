# Every drawing decision, and the hard ones three times. Then the misses again, hidden among others.
title: Third card exam
about: 16 minutes
replaces: ../earlier/third-card-1.yaml
time-limit: 16:00
sections:
  - title: Third card
    ask: [player-draws, banker-draws]
    cover: all
    repeat-hard: 3
    recheck: 24
    pass: 95%
