# The validator refuses the only test.
format: 1
validator: refuse.sh
subtasks:
  - {name: only, points: 100, tests: [{generate: one.sh}]}
solutions: {one.sh: AC}
