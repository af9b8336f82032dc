title: Quick check
about: 3 minutes
time-limit: 3:00
pass: 90%
sections:
  - title: Whole hands
    ask: [hand]
    hands: 5
