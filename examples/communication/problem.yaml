# In a communication problem, several copies of a solution run at once, each in its own sandbox. The
# copies can talk only to the manager, which decides what each copy is told.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
# To see the messages exchanged, pass --transcript to `arbitro run` or `arbitro grade`.
format: 1
title: The Missing Card
type: communication
# The time limit is for all copies together, and the memory limit is for each copy.
limits: {time: 1s, memory: 256MiB}

# The manager, in checkers/, also gives the verdict, so the tests need no answer files.
manager: manager.py
processes: 2  # Each copy gets its own number, counted from 0, as an argument.
# The copies use stdin and stdout. With `fifos`, each gets the paths of two named pipes instead.
process_io: stdio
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
  ignores_the_hint.py: WA
