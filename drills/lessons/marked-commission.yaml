title: Marking commission
minutes: 7
rules: big-table
pass: 90%
steps:
  - title: Pay, then mark
    teach: |
      At some tables a Banker win is paid in full. The commission is not taken yet.
      You mark it in that seat's box. You collect it when the patron leaves, or when the shoe ends.
    show: commission
    ask: [payout, commission]
    bets: [banker]
    only: {winner: banker}
    hands: 5

  - title: At the table
    teach: Keep each box right. At the end you collect them all.
    ask: [winner, take, next-seat, payout, commission, collect]
    seats: 4
    hands: 6
