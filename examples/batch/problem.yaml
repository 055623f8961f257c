# In a batch problem, a solution reads one input and prints one output.
# After each change, run `arbitro verify` on this folder. docs/manifest.md describes every key.
format: 1
title: The Closest Pair
limits: {time: 1s, memory: 256MiB}  # The CPU time and memory allowed for each test.

# The validator, in generators/, checks that each input obeys the statement's format and limits.
validator: validator.cpp
# The checker, in checkers/, is needed only if a test can have several correct outputs. Without a
# checker, the output is compared with the answer word by word.
checker: checker.cpp

# A subtask earns its points only if all of its tests pass. With `scoring: sum`, each test earns its
# own share of the points instead.
subtasks:
  - name: sample
    points: 0
    public: true  # Contestants may see these tests.
    tests:
      - file: sample.in  # This file is in testcases/, and its answer is sample.ans.

  - name: small
    points: 40
    includes: [sample]
    validator_args: --max-n 100  # The validator gets these arguments for this subtask's tests.
    tests:
      # This test has no .ans file, so the first solution listed below produces its answer.
      - file: extremes.in
      # This runs a program in generators/ `count` times, with a different seed for each test. After
      # changing these lines or the generator, run `arbitro generate` with --update-checksums.
      - generate: generator.cpp --n 100 --max 1000 --seed {seed}
        count: 3

  - name: large
    points: 60
    includes: [small]
    tests:
      - generate: generator.cpp --n 100000 --seed {seed}
        count: 2

# These solutions are in reference/. Each is listed with the result that `arbitro verify` expects.
# The wrong and slow solutions show that the tests are strong enough to catch them.
solutions:
  solution.cpp: AC
  every_pair.py: {score: 40, subtasks: {small: AC, large: TLE}}
  neighbours_only.py: WA

# `arbitro verify` also tries the validator and the checker on these examples. They are not tests.
invalid_inputs:
  - text: "1\n7\n"  # There must be at least two numbers.
  - {generate: "generator.cpp --n 101 --seed {seed}", subtask: small}
valid_outputs:
  - {input: "3\n1 2 3\n", text: "1 2\n"}
  - {input: "3\n1 2 3\n", text: "3 2\n"}
invalid_outputs:
  - {input: "3\n1 2 3\n", text: "1 3\n"}
  - {input: "3\n1 2 3\n", text: "2 2\n", message: the same}

# `arbitro stress` runs this generator repeatedly, replacing each {low..high} with a random number
# in that range, until it finds an input on which a submission fails.
stress: generator.cpp --n {2..20} --max {1..100} --seed {seed}
