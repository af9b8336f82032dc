title: Commission
minutes: 4
pass: 85%
steps:
  - title: Hundreds
    teach: |
      Banker wins a little more often than Player. So the house (the casino) keeps a part of each Banker win. That part is the commission.
    show: commission
    ask: [commission]
    skills: [commission/*/hundreds]
    hands: 7

  - title: Tens
    teach: The same way works for any stake. Move the decimal point one place to find a tenth.
    ask: [commission]
    skills: [commission/*/tens]
    hands: 7

  - title: Fives
    teach: You can also go chip by chip. Learn the commission on one chip of each colour, and add them up.
    show: commission-by-chip
    ask: [commission]
    skills: [commission/*/fives]
    hands: 7

  - title: Odd stakes
    teach: Work out the exact commission first. Then round it as your house does.
    show: commission
    ask: [commission]
    skills: [commission/*/ones]
    hands: 7
    seconds: 12
