title: Banker on 0, 1, 2 and 7
minutes: 2
pass: 90%
steps:
  - title: The rule
    teach: |
      Banker goes after Player. In these hands, Player has drawn a third card.
      "Banker on 2" means that Banker's two cards make 2. Start with the easy totals.
      The chart at the end shows the same rules. D is draw. S is stand.
    show: {banker-row: [0-2, 7]}
    ask: [banker-draws]
    only: {banker-start: [0-2, 7], player-third: 0-9}
    hands: 16
