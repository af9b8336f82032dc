# A European punto banco table. Its limits and pay tables are examples, and no casino's:
# copy this file and put in your own.
title: Punto banco
about: an example; euros, named ties, coloured pairs
extends: standard
remedies: usual
decks: 6
currency: €
number-format: 1.234,50
stakes: {min: 10, max: 5000, step: 10}
chips: {0.50: coin, 1: white, 2.50: pink, 5: red, 10: blue, 25: green, 100: black, 500: purple, 1000: orange, 5000: gold}
names: {player: Punto, banker: Banco, tie: Égalité, player-pair: Punto pair, banker-pair: Banco pair}
limits:
  tie: {min: 5, max: 500, step: 5}
  player-pair: {min: 5, max: 250, step: 5}
  banker-pair: {min: 5, max: 250, step: 5}
  tie-on-0: {min: 5, max: 100, step: 5}
  tie-on-1: {min: 5, max: 100, step: 5}
  tie-on-2: {min: 5, max: 100, step: 5}
  tie-on-3: {min: 5, max: 100, step: 5}
  tie-on-4: {min: 5, max: 100, step: 5}
  tie-on-5: {min: 5, max: 100, step: 5}
  tie-on-6: {min: 5, max: 100, step: 5}
  tie-on-7: {min: 5, max: 100, step: 5}
  tie-on-8: {min: 5, max: 100, step: 5}
  tie-on-9: {min: 5, max: 100, step: 5}
bets:
  player-pair:
    - {when: {suited-pair: player}, pays: 25:1}
    - {when: {coloured-pair: player}, pays: 12:1}
    - {when: {pair: player}, pays: 6:1}
  banker-pair:
    - {when: {suited-pair: banker}, pays: 25:1}
    - {when: {coloured-pair: banker}, pays: 12:1}
    - {when: {pair: banker}, pays: 6:1}
  # A tie on a named total.
  tie-on-0: [{when: {winner: tie, player-total: 0}, pays: 150:1, max-payout: 10000}]
  tie-on-1: [{when: {winner: tie, player-total: 1}, pays: 210:1, max-payout: 10000}]
  tie-on-2: [{when: {winner: tie, player-total: 2}, pays: 220:1, max-payout: 10000}]
  tie-on-3: [{when: {winner: tie, player-total: 3}, pays: 200:1, max-payout: 10000}]
  tie-on-4: [{when: {winner: tie, player-total: 4}, pays: 120:1, max-payout: 10000}]
  tie-on-5: [{when: {winner: tie, player-total: 5}, pays: 110:1, max-payout: 10000}]
  tie-on-6: [{when: {winner: tie, player-total: 6}, pays: 45:1}]
  tie-on-7: [{when: {winner: tie, player-total: 7}, pays: 45:1}]
  tie-on-8: [{when: {winner: tie, player-total: 8}, pays: 80:1}]
  tie-on-9: [{when: {winner: tie, player-total: 9}, pays: 80:1}]
calls:
  player-total: Punto has {total}
  banker-total: Banco has {total}
  player-draws: Card for Punto
  player-stands: Punto stands
  banker-draws: Card for Banco
  banker-stands: Banco stands
  player-wins: Punto, {high} over {low}
  banker-wins: Banco, {high} over {low}
  tie: Égalité, {total} and {total}
