# In an output-only problem, contestants get the inputs and submit a folder or a zip with one file
# <test>.out for each input. No contestant's program is run.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
format: 1
title: Exact Change
type: output-only

validator: validator.py  # The validator, in generators/, checks that each input is valid.
# The checker, in checkers/, gives partial points to an output that is valid but not optimal.
checker: checker.cpp

subtasks:
  - name: sample
    points: 0
    public: true
    tests:
      - file: sample.in  # This file is in testcases/, and its answer is sample.ans.
  - name: change
    points: 100
    scoring: sum  # Each test earns its own share, so a missing output loses only that share.
    public: true  # Contestants need these inputs.
    tests:
      - file: change-*.in

# These solutions are in reference/. Each is listed with the result that `arbitro verify` expects.
solutions:
  solution.py: AC  # This program produces the answers for tests that have no .ans file.
  greedy/: {verdict: PA, score: 75}  # This is a folder of outputs, as a contestant would submit.
