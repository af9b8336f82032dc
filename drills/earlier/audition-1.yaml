# The edition in 1.0.0, whose passes still count. It never changes.
title: Audition
time-limit: 20:00
pass: 90%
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
  - title: Supervising
    ask: [supervise]
    hands: 5
    pass: 80%
