title: Player's draw
minutes: 3
pass: 95%
steps:
  - title: Player goes first
    teach: First look for a natural. If there is none, Player goes first. Look only at Player's total.
    show: player-rule
    ask: [player-draws]

  - title: At speed
    ask: [player-draws]
    hands: 20
    seconds: 2
