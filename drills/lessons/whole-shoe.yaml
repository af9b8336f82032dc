title: From a new shoe
minutes: 11
steps:
  - title: Ten hands
    teach: |
      Deal the first ten hands of a shoe at a full table.
      At the end you see your hands an hour, your errors, and how much you overpaid and underpaid.
      If you stop, you go on at the same hand.
    ask: [table]
    deal: shoe
    hands: 10
    pass: 95%
