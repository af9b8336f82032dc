# The second published chart: Banker on 4 also draws against a 0 or a 1.
# Use it only if your house deals that way.
title: Banker 4 draws
about: the second chart
extends: standard
remedies: usual
banker-draws:
  4: [0-7, stood]
