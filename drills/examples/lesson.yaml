# A lesson. Change it in any text editor, then run:  baccarat-trainer check THIS-FILE
# Indent with spaces, not tabs. Everything after a # is a comment.
title: My lesson
# rules: my-rules        # without this line, the lesson follows the trainee's table

steps:
  - title: Banker on four
    teach: Banker on four looks at Player's third card.
    show: {banker-row: 4}      # drawn from the rules in force; also chart, or {pays: tie}
    ask: [banker-draws]        # also total, player-draws, winner, payout, commission, hand, table
    only: {banker-start: 4}    # which hands to deal
    hands: 12                  # leave this out to go on until every skill is mastered
    pass: 90%
    seconds: 3                 # a slower answer is right, but not yet fluent

  - title: Paying a tie
    show: {pays: tie}
    ask: [payout]
    bets: [tie]
    hands: 6

  - title: Our procedure
    quiz:
      - id: burn-count         # keep the id the same, and the trainee's record follows it
        question: The first card of a new shoe is a king. How many more do you burn?
        answer: Ten
        wrong: [None, One, Thirteen]
        why: For the burn, 10, J, Q and K count ten.
