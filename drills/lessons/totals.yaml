title: Totals
minutes: 4
pass: 90%
steps:
  - title: Past ten
    teach: |
      Remember: 10, J, Q and K count 0. An ace counts 1.
      A total is never more than 9. If the cards add up to 10 or more, keep only the last digit.
      8 and 9 make 17, so the total is 7.
      4 and 6 make 10, so the total is 0.
    show: totals
    ask: [total]
    skills: [total/past-ten]
    hands: 10

  - title: Three cards
    teach: |
      A third card is added in the same way. For example, 9, 9 and 9 make 27, so the total is 7.
      The quick way: start from the two-card total, and add the new card.
    show: {cards: [AS, 7H, 4D, KC, 8H]}
    ask: [total]
    skills: [total/three-cards]
    hands: 10
    seconds: 4

  - title: All together
    ask: [total]
    hands: 10
