# The usual game. Every other ruleset starts from this one.
title: Standard
about: 5% commission, taken each hand
decks: 8

# The drawing chart, as in 58 Pa. Code § 631a.11.
player-draws: 0-5
banker-draws:   # Banker's total: the Player third cards that it draws against
  0: [0-9, stood]
  1: [0-9, stood]
  2: [0-9, stood]
  3: [0-7, 9, stood]
  4: [2-7, stood]
  5: [4-7, stood]
  6: [6-7]
  7: []

currency: $
number-format: 1,234.50
stakes: {min: 5, max: 5000, step: 5}
chips: {0.25: coin, 1: white, 2.50: pink, 5: red, 25: green, 100: black, 500: purple, 1000: orange}
pay-order: low-to-high

# Exact to the cent. A fraction of a cent goes to the patron.
commission: {rate: 5%, round: down, to: 0.01, collect: each-hand}
payouts: {round: up, to: 0.01}

bets:
  player:
    - {when: {winner: tie}, pays: push}
    - {when: {winner: player}, pays: 1:1}
  banker:
    - {when: {winner: tie}, pays: push}
    - {when: {winner: banker}, pays: 1:1}
  tie:
    - {when: {winner: tie}, pays: 8:1}

calls:
  numbers: zero one two three four five six seven eight nine
  no-more-bets: No more bets
  player-total: Player has {total}
  banker-total: Banker has {total}
  natural: Natural {total}, no more cards
  player-draws: Card for Player
  player-stands: Player stands
  banker-draws: Card for Banker
  banker-stands: Banker stands
  player-wins: Player, {high} over {low}
  banker-wins: Banker, {high} over {low}
  tie: Tie, {total} and {total}
  pay: "{bet} pays {amount}"
  push: "{bet} is a push"
  take: "{bet} loses"
  commission: Commission is {amount}
  collect: Seat {seat}, your commission is {amount}
  next-seat: Paying seat {seat}
  next-hand: Place your bets
  buy-in: Changing {amount}
  colour-up: Colouring up {amount}

# Examples of what a dealer does when something goes wrong. A table that extends this one does not get them:
# it says "usual" too, or lists its own. Without either, its dealer calls the floor.
remedies: usual
hands-an-hour: 50   # the target at a full table; an example, and no casino's
