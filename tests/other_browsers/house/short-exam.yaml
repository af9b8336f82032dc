title: An exam
sections:
  - {ask: winner, hands: 2, per-question: 10m}
  - {ask: stack, hands: 1}
