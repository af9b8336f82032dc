title: A round
steps:
  - {ask: round, only: {winner: banker, cards: 6}, incidents: 100%, hands: 2}
