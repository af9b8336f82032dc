# From the first card to the audition. Lessons follow the trainee's table unless they name their own rules.
title: Baccarat dealer course
units:
  - chapter: The cards
    units:
      - card-values
      - totals
      - naturals
  - chapter: The third card
    units:
      - player-draws
      - banker-low
      - banker-three
      - banker-four
      - banker-five
      - banker-six-seven
      - player-stood
      - banker-draws
      - third-card
  - chapter: The money
    units:
      - winner
      - even-money
      - commission
      - payouts
      - whole-hands
      - certification
  - chapter: The table
    units:
      - procedure
      - stacks
      - cutting
      - full-table
      - marked-commission
      - whole-shoe
  - chapter: With nothing asked
    units:
      - what-next
      - the-call
      - real-chips
      - chip-work
      - whole-round
      - incidents
      - unprompted-shoe
  - chapter: Other games
    units:
      - half-pay
      - pushed-seven
      - pair-bets
      - bonus-bets
      - supervising
  - chapter: The job
    units:
      - hands
      - opening-closing
      - fills-credits
      - tips
      - shift-change
      - problem-gambling
      - audition-day
      - audition
