title: Card values
minutes: 6
pass: 90%
steps:
  - title: The game
    teach: |
      Watch one game first. You do not need to remember it.
      The dealer gives cards to two sides. One side is called Player. The other is called Banker.
      The customers are called patrons. They get no cards. They bet on which side will win.
      Each side gets two cards. The dealer adds them up. That is the side's total. An A counts 1.
    show: {cards: [2S, AH, AD, 3C]}

  - title: One more card
    teach: |
      Player has a low total, 3. So the dealer gives Player a third card.
      Nobody chooses. Rules decide it, and you will learn them.
    show: {cards: [2S, AH, AD, 3C, 4H]}

  - title: Who wins
    teach: |
      Then the rules give Banker a third card too.
      Now the game is over. The side nearer to 9 wins. That is Player, with 7.
      The dealer pays the bets on Player, and takes the bets on Banker.
      One such game is called a hand. You will learn it one small step at a time.
    show: {cards: [2S, AH, AD, 3C, 4H, AS]}

  - title: What each card counts
    teach: |
      An ace (A) counts 1.
      Cards from 2 to 9 count their own number.
      10, J, Q and K count 0.
      The signs ♠ ♥ ♦ ♣ do not matter.
    quiz:
      - {id: ace-value, question: "What does an ace (A) count?", answer: 1, wrong: [0, 10, 11],
         why: An ace always counts 1.}
      - {id: ten-value, question: "What does a 10 count?", answer: 0, wrong: [1, 5, 10],
         why: "10, J, Q and K all count 0."}
      - {id: king-value, question: "What does a king (K) count?", answer: 0, wrong: [1, 10, 13],
         why: "10, J, Q and K all count 0."}
      - {id: nine-value, question: "What does a 9 count?", answer: 9, wrong: [0, 1, 10],
         why: Cards from 2 to 9 count their own number.}
      - {id: best-total, question: "What is the best total?", answer: 9, wrong: [0, 10, 21],
         why: The side nearer to 9 wins.}

  - title: Your first totals
    teach: |
      Add the two cards. A 3 and a 4 make 7. A king and a 5 make 5.
      Press the number. If you need help, press ?.
    ask: [total]
    skills: [total/plain, total/courts]
    hands: 10
