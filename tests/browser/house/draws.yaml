title: Draws
sections:
  - {ask: player-draws, hands: 5}
