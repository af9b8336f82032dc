title: Money
steps:
  - {ask: cut, hands: 3}
  - {ask: payout, bets: banker, only: {winner: banker}, hands: 4}
  - {ask: [take, next-seat, payout], hands: 1}
