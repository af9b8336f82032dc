title: The whole chart
steps:
  - title: All 88 cells
    teach: Every cell comes up, the hard ones twice. What you miss comes back until you know it. You can stop and go on later.
    show: chart
    ask: [banker-draws]
    only: {natural: none}
    pass: 95%
    seconds: 3
