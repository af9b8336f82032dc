title: Who wins
minutes: 2
steps:
  - title: The higher total
    teach: |
      When the drawing is over, the higher total wins. Equal totals are a tie.
      The number of cards does not matter.
      Say the winner first, then both totals. That is the dealer's call.
    show: winner
    ask: [winner]
    hands: 20
    pass: 95%
