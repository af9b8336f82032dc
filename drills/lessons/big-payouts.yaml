title: Big payouts
minutes: 7
rules: squeeze
pass: 85%
steps:
  - title: High chips
    teach: Stakes here run from thousands to millions. Learn these colours first.
    show: chips
    ask: [mixed-stack]
    hands: 6
  - title: Half pay
    teach: Halve the large part first, and then the rest.
    show: {pays: banker}
    ask: [payout]
    bets: [banker]
    only: {winner: banker, banker-total: 6}
    hands: 6
    seconds: 15
  - title: Long odds
    teach: For 8 to 1, double three times. For 11 to 1, add a zero and then the stake.
    ask: [payout]
    bets: [tie, player-pair]
    only: {winner: tie, pair: player}
    hands: 8
    seconds: 20
  - title: Cutting it
    ask: [cut]
    bets: [player, banker, tie]
    hands: 5
    seconds: 30
