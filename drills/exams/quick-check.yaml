title: Quick check
minutes: 3
about: five whole hands
time-limit: 3:00
pass: 90%
sections:
  - title: Whole hands
    ask: [hand]
    hands: 5
