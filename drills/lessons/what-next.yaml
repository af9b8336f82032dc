title: What next?
minutes: 5
pass: 90%
steps:
  - title: Nobody asks
    teach: |
      At a real table, nobody asks you "Does Banker draw?". You must know what comes next.
      After each card, choose one of five moves: a card for Player, a card for Banker, Player wins, Banker wins, or a tie.
      If Player stands, do nothing for Player. Go straight on to Banker.
      On a phone, you can tap a side's cards to give it a card.
    ask: [act]
    deal: shoe
    hands: 12

  - title: The hard ones
    teach: Banker has 3, 4, 5 or 6 in all of these.
    ask: [act]
    only: {banker-start: 3-6}
    hands: 15
