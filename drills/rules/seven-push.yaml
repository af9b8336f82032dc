# No commission. Instead, a Banker win with a three-card 7 pushes Banker bets. Player bets still lose.
title: Seven push
about: a three-card Banker 7 pushes
extends: standard
remedies: usual
commission: none
offer: [player, banker, tie, banker-seven, player-eight]
limits:
  banker-seven: {max: 200}
  player-eight: {max: 200}
bets:
  banker:
    - {when: {winner: tie}, pays: push}
    - {when: {winner: banker, banker-total: 7, banker-cards: 3}, pays: push}
    - {when: {winner: banker}, pays: 1:1}
