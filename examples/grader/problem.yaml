# A problem with graders: a submission is only a function. The grader of its language is built with
# it, reads the input, calls the function and prints the result.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
format: 1
title: One Trade
limits: {time: 1s, memory: 256MiB}

# In reference/. Only languages with a file named grader.* are accepted. Other files, such as this
# header, go with every submission. A submission cannot replace any of them.
grader: [grader.c, grader.cpp, grader.py, Grader.java, trade.h]

validator: validator.py  # In generators/. It says whether an input is legal.

subtasks:
  - name: sample
    points: 0
    public: true  # Contestants may see these tests.
    tests:
      - file: sample.in  # In testcases/. Its answer is sample.ans.
  - name: full
    points: 100
    includes: [sample]
    tests:
      - file: full-*.in  # These have no .ans, so the first solution writes the answers.

# In reference/, each with the result that `verify` must see. One in each language tests its grader.
solutions:
  solution.c: AC
  solution.cpp: AC
  solution.py: AC
  ignores_order.py: WA
