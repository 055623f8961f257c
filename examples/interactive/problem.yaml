# In an interactive problem, a solution talks to the interactor and never sees the test file.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
# To see the messages exchanged, pass --transcript to `arbitro run` or `arbitro grade`.
format: 1
title: Guess the Number
type: interactive
# These limits apply to the solution. The interactor's time is not counted.
limits: {time: 1s, memory: 256MiB}

# The interactor, in checkers/, also gives the verdict, so the tests need no answer files.
interactor: interactor.py
validator: validator.py  # The validator, in generators/, checks that each input is valid.

subtasks:
  - name: sample
    points: 0
    public: true  # Contestants may see these tests.
    tests:
      - file: sample.in  # This file is in testcases/.
  - name: full
    points: 100
    includes: [sample]
    tests:
      - file: full-*.in

# These solutions are in reference/. Each is listed with the result that `arbitro verify` expects.
solutions:
  solution.py: AC
  counts_up.py: {subtasks: {sample: AC, full: WA}}
