title: Pair bets
minutes: 6
rules: side-bets
pass: 90%
steps:
  - title: One side's pair
    teach: |
      A pair is two cards of one rank, in a side's first two cards. A third card changes nothing.
      J and Q both count 0, but they are not a pair.
    show: {pays: [player-pair, banker-pair]}
    ask: [payout]
    bets: [player-pair, banker-pair]
    hands: 14

  - title: Either side's pair
    teach: A suited pair has the same rank and the same suit.
    show: {pays: [either-pair, perfect-pair]}
    ask: [payout]
    bets: [either-pair, perfect-pair]
    hands: 12
