# A multi-pass problem: a solution runs several times on each test, and keeps nothing in between.
# The checker judges each pass, and writes the input of the next.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
# To read all passes, give `arbitro grade` the option --transcript.
format: 1
title: Either Way Round
type: multi-pass
passes: 2  # The most that the checker may ask for.
limits: {time: 1s, memory: 256MiB}  # For each pass.

checker: checker.py  # In checkers/.
validator: validator.py  # In generators/. It sees only the input of the first pass.

subtasks:
  - name: sample
    points: 0
    public: true  # Contestants may see these tests.
    tests:
      # In testcases/. The solution sees the input, so what it must not know is in sample.ans.
      - file: sample.in
  - name: full
    points: 100
    includes: [sample]
    tests:
      - file: full-*.in

# In reference/, each with the result that `verify` must see.
solutions:
  solution.py: AC
  plain_binary.py: WA
