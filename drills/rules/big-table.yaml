# Banker is paid even money. The commission is marked in the seat's box and collected later.
title: Big table
about: commission marked; high limits
extends: standard
remedies: usual
stakes: {min: 100, max: 100000, step: 25}
limits:
  tie: {min: 25, max: 10000, step: 25}
chips: {0.25: coin, 1: white, 5: red, 25: green, 100: black, 500: purple, 1000: orange, 5000: grey, 25000: blue}
commission: {collect: marked}
