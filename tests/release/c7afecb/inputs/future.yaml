format: 1
languages: [c, python]
limits: {submissions: unlimited}
problems: [double, bids, eco, lists]
title: Not Yet
start: 9000-01-01 00:00 UTC
