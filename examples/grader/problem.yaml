# In a problem with graders, a submission is only a function. It is built together with the grader
# for its language, which reads the input, calls the function and prints the result.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
format: 1
title: One Trade
limits: {time: 1s, memory: 256MiB}

# These files are in reference/. A language is accepted only if it has a file named grader.* here.
# Other files, such as the header trade.h, are added to every submission. A submission cannot
# replace any of these files.
grader: [grader.c, grader.cpp, grader.py, Grader.java, trade.h]

validator: validator.py  # The validator, in generators/, checks that each input is valid.

subtasks:
  - name: sample
    points: 0
    public: true  # Contestants may see these tests.
    tests:
      - file: sample.in  # This file is in testcases/, and its answer is sample.ans.
  - name: full
    points: 100
    includes: [sample]
    tests:
      # These tests have no .ans files, so the first solution listed below produces their answers.
      - file: full-*.in

# These solutions are in reference/. Each is listed with the result that `arbitro verify` expects.
# Listing a solution in a language also tests that language's grader.
solutions:
  solution.c: AC
  solution.cpp: AC
  solution.py: AC
  ignores_order.py: WA
