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
      Tap the shoe to deal. Tap a side's cards to give it a card. Tap the discards to start the next hand.
      To take bets, tap each one, or the name of its row. Then choose "Take bets".
      To pay a bet, tap it. Then choose "Size in" to match it, or cut chips and pay them. Chips that you cut before you size in are taken off, as commission.
      If your table marks commission, pay the Banker bet in full. Then tap the seat's box.
      With a keyboard, each move has a letter, and a seat's number picks its bet.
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
