title: The full table
minutes: 10
pass: 90%
steps:
  - title: Three seats
    teach: |
      You see the table from the dealer's side. Each seat has a spot for each bet.
      Play the hand. Say which bets you take. Then pay seat by seat: first the main bet (Player, Banker or Tie), then any other. Those are side bets.
    show: pay-order
    ask: [table]
    seats: 3
    hands: 4

  - title: Ties
    teach: On a tie, be careful what you take.
    show: {pays: [player, tie]}
    ask: [winner, take, next-seat, payout]
    only: {winner: tie}
    seats: 5
    hands: 2

  - title: Seven seats
    ask: [table]
    hands: 4
