title: Banker on 4
minutes: 4
pass: 90%
steps:
  - title: The rule
    teach: |
      Look at Player's third card. Remember that 10, J, Q and K count 0, and an ace counts 1.
    show: {banker-row: 4}
    ask: [banker-draws]
    only: {banker-start: 4, player-third: 0-9}

  - title: Mixed with 3
    ask: [banker-draws]
    only: {banker-start: 3-4, player-third: 0-9}
    hands: 15
