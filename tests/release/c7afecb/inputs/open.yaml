format: 1
languages: [c, python]
limits: {submissions: unlimited}
problems: [double, bids, eco, lists]
title: Always Open
