title: Squeezing
steps:
  - {ask: [round, call], seats: 2, bets: [player, banker], only: {cards: 6, pair: banker}, chips: unlabelled, hands: 1}
