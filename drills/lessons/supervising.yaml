title: The supervisor's eye
minutes: 4
steps:
  - title: Find the error
    teach: |
      Another dealer has played this hand and settled one bet. It has one error, or none.
      Check it in the order it was dealt: Player's draw, Banker's draw, the winner, the money.
    ask: [supervise]
    hands: 15
    pass: 85%
