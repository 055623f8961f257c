# An output-only problem: contestants get the inputs, and hand in a folder or a zip with a file
# <test>.out for each. No program of theirs is run.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
format: 1
title: Exact Change
type: output-only

validator: validator.py  # In generators/. It says whether an input is legal.
checker: checker.cpp  # In checkers/. This one gives part of the points to an output that is not best.

subtasks:
  - name: sample
    points: 0
    public: true
    tests:
      - file: sample.in  # In testcases/. Its answer is sample.ans.
  - name: change
    points: 100
    scoring: sum  # Each test earns its own share, so a missing output costs only that.
    public: true  # Contestants need these inputs.
    tests:
      - file: change-*.in

# In reference/, each with the result that `verify` must see.
solutions:
  solution.py: AC  # A program, which writes the answers that are not stored.
  greedy/: {verdict: PA, score: 75}  # A folder of outputs, as a contestant would hand in.
