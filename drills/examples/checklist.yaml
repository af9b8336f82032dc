# A table test: what an assessor ticks at a real table. Name it among a course's units to make it a condition of being certified.
title: Our table test
checks:
  - Closes the bets before the first card
  - Follows the drawing rules without a chart
  - Pays correctly and in order
