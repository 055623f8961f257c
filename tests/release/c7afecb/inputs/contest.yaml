format: 1
languages: [c, python]
limits: {submissions: unlimited}
problems: [double, bids, eco, lists]
title: The Old Cup
start: 2026-12-27T10:04:56Z
freeze: 2026-12-27 13:04:54 UTC
end: 2026-12-27 13:04:56
late_submissions: true
