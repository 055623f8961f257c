format: 1
limits: {time: 100ms}
checker: {floats: 1e-3}
subtasks:
  - {name: only, points: 100, tests: [{file: 1.in}]}
solutions:
  quick.sh: AC
  slow.py: {subtasks: {only: TLE}}
