# The audition also uses the squeeze at such a table. This one adds the roads, and allows for slower hands.
title: High-limit audition
about: The squeeze and the roads, unprompted.
rules: squeeze
minutes: 85
time-limit: 130:00
pass: 85%
most-wrong-payouts: 2
most-wrong-cards: 1
sections:
  - title: Reading chips
    ask: [mixed-stack]
    hands: 5
    pass: 80%
  - title: Roads
    ask: [road]
    hands: 10
    pass: 80%
  - title: The full table
    ask: [round, call]
    chips: unlabelled
    incidents: 10%
    hands: 50
    count: rounds
    pass: 86%   # a round here has half as many moves again
