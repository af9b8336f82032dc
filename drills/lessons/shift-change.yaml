# Procedure varies by house. Copy this file and change it to suit yours.
title: Changing dealers
minutes: 3
pass: 80%
steps:
  - title: Handing over
    teach: Houses differ on the signal, and on whether the rack is counted when a shift ends.
    pictures:
      - sign: people
        says: The next dealer taps your shoulder. Finish the hand, and take and pay every bet.
      - sign: talk
        says: Tell them what they must know, such as commission that is owed, or the cut card being out.
      - sign: hands
        says: Clear your hands and step away. The new dealer clears theirs before touching anything.
    quiz:
      - id: relief-when
        question: The next dealer taps you in the middle of a hand. What do you do?
        answer: Finish the hand and pay it
        wrong: [Step away at once, Finish the shoe]
        why: One dealer sees a hand through, so that no bet is missed or paid twice.
      - id: relief-late
        question: Your shift is over, and nobody has come. What do you do?
        answer: Stay, and tell the floor
        wrong: [Leave the table, Ask a patron to watch the rack]
        why: An open rack is never left alone.
      - id: relief-last
        question: What is the last thing that you do before you step away?
        answer: Clear your hands
        wrong: [Burn a card, Empty the tip box]
        why: Open hands show that no chip leaves the table with you.
