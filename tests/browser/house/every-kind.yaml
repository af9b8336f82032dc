title: Every kind
steps:
  - {title: Quiz, teach: Read this., show: [chart, chips], hands: 2, quiz: [
      {id: best-total, question: "What is the best total?", answer: 9, wrong: [0, 10, 21], why: The hand nearer to 9 wins.}]}
  - {title: A hand, ask: hand, hands: 2, deal: shoe, only: {player-cards: 3, banker-cards: 3}}
  - {title: A push, ask: payout, bets: player, only: {winner: tie}, hands: 1}
  - {title: A loss, ask: payout, bets: tie, only: {winner: player}, hands: 1}
  - {title: Stacks, ask: stack, skills: stack/4-colours, hands: 2}
  - {title: Cutting, ask: cut, hands: 2}
  - {title: Supervising, ask: supervise, hands: 2}
  - {title: The table, ask: [take, next-seat, payout, commission, collect], only: {winner: banker}, hands: 1}
  - {title: In turn, ask: next-seat, seats: 2, hands: 1}
  - {title: A tie, ask: take, only: {winner: tie}, seats: 3, hands: 1}
  - {title: Commission, ask: [commission], hands: 2}
  - {title: Boxes, ask: [collect], hands: 2}
  - {title: What next, ask: act, only: {cards: 5}, hands: 1}
  - {title: The call, show: [natural, {pays: tie}], ask: call, only: {cards: 6}, hands: 1}
  - {title: Mixed, ask: mixed-stack, skills: mixed-stack/20-high, hands: 2}
  - {title: Change, ask: change, hands: 2}
  - {title: Buy-ins, ask: buy-in, hands: 2}
  - {title: Colouring up, ask: colour-up, hands: 2}
  - {title: Roads, show: big-road, ask: road, skills: road/ask, hands: 2}
  - {title: Remedies, ask: remedy, hands: 2}
  - {title: A round, ask: round, seats: 2, chips: unlabelled, hands: 1}
