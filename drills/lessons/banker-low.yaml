title: Banker on 0, 1, 2 and 7
pass: 90%
steps:
  - title: The rule
    teach: |
      Banker acts after Player. If Player drew, Banker goes by two things: Banker's own total, and Player's third card.
      Use the value of that one card, not Player's new total.
      Start with Banker's lowest totals. Some hands have Banker on 7, the highest.
    show: {banker-row: [0-2, 7]}
    ask: [banker-draws]
    only: {banker-start: [0-2, 7], player-third: 0-9}
    hands: 16
