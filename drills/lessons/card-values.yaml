title: Card values
pass: 90%
steps:
  - title: The game
    teach: |
      Baccarat has two hands. One is called Player. The other is called Banker.
      The dealer plays both. Patrons only bet: on Player, on Banker, or on a tie.
      Each hand gets two cards, and sometimes a third. The hand nearer to 9 wins.
      You will learn it one small step at a time. Press ? during a question for help.

  - title: What each card counts
    teach: |
      An ace (A) counts 1.
      Cards from 2 to 9 count their own number.
      10, J, Q and K count 0.
      The suit does not matter.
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
         why: The hand nearer to 9 wins.}

  - title: Your first totals
    teach: |
      Add the two cards. A 3 and a 4 make 7. A king and a 5 make 5.
      Press the number. That is your whole answer.
    ask: [total]
    skills: [total/plain, total/courts]
    hands: 10
