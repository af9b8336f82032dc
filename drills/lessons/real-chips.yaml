title: Chips as they come
minutes: 6
pass: 80%
steps:
  - title: No numbers
    teach: |
      From the side, a chip shows no number. You must know it by its colour. Learn these now.
      Patrons do not sort their chips. Count one colour through the whole stack, then the next.
    show: chips
    ask: [mixed-stack]
    skills: [mixed-stack/5-high, mixed-stack/10-high]
    hands: 6

  - title: Up to twenty high
    ask: [mixed-stack]
    skills: [mixed-stack/15-high, mixed-stack/20-high]
    hands: 5

  - title: Bets as chips
    teach: Nobody tells you the stake. Read the chips, then cut the payout.
    show: chips
    ask: [cut]
    chips: unlabelled
    hands: 8
    seconds: 25
