title: Even money and ties
pass: 90%
steps:
  - title: The Player bet
    teach: |
      The stake is the money that a patron bets. The payout is the winnings alone, without the stake.
      If the bet wins, give the payout. If it loses, answer "lose".
      A push does not win or lose: the bet stays. For that, answer "push".
    show: {pays: player}
    ask: [payout]
    bets: [player]
    hands: 10

  - title: The Tie bet
    teach: Multiply the stake by the odds. Do not add the stake.
    show: {pays: tie}
    ask: [payout]
    bets: [tie]
    hands: 10
