title: The whole chart
minutes: 8
steps:
  - title: Every case
    teach: Every square of the chart comes up, and the hard ones come twice or more. What you miss comes back until you know it. You can stop and go on later.
    show: chart
    ask: [banker-draws]
    only: {natural: none}
    pass: 95%
    seconds: 3
