# For someone who has dealt before. Each section that they pass credits its lessons.
# A miss is asked twice more, so that a slip is told from a rule that is held wrong.
title: Placement
about: Dealt before? Skip the lessons that you know.
minutes: 12
pass: 50%
sections:
  - title: Totals
    ask: [total]
    cover: all
    repeat-hard: 2
    ask-again: 2
    credits: [card-values, totals, whole-hands]
  - title: Player's draw, and naturals
    ask: [player-draws]
    cover: all
    ask-again: 2
    credits: [naturals, player-draws, whole-hands]
  - title: Banker with a natural on the table
    ask: [banker-draws]
    skills: [banker-draws/natural, banker-draws/facing-natural]
    cover: all
    ask-again: 2
    credits: [naturals, player-stood, whole-hands]
  - title: Banker on 0, 1, 2 and 7
    ask: [banker-draws]
    only: {banker-start: [0-2, 7], player-third: 0-9}
    cover: all
    ask-again: 2
    credits: [banker-low, banker-six-seven, banker-draws, whole-hands]
  - title: Banker on 3
    ask: [banker-draws]
    only: {banker-start: 3, player-third: 0-9}
    cover: all
    ask-again: 2
    credits: [banker-three, banker-draws, whole-hands]
  - title: Banker on 4
    ask: [banker-draws]
    only: {banker-start: 4, player-third: 0-9}
    cover: all
    ask-again: 2
    credits: [banker-four, banker-draws, whole-hands]
  - title: Banker on 5
    ask: [banker-draws]
    only: {banker-start: 5, player-third: 0-9}
    cover: all
    ask-again: 2
    credits: [banker-five, banker-draws, whole-hands]
  - title: Banker on 6
    ask: [banker-draws]
    only: {banker-start: 6, player-third: 0-9}
    cover: all
    ask-again: 2
    credits: [banker-six-seven, banker-draws, whole-hands]
  - title: When Player stood
    ask: [banker-draws]
    only: {natural: none, player-third: stood}
    cover: all
    ask-again: 2
    credits: [player-stood, banker-draws, whole-hands]
  - title: Winners
    ask: [winner]
    cover: all
    ask-again: 2
    credits: [winner, whole-hands]
  - title: Player and Tie bets
    ask: [payout]
    bets: [player, tie]
    cover: all
    ask-again: 2
    credits: [even-money, payouts, whole-hands]
  - title: Commission
    ask: [commission]
    cover: all
    ask-again: 2
    credits: [commission]
  - title: Banker bets
    ask: [payout]
    bets: [banker]
    cover: all
    ask-again: 2
    credits: [payouts, whole-hands]
