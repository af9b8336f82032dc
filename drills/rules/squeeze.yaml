# A high-limit room in the Macau style. Its limits, procedure and pay tables are examples, and no casino's:
# copy this file and put in your own.
title: Squeeze table
about: high limit, with its own short course for dealers
extends: macau
stakes: {min: 2000, max: 2000000, step: 100}
stakes-dealt: whole-range
seat-numbers: no-4
squeeze: true
scoreboard: dealer
cut-card: {from-end: 12, more-hands: 1}
hands-an-hour: 25
offer: [player, banker, tie, player-pair, banker-pair, twin-pair, banker-six, player-seven]
limits:
  twin-pair: {min: 200, max: 20000}
remedies:
  extra-card: give-to-banker
  wrong-patron: let-stand
  out-of-order: let-stand
