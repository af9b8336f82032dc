title: Side bets at high limit
minutes: 7
rules: squeeze
pass: 85%
steps:
  - title: One pair, two pairs, twins
    teach: Look at both sides' first two cards. Only the best line is paid.
    show: {pays: twin-pair}
    ask: [payout]
    bets: [twin-pair]
    seconds: 20
  - title: Winning totals
    teach: That side must win, with just that total. Count its cards too.
    show: {pays: [banker-six, player-seven]}
    ask: [payout]
    bets: [banker-six, player-seven]
    hands: 10
    seconds: 20
