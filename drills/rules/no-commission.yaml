# No commission. Instead, a Banker win with 6 pays half.
title: No commission
about: Banker 6 pays half
extends: standard
remedies: usual
commission: none
offer: [player, banker, tie, player-pair, banker-pair, banker-six]
limits:
  player-pair: {max: 500}
  banker-pair: {max: 500}
  banker-six: {max: 500}
bets:
  banker:
    - {when: {winner: tie}, pays: push}
    - {when: {winner: banker, banker-total: 6}, pays: 1:2}
    - {when: {winner: banker}, pays: 1:1}
