title: The no-commission game
minutes: 6
rules: no-commission
pass: 90%
steps:
  - title: Banker wins with 6
    teach: This game takes no commission. Instead, one Banker win pays less. Always look at Banker's total.
    show: {pays: banker}
    ask: [payout]
    bets: [banker]
    hands: 14

  - title: Its side bet
    teach: Count Banker's cards.
    show: {pays: banker-six}
    ask: [payout]
    bets: [banker, banker-six]
    only: {banker-total: 5-7}
    hands: 14
