# The edition in format 2, whose passes still count. It never changes.
title: Audition
replaces: audition-1.yaml
# These lessons were added to the course since, and set back nobody who had finished it.
credits: [hands, opening-closing, fills-credits, tips, shift-change, problem-gambling, audition-day]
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
