title: Reading chips
minutes: 4
pass: 85%
steps:
  - title: One or two colours
    teach: Count each colour, the highest value first. Then add. These are the chips at your table.
    show: chips
    ask: [stack]
    skills: [stack/1-colours, stack/2-colours]
    hands: 8

  - title: More colours
    ask: [stack]
    hands: 12
