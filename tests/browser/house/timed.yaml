title: Timed
steps:
  - {title: First, teach: One.}
  - {title: Second, teach: Two.}
  - {ask: winner, hands: 2, per-question: 10m}
