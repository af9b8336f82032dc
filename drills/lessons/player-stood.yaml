title: Banker when Player stood
minutes: 3
pass: 90%
steps:
  - title: No third card to look at
    teach: |
      "Player stood" means that Player took no third card.
      Then look only at Banker's total. Take care on 6.
    show: stood-rule
    ask: [banker-draws]
    only: {natural: none, player-third: stood}

  - title: Stood, or drew?
    teach: Count Player's cards first. Two cards means that Player stood.
    ask: [banker-draws]
    only: {natural: none, banker-start: 5-6, player-third: [0, 3, 6, 7, stood]}
    hands: 15

  - title: Naturals again
    teach: If either side has a natural, Banker stands too, even on 0.
    show: natural
    ask: [banker-draws]
    only: {banker-start: [0-1, 8-9], player-third: stood}
    hands: 10
