# Procedure varies by house. Copy this file and change it to suit yours.
title: Fills and credits
minutes: 3
pass: 80%
steps:
  - title: Chips in and out
    teach: The cage is the casino's bank. Who carries the chips, and where each copy of the slip goes, differ by house.
    pictures:
      - sign: rack
        says: A fill brings chips from the cage to your rack. A credit sends spare chips back to the cage.
      - sign: slip
        says: Each comes with a slip. Check the table's number, the amount of each colour and the total. Then sign.
      - chips: [5 green, 5 green, 5 green, 5 green]
        says: Between hands, cut the chips down where the floor and the camera can see them. Only then do they go in the rack.
    quiz:
      - id: fill-or-credit
        question: Your rack is short of green chips. What does the floor order?
        answer: A fill
        wrong: [A credit, A colour-up]
        why: A fill brings chips to the table.
      - id: fill-short
        question: The slip says twenty black chips, and you count nineteen. What do you do?
        answer: Tell the floor, and do not sign
        wrong: [Correct the slip, Make it up from the rack]
        why: Your signature says that the count is right.
      - id: fill-when
        question: A fill arrives in the middle of a hand. When do you take it?
        answer: When the hand is paid
        wrong: [At once, When the shoe ends]
        why: Chips for the rack must not mix with bets in play.
