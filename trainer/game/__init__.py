"""The rules of baccarat: cards, the chart, bets, money and odds. Pure."""
