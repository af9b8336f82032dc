title: Banker on 3
minutes: 3
pass: 90%
steps:
  - title: The rule
    teach: |
      From here on, Player's third card decides. Look at that one card, not at Player's new total.
    show: {banker-row: 3}
    ask: [banker-draws]
    only: {banker-start: 3, player-third: 0-9}
