# We found no official standard for roads. Boards differ where one tail runs into another, so that is never asked.
title: The scoreboard
minutes: 7
pass: 85%
steps:
  - title: The bead plate
    teach: |
      Patrons follow the results on a scoreboard, called the roads. It predicts nothing, but it must be right.
      The bead plate shows every hand, down columns of six. Banker is red, Player blue, and a tie green.
      A Banker pair is a dot at top left, and a Player pair at bottom right.
    show: bead-plate
    ask: [road]
    skills: [road/where/bead-plate]
    hands: 4
    pass: 75%
  - title: The big road
    teach: |
      A streak is a run of wins by one side. The big road gives each streak a column. A tie is only a line on the last mark.
      At the sixth row, a streak turns right, as a tail. The next streak starts beside its head.
    show: big-road
    ask: [road]
    skills: [road/where/big-road]
  - title: A wrong entry
    teach: Patrons notice a wrong entry at once. Check the winner of each hand, and then its pairs.
    ask: [road]
    skills: [road/check]
    hands: 5
    seconds: 30
    pass: 80%
