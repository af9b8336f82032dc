# It names no rules, so it is dealt at the table that the trainee will stand at.
title: Audition
about: 20 minutes at a full table
replaces: ../earlier/audition-1.yaml
time-limit: 20:00
pass: 90%
most-wrong-payouts: 2
sections:
  - title: Reading chips
    ask: [stack]
    hands: 5
    pass: 80%
  - title: Cutting payouts
    ask: [cut]
    hands: 5
    pass: 80%
  - title: The full table
    ask: [table]
    hands: 8
    pass: 95%
    marks: {payout: 90%}
  - title: Supervising
    ask: [supervise]
    hands: 5
    pass: 80%
