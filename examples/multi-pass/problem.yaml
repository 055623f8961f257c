# In a multi-pass problem, a solution runs several times on each test, and keeps no state between
# the runs. The checker judges each pass and writes the input of the next pass.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
# To see every pass, run `arbitro grade` with --transcript.
format: 1
title: Either Way Round
type: multi-pass
passes: 2  # The maximum number of passes that the checker may request.
limits: {time: 1s, memory: 256MiB}  # These limits apply to each pass separately.

checker: checker.py  # The checker is in checkers/.
validator: validator.py  # The validator, in generators/, sees only the first pass's input.

subtasks:
  - name: sample
    points: 0
    public: true  # Contestants may see these tests.
    tests:
      # This file is in testcases/. The solution reads the input, so anything that must stay secret
      # from the solution goes in sample.ans.
      - file: sample.in
  - name: full
    points: 100
    includes: [sample]
    tests:
      - file: full-*.in

# These solutions are in reference/. Each is listed with the result that `arbitro verify` expects.
solutions:
  solution.py: AC
  plain_binary.py: WA
