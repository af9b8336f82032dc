# As many right answers as you can in one minute.
title: One-minute sprint
minutes: 1
about: as many as you can
time-limit: 1:00
sections:
  - title: Sprint
    ask: [total, player-draws, banker-draws, winner]
    hands: 60
    at-least: 20   # questions; those not reached after these do not count against you
    pass: 90%
