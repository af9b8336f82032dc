title: Two winners
steps:
  - {ask: round, seats: 7, bets: [player], only: {winner: player}, stakes: [25], hands: 1}
