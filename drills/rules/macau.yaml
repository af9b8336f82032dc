# A high-limit table in the Macau style. Its limits and pay tables are examples, and no casino's:
# copy this file and put in your own.
title: Macau high limit
about: an example; HK$, no commission
extends: no-commission
currency: HK$
decimals: 0
stakes: {min: 2000, max: 2000000, step: 100}
chips:
  25: green
  50: blue
  100: black
  500: purple
  1000: yellow
  5000: red
  10000: orange
  50000: teal
  100000: maroon
  500000: silver
  1000000: gold
offer: [player, banker, tie, player-pair, banker-pair, banker-six, player-seven]
limits:
  tie: {min: 200, max: 250000}
  player-pair: {min: 200, max: 150000}
  banker-pair: {min: 200, max: 150000}
  banker-six: {min: 200, max: 100000}
  player-seven: {min: 200, max: 100000}
bets:
  banker-six:
    - {when: {winner: banker, banker-total: 6, banker-cards: 2}, pays: 12:1}
    - {when: {winner: banker, banker-total: 6, banker-cards: 3}, pays: 20:1, max-payout: 1500000}
remedies:   # examples too; for the rest, the dealer calls the floor
  late-bet: return-bet
  over-limit: to-maximum
  under-limit: honour-once
  cash: change-cash
  exposed-card: let-stand
