# Procedure varies by house. Copy this file and change it to suit yours.
title: Your hands
minutes: 4
pass: 80%
steps:
  - title: Cutting and sizing in
    teach: Practise these with real chips, if you can. The camera must be able to follow every move.
    pictures:
      - chips: [5 red, 5 red, 5 red, 5 red]
        says: "Cutting: hold a stack, set it down, and leave five chips behind. Make each pile as high as the first."
      - chips: [4 red, 9 red]
        says: "Sizing in: set a taller stack beside the bet. Slide a finger across the top of the bet, and lift off the rest."
      - chips: [2 black + 3 green, 2 black + 3 green]
        says: "Colour for colour: match each colour in the bet. Many houses require it for black chips and above."
    quiz:
      - id: size-in-when
        question: Which bet can you pay just by sizing in?
        answer: One that pays even money
        wrong: [A Tie bet, A bet that is a push]
        why: Sizing in makes a stack as high as the bet, so it pays 1 to 1.
      - id: colour-for-colour
        question: A Player bet of two black chips and three green wins. What do you pay?
        answer: Two black and three green
        wrong: [Eleven green, Five black]
        why: With the same colours, anyone can see that the two stacks are equal.

  - title: Proving and clearing
    pictures:
      - chips: [5 red, 5 red, 1 red, 1 red, 1 red]
        says: "Proving a payout: cut it into piles, and spread the last pile. Houses differ on how high a pile is."
      - sign: hands
        says: "Clearing your hands: open them, palms up. Do it after you touch chips or cash, and before you touch your clothes or leave."
    quiz:
      - id: prove-why
        question: Why do you prove a payout?
        answer: So that the patron and the camera can count it
        wrong: [To make the chips last longer, To slow the game down]
        why: Nobody can count a tall stack from above.
      - id: clear-hands
        question: You have paid a bet, and want to fix your collar. What do you do first?
        answer: Clear your hands
        wrong: [Close the bets, Turn away from the table]
        why: Open hands show that no chip leaves the table with you.
