title: A whole round
minutes: 8
pass: 90%
steps:
  - title: You run the table
    teach: |
      Now nothing is asked. You see the table, and you make the next move.
      1. Close the bets. Then deal.
      2. Give each third card. Then call the result, with both totals.
      3. Take every losing bet, in one move.
      4. Pay each winning bet from the rack, seat by seat.
      5. When nothing is left to take or pay, start the next hand.

  - title: Three seats
    teach: |
      All the moves are listed under the table. With a keyboard, press the letter of a move.
      On a phone, you can also work on the table itself. Tap the shoe to deal. Tap a side's cards to give it a card.
      Tap a bet to pay it or take it. Tap more bets, or the name of a row, to take them together.
      If your table has boxes for commission, pay the Banker bet in full. Then choose "Mark".
    show: pay-order
    ask: [round]
    seats: 3
    hands: 4

  - title: A tie
    teach: On a tie, Player and Banker bets stay where they are.
    ask: [round]
    only: {winner: tie}
    seats: 4
    hands: 1
    pass: 80%

  - title: Seven seats
    ask: [round]
    hands: 3
