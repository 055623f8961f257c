format: 1
type: interactive
protocol: kattis
interactor: interactor.py
limits: {time: 5s}
solutions: {echo.py: AC, zero.py: WA}
