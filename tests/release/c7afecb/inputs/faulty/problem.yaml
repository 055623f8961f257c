# One answer is wrong, so the solution is a surprise. One test is unused, and the visualizer fails.
format: 1
checker: exact
visualizer: fails.sh
subtasks:
  - {name: only, points: 100, tests: [{file: 1.in}, {file: 2.in}]}
solutions:
  echo.py: AC
