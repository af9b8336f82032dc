title: A round
steps:
  - {ask: round, only: {winner: banker, cards: 6}, hands: 1}
