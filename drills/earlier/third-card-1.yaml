# The edition in 1.0.0, whose passes still count. It never changes.
title: Third card exam
time-limit: 8:00
sections:
  - title: Third card
    ask: [player-draws, banker-draws]
    cover: all
    second-look: 12
    pass: 95%
