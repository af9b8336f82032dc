title: Whole hands against the clock
minutes: 9
pass: 90%
steps:
  - title: From the shoe
    teach: |
      The shoe is the box that holds the cards.
      Now deal as you will at the table: both totals, Player's draw, Banker's draw, the winner, a payout.
    ask: [hand]
    deal: shoe
    hands: 5

  - title: Against the clock
    teach: Each question now has a clock. A late answer is wrong.
    ask: [total, player-draws, banker-draws, winner]
    deal: shoe
    hands: 10
    per-question: 5s

  - title: With the payout
    ask: [hand]
    deal: shoe
    hands: 5
    per-question: 15s
