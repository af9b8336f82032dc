title: Payouts
minutes: 6
pass: 90%
steps:
  - title: The Banker bet
    teach: Give what the patron is paid now. If nothing is paid, answer "push" or "lose".
    show: {pays: banker}
    ask: [payout]
    bets: [banker]
    hands: 12

  - title: Any bet
    teach: Now every bet at your table. See who won before you look at the stake.
    ask: [payout]
    hands: 20
