# A batch problem: a solution reads one input and prints one output.
# After each change, run `arbitro verify` on this folder. docs/manifest.md has every key.
format: 1
title: The Closest Pair
limits: {time: 1s, memory: 256MiB}  # CPU time and memory, for each test

# In generators/. It says whether an input keeps the statement's promises.
validator: validator.cpp
# In checkers/. Needed only if right outputs can differ: without it, words are compared.
checker: checker.cpp

# A subtask earns its points only if all of its tests pass; with `scoring: sum`, each earns a share.
subtasks:
  - name: sample
    points: 0
    public: true  # Contestants may see these tests.
    tests:
      - file: sample.in  # In testcases/. Its answer is sample.ans.

  - name: small
    points: 40
    includes: [sample]
    validator_args: --max-n 100  # Each test of this subtask is held to this.
    tests:
      - file: extremes.in  # It has no .ans, so the first solution writes the answer.
      # A program in generators/. Each of the `count` tests gets a seed of its own. After changing
      # these lines or the generator, run `arbitro generate` with --update-checksums.
      - generate: generator.cpp --n 100 --max 1000 --seed {seed}
        count: 3

  - name: large
    points: 60
    includes: [small]
    tests:
      - generate: generator.cpp --n 100000 --seed {seed}
        count: 2

# In reference/, each with the result that `verify` must see. Wrong and slow ones show that the
# tests are strong enough.
solutions:
  solution.cpp: AC
  every_pair.py: {score: 40, subtasks: {small: AC, large: TLE}}
  neighbours_only.py: WA

# `arbitro stress` draws a number from each range, until a submission fails.
stress: generator.cpp --n {2..20} --max {1..100} --seed {seed}
