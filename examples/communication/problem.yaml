# A communication problem: several copies of a solution run at once, each in its own sandbox. They
# can talk only to the manager, which decides what each of them learns.
# After each change, run `arbitro verify` on this folder. docs/task-types.md has the rules.
# To read a conversation, give `arbitro run` or `arbitro grade` the option --transcript.
format: 1
title: The Missing Card
type: communication
limits: {time: 1s, memory: 256MiB}  # Time is for all copies together, and memory for each.

manager: manager.py  # In checkers/. It also gives the verdict, so tests need no answers.
processes: 2  # Each copy gets its number, from 0, as an argument.
process_io: stdio  # With `fifos`, a copy gets two paths to talk through instead.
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
  ignores_the_hint.py: WA
