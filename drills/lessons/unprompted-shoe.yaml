title: A shoe on your own
minutes: 92
steps:
  - title: Burn to cut card
    teach: |
      Deal a whole shoe at a full table, with nothing asked. Now and then, something goes wrong.
      With eight decks that is about 80 hands, so allow an hour and a half.
      At the end you see your hands an hour, your errors, and how much you overpaid and underpaid.
      If you stop, you go on at the same hand.
    ask: [round]
    incidents: 10%
    hands: shoe
    pass: 95%
