# For someone who deals mini-baccarat already, and is moving to a high-limit room.
title: High-limit crossover
about: For dealers who are moving to the squeeze.
rules: squeeze
units: [placement, big-payouts, high-limit-bets, the-squeeze, roads, derived-roads, squeeze-audition]
