title: A lesson whose title is too long for one line of a phone
steps:
  - {title: A step whose title is long as well, ask: [take], seats: 7, stakes: [3000000], bets: [player, banker], hands: 1}
  - {title: Paying, ask: [payout], stakes: [3000000], bets: [player], hands: 1}
  - {title: The call, ask: [call], hands: 1}
  - {title: Limits, ask: [remedy], seats: 7, skills: [remedy/over-limit], hands: 1}
  - {title: A round, ask: [round], seats: 7, hands: 1}
