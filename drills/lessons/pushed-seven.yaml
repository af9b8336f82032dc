title: The seven-push game
minutes: 6
rules: seven-push
pass: 90%
steps:
  - title: Banker wins with a three-card 7
    teach: This game takes no commission. Instead, one Banker win is a push. Player bets still lose on that hand.
    show: {pays: banker}
    ask: [payout]
    bets: [player, banker]
    only: {banker-total: 7}
    hands: 14

  - title: Its side bets
    show: {pays: [banker-seven, player-eight]}
    ask: [payout]
    bets: [banker-seven, player-eight]
    only: {winner: [player, banker], banker-total: 6-7}
    hands: 12
