format: 1
type: multi-pass
passes: 3
checker: checker.py
limits: {time: 5s}
solutions: {down.py: AC}
