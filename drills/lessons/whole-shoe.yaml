title: A whole shoe
steps:
  - title: Burn to cut card
    teach: |
      Deal a whole shoe at a full table. With eight decks that is about 80 hands, so allow an hour.
      At the end you see your hands an hour, your errors, and how much you overpaid and underpaid.
      If you stop, the next try starts with a new shoe.
    ask: [table]
    hands: shoe
    pass: 95%
