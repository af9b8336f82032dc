title: The derived roads
minutes: 11
pass: 80%
steps:
  - title: The big eye road
    teach: |
      Three more roads are worked out from the big road's streaks. On them, red and blue are not sides: red is a pattern that repeats, and blue is one that breaks.
      The big eye road looks back one streak. Leave out ties.
      When a win starts a new streak, compare the streak that has ended with the one before it. Equal lengths give red. Otherwise it is blue.
      When a win makes a streak longer, it is red, with one exception: the first win past the end of the streak before is blue.
    show: [big-road, big-eye]
    ask: [road]
    skills: [road/colour/big-eye]
    hands: 15
  - title: The small road and the cockroach road
    teach: The rule is the same. The small road looks back two streaks, and the cockroach road three.
    show: [big-road, small-road, cockroach]
    ask: [road]
    skills: [road/colour/small-road, road/colour/cockroach]
    hands: 10
  - title: Asking the road
    teach: Patrons ask what a Banker or Player win would add to the three roads. Work out each road in turn.
    ask: [road]
    skills: [road/ask]
    hands: 5
    seconds: 40
