# Any whole stake. A bet of 12 owes 0.75 and is paid 11.25.
title: Quarter commission
about: any stake; commission rounded up
extends: standard
remedies: usual
stakes: {min: 5, max: 5000, step: 1}
commission: {round: up, to: 0.25}
