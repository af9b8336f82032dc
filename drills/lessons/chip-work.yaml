# Procedure varies by house. Copy this file and change it to suit yours.
title: Change, buy-ins and colouring up
minutes: 6
pass: 80%
steps:
  - title: Making change
    teach: |
      Sometimes a patron is paid in full, and then hands you a chip for the commission.
      Work out the commission. Give back the rest from the rack. That is the change.
    ask: [change]
    hands: 6

  - title: Buy-ins
    teach: |
      To buy in is to change cash for chips. Cash does not play.
      Spread the notes on the table, and say the amount aloud.
      Give as many of the chips that the patron asks for as the cash buys. Give the rest in lower chips.
    ask: [buy-in]
    hands: 6

  - title: Colouring up
    teach: |
      To colour up is to change many low chips for a few high ones, of the same amount.
      Count them where the patron can see. Then give the fewest chips that make that amount.
    ask: [colour-up]
    hands: 6
