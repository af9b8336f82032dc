title: Giving the call
minutes: 5
pass: 85%
steps:
  - title: The result
    teach: |
      The call is what the dealer says aloud. Put it together from its parts, and say it aloud too.
      Choose the words for the winner. Then give the winner's total, and then the other total.
    show: winner
    ask: [call]
    skills: [call/player-wins, call/banker-wins, call/tie]
    hands: 6

  - title: The first four cards
    teach: |
      Call Player's total. Call Banker's total. Then call the play: who draws or stands.
      If Player draws: "Player has three. Banker has six. Card for Player."
      If Player stands, go on to Banker: "Player has seven. Banker has two. Player stands. Card for Banker."
      If there is a natural: "Player has four. Banker has nine. Natural nine, no more cards."
      Your table's own words may differ a little.
    ask: [call]
    skills: [call/natural, call/player-draws, call/player-stands]
    hands: 8

  - title: The whole hand
    teach: After Player's third card, call Player's new total. Then call what Banker does.
    ask: [call]
    deal: shoe
    hands: 5
