# From the first card to the audition. Lessons follow the trainee's table unless they name their own rules.
title: Baccarat dealer course
units:
  # The cards
  - card-values
  - totals
  - naturals
  # The third card
  - player-draws
  - banker-low
  - banker-three
  - banker-four
  - banker-five
  - banker-six-seven
  - player-stood
  - banker-draws
  - third-card
  # The money
  - winner
  - even-money
  - commission
  - payouts
  - whole-hands
  - certification
  # The table
  - procedure
  - stacks
  - cutting
  - full-table
  - marked-commission
  - whole-shoe
  # With nothing asked
  - what-next
  - the-call
  - real-chips
  - chip-work
  - whole-round
  - incidents
  - unprompted-shoe
  # Other games
  - half-pay
  - pushed-seven
  - pair-bets
  - bonus-bets
  - supervising
  - audition
