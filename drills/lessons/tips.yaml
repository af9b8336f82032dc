# Procedure varies by house. Copy this file and change it to suit yours.
title: Tips
minutes: 3
pass: 80%
steps:
  - title: Taking a tip
    teach: Houses differ on whether tips are shared, and on bets made for the dealer. In some places, dealers may take no tips.
    pictures:
      - sign: box
        says: Thank the patron. Show the chip, and drop it in the tip box. Then clear your hands.
      - chips: [4 green, 1 red]
        says: A bet for the dealer lies beside the patron's own. Pay it as a bet by itself.
    quiz:
      - id: tip-where
        question: A patron gives you a chip as a tip. Where does it go?
        answer: In the tip box
        wrong: [In your pocket, In the rack]
        why: The rack is the house's money, and no chip ever goes in your pocket.
      - id: tip-ask
        question: A patron wins a lot, and gives no tip. What do you do?
        answer: Deal on as before
        wrong: [Hint at a tip, Pay that patron last]
        why: Never ask for a tip. Every patron gets the same game.
      - id: tip-hand
        question: A patron holds out a chip to you. How do you take it?
        answer: Ask them to put it on the table
        wrong: [From their hand, With both hands]
        why: Nothing passes from hand to hand, where the camera cannot see it.
