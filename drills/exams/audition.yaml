# It names no rules, so it is dealt at the table that the trainee will stand at.
title: Audition
about: At a full table, unprompted.
minutes: 25
replaces: ../earlier/audition-1.yaml
time-limit: 25:00
pass: 90%
most-wrong-payouts: 2
sections:
  - title: Reading chips
    ask: [mixed-stack]
    hands: 5
    pass: 80%
  - title: Chip work
    ask: [change, buy-in, colour-up]
    hands: 5
    pass: 80%
  - title: The full table
    ask: [round]
    incidents: 30%
    hands: 8
    pass: 90%
    marks: {move: 95%}
  - title: Supervising
    ask: [supervise]
    hands: 5
    pass: 80%
