title: Banker on 6 and 7
minutes: 6
pass: 90%
steps:
  - title: The rule
    teach: |
      These are the last two rows of the chart. Here Banker mostly stands.
    show: {banker-row: 6-7}
    ask: [banker-draws]
    only: {banker-start: 6-7, player-third: 0-9}

  - title: The four hard rows
    show: {banker-row: 3-6}
    ask: [banker-draws]
    only: {banker-start: 3-6, player-third: 0-9}
    hands: 20
