# Procedure varies by house. Copy this file and change it to suit yours.
title: The shoe and the call
minutes: 5
pass: 90%
steps:
  - title: The shoe
    teach: |
      To start a shoe, show the first card. Burn (throw away) that many more. Here only, 10, J, Q and K count ten.
      Deal one card at a time: Player, Banker, Player, Banker.
      A coloured cut card sits near the back. When it shows, finish the hand and deal one more.
      These are common ways. Your house may differ.
    quiz:
      - id: burn-count
        question: The first card of a new shoe is a king. How many more do you burn?
        answer: Ten
        wrong: [None, One, Thirteen]
        why: For the burn, 10, J, Q and K count ten.
      - id: deal-order
        question: In what order do the first four cards go?
        answer: Player, Banker, Player, Banker
        wrong:
          - Banker, Player, Banker, Player
          - Player, Player, Banker, Banker
        why: The cards go to each side in turn, and Player is first.
      - id: cut-card
        question: The cut card shows in the middle of a hand. What do you do?
        answer: Finish the hand and deal one more
        wrong: [Stop the hand at once, Finish the hand and shuffle, Deal to the last card]
        why: The cut card warns that the next hand is the last.

  - title: The call
    teach: |
      Say each step aloud: Player's total, Banker's total, then who takes a card.
      At the end, say the winning side first, then both totals.
      Take every losing bet before you pay any winner.
    quiz:
      - id: call-first
        question: Which total do you call first, after the first four cards?
        answer: Player's
        wrong: [Banker's, The higher one]
        why: Player is dealt first, called first and draws first.
      - id: call-result
        question: Player has five and Banker has seven. Which side do you name first?
        answer: Banker
        wrong: [Player, Either one]
        why: The winning side comes first.
      - id: losers-first
        question: The hand is over. What do you do first?
        answer: Take every losing bet
        wrong: [Pay the winners, Pay the side bets, Clear the cards]
        why: Losers go first, so that nobody can move a losing bet.
