title: Hurried
sections:
  - {ask: stack, skills: stack/1-colours, hands: 2, per-question: 8s, pass: 50%}
