title: A shoe on your own
minutes: 119
steps:
  - title: Burn to cut card
    teach: |
      Deal a whole shoe at a full table. Give the running calls. Bets show only as chips, and now and then something goes wrong.
      Only a clean round counts: one with no miss in it. You may make three wrong payouts and give one wrong card.
      With eight decks that is about 80 hands. If you stop, you go on at the same hand.
      At the end you see your hands an hour beside the house's target, and how much you overpaid and underpaid.
    ask: [round, call]
    chips: unlabelled
    incidents: 10%
    hands: shoe
    count: rounds
    pass: 90%
    most-wrong-payouts: 3
    most-wrong-cards: 1
