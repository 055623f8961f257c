# This has every key but `end`, which cannot go with `duration`.
format: 1
title: Coppa dell'Università
start: 2026-12-27 11:04:56 +01:00
duration: 2h60m
freeze: 2 s
scoring: icpc
penalty: 7
registration: true
late_submissions: true
standings: contestants
languages: [python, c, cpp]
limits:
  submissions: 1 per day
  source: 1KiB
  outputs: 2
problems:
  - lists
  - {package: ./double, label: Bonus}
  - {package: bids, slug: bids}
  - {package: eco, slug: eco-2, label: É}
