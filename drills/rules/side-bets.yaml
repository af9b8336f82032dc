# The shipped side bets. Any ruleset can name these under `offer` without retyping them.
title: Side bets
about: every side bet
extends: standard
remedies: usual
stakes: {min: 5, max: 500, step: 5}
limits:
  player: {max: 5000}
  banker: {max: 5000}
  big: {min: 25, step: 25}   # 0.54 to 1 comes out in chips only on whole green chips
offer:
  - player
  - banker
  - tie
  - player-pair
  - banker-pair
  - either-pair
  - perfect-pair
  - small
  - big
  - banker-six
  - banker-seven
  - player-eight
  - player-seven
  - player-margin
  - banker-margin   # twin-pair is left out, so that passes at this table stand
known-as:   # trade names, which belong to their owners
  banker-six: [Lucky 6, Tiger]
  banker-seven: Dragon 7
  player-eight: Panda 8
  player-seven: Lucky 7
  player-margin: Dragon Bonus
  banker-margin: Dragon Bonus
  twin-pair: Tiger Pair
bets:
  player-pair:
    - {when: {pair: player}, pays: 11:1}
  banker-pair:
    - {when: {pair: banker}, pays: 11:1}
  either-pair:
    - {when: {pair: either}, pays: 5:1}
  perfect-pair:
    - {when: {suited-pair: either}, pays: 25:1}
  twin-pair:
    - {when: {pair: twin}, pays: 100:1}
    - {when: {pair: both}, pays: 20:1}
    - {when: {pair: either}, pays: 4:1}
  small:
    - {when: {cards: 4}, pays: 1.5:1}
  big:
    - {when: {cards: 5-6}, pays: 0.54:1}
  banker-six:
    - {when: {winner: banker, banker-total: 6, banker-cards: 2}, pays: 12:1}
    - {when: {winner: banker, banker-total: 6, banker-cards: 3}, pays: 20:1}
  banker-seven:
    - {when: {winner: banker, banker-total: 7, banker-cards: 3}, pays: 40:1}
  player-eight:
    - {when: {winner: player, player-total: 8, player-cards: 3}, pays: 25:1}
  player-seven:
    - {when: {winner: player, player-total: 7, player-cards: 2}, pays: 6:1}
    - {when: {winner: player, player-total: 7, player-cards: 3}, pays: 15:1}
  player-margin:
    - {when: {winner: player, natural: player}, pays: 1:1}
    - {when: {winner: tie, natural: both}, pays: push}
    - {when: {winner: player, margin: 9}, pays: 30:1}
    - {when: {winner: player, margin: 8}, pays: 10:1}
    - {when: {winner: player, margin: 7}, pays: 6:1}
    - {when: {winner: player, margin: 6}, pays: 4:1}
    - {when: {winner: player, margin: 5}, pays: 2:1}
    - {when: {winner: player, margin: 4}, pays: 1:1}
  banker-margin:
    - {when: {winner: banker, natural: banker}, pays: 1:1}
    - {when: {winner: tie, natural: both}, pays: push}
    - {when: {winner: banker, margin: 9}, pays: 30:1}
    - {when: {winner: banker, margin: 8}, pays: 10:1}
    - {when: {winner: banker, margin: 7}, pays: 6:1}
    - {when: {winner: banker, margin: 6}, pays: 4:1}
    - {when: {winner: banker, margin: 5}, pays: 2:1}
    - {when: {winner: banker, margin: 4}, pays: 1:1}
