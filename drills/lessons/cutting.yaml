title: Cutting payouts
minutes: 5
pass: 85%
steps:
  - title: Player wins
    teach: |
      The rack is the tray that holds the house's chips. To cut a payout is to take it from the rack.
      Take the chips one at a time, or choose ×5 and then a chip to take five. Then pay them.
      Any chips that make the right amount are right. The cleanest cut has the fewest chips.
    show: chips
    pictures:
      - chips: [2 black + 3 green, 2 black + 3 green]
        says: "Size into the bet: match its stack, colour for colour."
    ask: [cut]
    bets: [player]
    hands: 7

  - title: Any winner
    teach: Work out the payout first. Then cut it, from the highest chip down.
    ask: [cut]
    hands: 10
    seconds: 20
