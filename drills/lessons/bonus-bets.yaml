title: More side bets
minutes: 10
rules: side-bets
pass: 85%
steps:
  - title: How many cards
    teach: Count all the cards on the table.
    show: {pays: [small, big]}
    ask: [payout]
    bets: [small, big]
    hands: 8
    seconds: 15

  - title: Winning totals
    teach: That side must win, with just that total. Count its cards too.
    show: {pays: [banker-six, player-seven]}
    ask: [payout]
    bets: [banker-six, player-seven]
    hands: 10

  - title: Winning margins
    teach: The margin is the winner's total less the loser's. Look for a natural first. Banker margin works the same way.
    show: {pays: player-margin}
    ask: [payout]
    bets: [player-margin, banker-margin]
    hands: 16
    seconds: 15
