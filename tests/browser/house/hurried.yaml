title: Hurried
sections:
  - {ask: stack, skills: stack/1-colours, hands: 2, per-question: 10m, pass: 50%}
