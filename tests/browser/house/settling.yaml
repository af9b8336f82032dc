title: Settling
steps:
  - {ask: round, skills: [move/pay, move/next-hand], only: {winner: banker}, bets: banker, seats: 1, hands: 1}
  - {ask: round, skills: [move/take, move/next-hand], only: {winner: banker}, bets: tie, seats: 1, hands: 1}
