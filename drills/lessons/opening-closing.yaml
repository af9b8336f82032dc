# Procedure varies by house. Copy this file and change it to suit yours.
title: Opening and closing a table
minutes: 3
pass: 80%
steps:
  - title: Opening
    teach: The forms, and who signs them, differ by house. A supervisor is always with you.
    pictures:
      - sign: rack
        says: The floor unlocks the rack. Count the chips, and compare them with the slip from the last closing.
      - sign: cards
        says: Check that each deck is whole and unmarked, unless the cards come shuffled and sealed.
    quiz:
      - id: opening-count
        question: Your count of the rack differs from the slip. What do you do?
        answer: Tell the floor, and do not sign
        wrong: [Correct the slip, Sign and start the game]
        why: Your signature says that the count is right.
      - id: opening-card
        question: A card in a new deck is bent. What do you do?
        answer: Show it to the floor
        wrong: [Flatten it, Take it out and deal without it]
        why: A card that can be told from its back must not be dealt, and a deck must be whole.

  - title: Closing
    pictures:
      - sign: slip
        says: Collect any commission that is owed. Count the rack with the floor. You both sign, and the rack is locked.
    quiz:
      - id: closing-leave
        question: The last patron has gone. When may you leave the table?
        answer: When the rack is counted and locked
        wrong: [At once, When the cards are put away]
        why: An open rack is never left alone.
