# This does not replace the training that your regulator requires. Add your house's rules and help line.
title: Problem gambling
minutes: 4
pass: 80%
steps:
  - title: What to notice
    teach: Some patrons cannot stop, and it harms them. You do not judge who they are. You notice, and you tell the floor.
    pictures:
      - sign: clock
        says: Notice someone who plays for hours with no break, raises bets to win back losses, borrows money, or is in distress.
    quiz:
      - id: gambling-sign
        question: A patron says, "That was the rent. I have to win it back." What do you do?
        answer: Tell the floor, quietly
        wrong: [Say that their luck will turn, Tell the table that they have a problem]
        why: Chasing losses is a warning sign. Trained staff can speak with them in private.
      - id: gambling-due
        question: A patron asks if Player is due, after six Banker wins. What is true?
        answer: Past hands do not tell what comes next
        wrong: [Player is due, Banker will go on winning]
        why: No pattern beats the house's edge. Never suggest that one does.

  - title: What to do
    teach: The law, the help line and who speaks to the patron differ from place to place. Learn yours before your first shift.
    pictures:
      - sign: talk
        says: If someone asks for help, or asks to be kept out, take it seriously and call the floor at once. Being kept out is called self-exclusion.
    quiz:
      - id: gambling-excluded
        question: You think that a patron at your table is self-excluded. What do you do?
        answer: Tell the floor at once
        wrong: [Let them play small bets, Wait until your break]
        why: They asked to be kept from playing, and the house must act on it.
