# Procedure varies by house. Copy this file and change it to suit yours.
title: The day of the audition
minutes: 3
pass: 80%
steps:
  - title: What to expect
    teach: Auditions differ by house. Ask what to wear, what to bring, and which table you will deal.
    pictures:
      - sign: clock
        says: Come early, with clean hands and short nails. Read the table's sign, and ask about its commission.
      - sign: camera
        says: A manager watches you deal. Being right counts for more than being fast. Call every hand aloud, and keep your eyes on the layout.
      - sign: talk
        says: If you make a mistake, stop and call the floor. That is part of the test.
    quiz:
      - id: audition-mistake
        question: You see that you have overpaid a bet. What do you do?
        answer: Stop, and call the floor
        wrong: [Take the chips back quietly, Pay less on the next hand]
        why: A dealer never corrects money alone.
      - id: audition-unsure
        question: You are not sure of a payout. What do you do?
        answer: Slow down, and work it out
        wrong: [Guess, Ask the patron]
        why: A slow payout costs seconds. A wrong one costs money.
      - id: audition-house
        question: The manager asks for a procedure that differs from the one you learnt. What do you do?
        answer: Do it their way
        wrong: [Do it your way, Explain why yours is better]
        why: Each house has its own procedure.
