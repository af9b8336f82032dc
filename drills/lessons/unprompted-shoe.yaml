title: A shoe on your own
steps:
  - title: Burn to cut card
    teach: |
      Deal a whole shoe at a full table, with nothing asked. Now and then, something goes wrong.
      With eight decks that is about 80 hands, so allow an hour and a half.
      At the end you see your hands an hour, your errors, and how much you overpaid and underpaid.
      If you stop, the next try starts with a new shoe.
    ask: [round]
    incidents: 10%
    hands: shoe
    pass: 95%
