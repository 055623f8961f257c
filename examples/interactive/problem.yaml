# An interactive problem: a solution talks to the interactor, and never sees the test itself.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
# To read a conversation, give `arbitro run` or `arbitro grade` the option --transcript.
format: 1
title: Guess the Number
type: interactive
limits: {time: 1s, memory: 256MiB}  # For the solution. The interactor's time is not counted.

interactor: interactor.py  # In checkers/. It also gives the verdict, so tests need no answers.
validator: validator.py  # In generators/. It says whether an input is legal.

subtasks:
  - name: sample
    points: 0
    public: true  # Contestants may see these tests.
    tests:
      - file: sample.in  # In testcases/.
  - name: full
    points: 100
    includes: [sample]
    tests:
      - file: full-*.in

# In reference/, each with the result that `verify` must see.
solutions:
  solution.py: AC
  counts_up.py: {subtasks: {sample: AC, full: WA}}
