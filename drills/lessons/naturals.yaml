title: Naturals
minutes: 2
pass: 90%
steps:
  - title: What a natural is
    teach: |
      A total of 8 or 9 in the first two cards is a natural.
      If either side has a natural, the hand is over. Nobody takes a card, not even a side with 0.
      So look at both sides before you give a card.
    show: natural
    quiz:
      - id: natural-meaning
        question: What is a natural?
        answer: An 8 or a 9 in the first two cards
        wrong: [An 8 or a 9 in three cards, Two cards of one rank, Any hand with an ace]
        why: Only the first two cards can make a natural.
      - id: facing-natural
        question: Player has 2. Banker has a natural 8. Who takes a card?
        answer: Nobody
        wrong: [Player, Banker, Both]
        why: A natural on either side ends the hand.

  - title: Is there a natural?
    teach: |
      Two new words. To draw is to take a third card. To stand is to take no card.
      In these hands, Player has a very low total or a natural. A low total draws, unless there is a natural on either side.
    ask: [player-draws]
    only: {player-start: [0-2, 8-9]}
    hands: 16
