# What to do about each incident is part of the table's rules, under "remedies".
title: When something goes wrong
minutes: 7
pass: 90%
steps:
  - title: What to look for
    teach: |
      Before you close the bets, look at each one. The sign shows the limits: the least and the most that may be bet. A bet must be in chips, not cash.
      After you close the bets, no bet may be added.
      A card must not leave the shoe face up. A side that stands must not get a card.

  - title: What to do
    teach: |
      The floor is your supervisor. Each house has its own rules for problems. Ask for yours.
    show: remedies
    ask: [remedy]
    skills: [remedy]
    seats: 4
    hands: 6
    pass: 80%

  - title: See it yourself
    teach: |
      Deal as before. Some hands have a problem, and nobody will tell you.
      If you see one, choose "Wait! A problem" before any other move.
    ask: [round]
    seats: 3
    incidents: 70%
    hands: 6
