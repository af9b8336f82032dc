# An exam. Change it in any text editor, then run:  baccarat-trainer check THIS-FILE
# Indent with spaces, not tabs. Everything after a # is a comment.
title: My exam
# rules: my-rules        # a file in the same folder; without this line, the exam follows the trainee's table
time-limit: 20:00        # also 90s or 5 min
pass: 90%                # for the whole exam, and for each section without a mark of its own
certificate: true
valid-for: 12 months
most-wrong-payouts: 1

sections:
  - title: Payouts
    ask: [payout]
    hands: 10
    per-question: 20s

  - title: Third card
    ask: [player-draws, banker-draws]
    cover: all           # every skill once, instead of "hands"
    repeat-hard: 3       # the hard ones three times
    recheck: 24          # then this many more, for the misses; a skill missed three times fails the exam
    pass: 95%
