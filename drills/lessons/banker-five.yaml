title: Banker on 5
minutes: 3
pass: 90%
steps:
  - title: The rule
    teach: |
      With a higher total, Banker draws less often.
    show: {banker-row: 5}
    ask: [banker-draws]
    only: {banker-start: 5, player-third: 0-9}

  - title: Mixed with 3 and 4
    ask: [banker-draws]
    only: {banker-start: 3-5, player-third: 0-9}
    hands: 15
