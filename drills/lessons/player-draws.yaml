title: Player's draw
pass: 95%
steps:
  - title: Player goes first
    teach: First look for a natural. If there is none, Player acts, and only Player's own total matters.
    show: player-rule
    ask: [player-draws]

  - title: At speed
    ask: [player-draws]
    hands: 20
    seconds: 2
