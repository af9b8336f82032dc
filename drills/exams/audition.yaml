# It names no rules, so it is dealt at the table that the trainee will stand at.
title: Audition
about: At a full table, unprompted.
minutes: 65
replaces: ../earlier/audition-2.yaml
time-limit: 80:00
pass: 90%
most-wrong-payouts: 2
most-wrong-cards: 1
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
    ask: [round, call]
    chips: unlabelled
    incidents: 10%
    hands: 50   # with fewer, a dealer who mispays one bet in 20 would pass too often
    count: rounds
    pass: 90%
  - title: Supervising
    ask: [supervise]
    hands: 5
    pass: 80%
