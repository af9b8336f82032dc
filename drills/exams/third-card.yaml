# Every drawing decision once, then a second look at the misses, hidden among hard ones.
title: Third card exam
about: 8 minutes
time-limit: 8:00
sections:
  - title: Third card
    ask: [player-draws, banker-draws]
    cover: all
    second-look: 12
    pass: 95%
