# Procedure varies by house. Copy this file and change it to suit yours.
title: The squeeze
minutes: 12
rules: squeeze
pass: 85%
steps:
  - title: Cards face down
    teach: |
      At a high-limit table the cards are dealt face down, and patrons turn them slowly. That is the squeeze.
      1. Give Player's cards to the largest bet on Player. If nobody has bet Player, turn them yourself.
      2. Take the cards back, and call Player's total.
      3. Do the same for Banker, and then for each third card.
      Here, equal bets go to the lowest seat. Houses differ on that. Cards that patrons have handled are replaced after the shoe.
  - title: Two seats
    teach: |
      Tap a side's cards to give them or turn them. Tap them again to take them back. With a keyboard, press Z for Player and X for Banker.
      When all is taken and paid, enter the result on the scoreboard, with any pair. Then start the next hand.
    ask: [round]
    bets: [player, banker]
    seats: 2
    hands: 3
  - title: Six seats
    teach: This table has no seat 4. Compare the bets on a side before you give its cards.
    ask: [round]
    bets: [player, banker]
    only: {pair: either}
    seats: 6
    hands: 2
  - title: When the squeeze goes wrong
    teach: Watch which seat has the cards, and which side shows first.
    show: remedies
    ask: [move, remedy]
    skills: ["*/wrong-patron", "*/out-of-order", "*/extra-card", move/squeeze/cards-back]
    bets: [player, banker]
    seats: 4
    incidents: 50%
    hands: 7
    pass: 70%
