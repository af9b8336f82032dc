# What an assessor looks for at a real table. Houses differ: copy this file and change it to suit yours.
title: Table test
checks:
  - Opens the table, and checks the cards and the rack
  - Shuffles, cuts and burns as the house requires
  - Closes the bets before the first card
  - Deals cleanly, and in the right order
  - Follows the drawing rules without a chart
  - Calls each total and the result clearly
  - Takes every losing bet before paying
  - Pays correctly, in order, and proves each payout
  - Handles commission correctly
  - Cuts and sizes chips neatly
  - Clears their hands, and protects the layout
  - Calls the floor when something goes wrong
  - Is polite to patrons, and keeps a steady pace
