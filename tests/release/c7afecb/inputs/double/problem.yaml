format: 1
title: Twice as Much
limits: {time: 2s, memory: 64MiB, output: 1MiB}
time_multipliers: {python: 1.5}
ranking: fastest
validator: validator.sh
checker: checker.sh
visualizer: draw.sh
stress: number.sh {1..999}
subtasks:
  - {name: sample, points: 0, public: true, tests: [{file: sample.in}]}
  - {name: small, points: 40, validator_args: "99", tests: [{generate: number.sh 7}]}
  - {name: large, points: 50, scoring: sum, tests: [{file: large-*.in}]}
  - {name: bonus, points: 10, requires: [small], includes: [large]}
solutions:
  right.py: AC
  small_only.py: {verdict: WA, score: 40, subtasks: {small: AC}}
