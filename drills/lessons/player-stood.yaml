title: Banker when Player stood
pass: 90%
steps:
  - title: No third card to look at
    teach: If Player stood, there is no third card. Banker goes by its own total alone. Take care on 6.
    show: stood-rule
    ask: [banker-draws]
    only: {natural: none, player-third: stood}

  - title: Stood, or drew?
    teach: Count Player's cards first. Two cards means that Player stood.
    ask: [banker-draws]
    only: {natural: none, banker-start: 5-6, player-third: [0, 3, 6, 7, stood]}
    hands: 15
