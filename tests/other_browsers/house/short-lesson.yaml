title: A lesson
pass: 50%
steps:
  - {title: The chart, teach: Read this., show: [chart, chips], ask: banker-draws, hands: 2}
  - {title: Paying, ask: payout, bets: banker, only: {winner: banker}, hands: 1}
  - {title: Cutting, ask: cut, hands: 1}
  - {title: The call, ask: call, only: {cards: 6}, hands: 1}
