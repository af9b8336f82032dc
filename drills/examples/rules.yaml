# A ruleset. Change it in any text editor, then run:  baccarat-trainer check THIS-FILE
# Indent with spaces, not tabs. Everything after a # is a comment.
title: My house rules
extends: standard        # whatever this file leaves out comes from that one

# To change one of these, take away the # before it.
# decks: 6
# currency: HK$
# number-format: 1.234,50
# stakes: {min: 25, max: 5000, step: 5}
# chips: {0.25: coin, 1: white, 5: red, 25: green, 100: black, 500: purple, 1000: orange}
# commission: {rate: 5%, round: up, to: 0.25, collect: marked}

# What a dealer does when something goes wrong. For any that you leave out, they call the floor.
# remedies: {late-bet: return-bet, cash: change-cash, exposed-card: let-stand}

# To add side bets, list every bet that the table offers:
# offer: [player, banker, tie, player-pair, banker-pair]

# A bet's lines replace the inherited ones. The first line that fits decides; if none does, the bet loses.
bets:
  tie:
    - {when: {winner: tie}, pays: 8:1}
