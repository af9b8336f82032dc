title: Even money and ties
minutes: 5
pass: 90%
steps:
  - title: The Player bet
    teach: |
      The stake is the money that a patron bets. The payout is the winnings alone, without the stake.
      If the bet wins, give the payout. If it loses, answer "lose".
      A push does not win or lose: the bet stays. For that, answer "push".
      "1 to 1", or even money, means that the payout is the same as the stake.
    show: {pays: player}
    ask: [payout]
    bets: [player]
    hands: 10

  - title: The Tie bet
    teach: |
      "8 to 1" means that each 1 of stake wins 8. So multiply the stake by the first number.
      Do not add the stake.
    show: {pays: tie}
    ask: [payout]
    bets: [tie]
    hands: 10
