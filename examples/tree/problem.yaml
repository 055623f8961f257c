# A batch problem on a tree. The header libraries make and check the trees: see docs/libraries.md.
# After each change, run `arbitro verify` on this folder. docs/manifest.md describes every key.
format: 1
title: The Farthest Village
limits: {time: 1s, memory: 256MiB}
validator: validator.cpp

# Each subtask includes the earlier ones that its constraints admit. So a solution cannot earn a
# harder subtask while it fails an easier case of it.
subtasks:
  - name: sample
    points: 0
    public: true
    tests:
      - file: sample.in

  - name: short-line
    points: 10
    validator_args: --max-n 300 --line
    tests:
      # Between them, these tests reach the least and the greatest n and w.
      - generate: generator.cpp --n 2 --shape path --max-w 1 --seed {seed}
      - generate: generator.cpp --n 300 --shape path --min-w 1000000 --seed {seed}
      - generate: generator.cpp --n 299 --shape path --seed {seed}

  - name: small
    points: 20
    includes: [sample, short-line]
    validator_args: --max-n 300
    tests:
      - generate: generator.cpp --n 300 --shape uniform --seed {seed}
      - generate: generator.cpp --n 300 --shape star --seed {seed}
      # Short roads make many villages equally far.
      - generate: generator.cpp --n 300 --shape kary:2 --max-w 2 --seed {seed}
      - generate: generator.cpp --n 300 --shape spider:5 --seed {seed}

  - name: line
    points: 30
    includes: [short-line]
    validator_args: --line
    tests:
      # This test has the largest possible answer, which needs 37 bits.
      - generate: generator.cpp --n 100000 --shape path --min-w 1000000 --seed {seed}
      - generate: generator.cpp --n 100000 --shape path --seed {seed}

  - name: full
    points: 40
    includes: [small, line]
    tests:
      # A uniformly random tree is neither deep nor wide, so the other shapes are needed too. A star
      # defeats work that is quadratic in a degree, and a broom is both deep and wide.
      - generate: generator.cpp --n 100000 --shape uniform --seed {seed}
      - generate: generator.cpp --n 100000 --shape star --seed {seed}
      - generate: generator.cpp --n 100000 --shape broom:50000 --seed {seed}
      - generate: generator.cpp --n 100000 --shape caterpillar:30000 --seed {seed}

# The first solution produces the answers. The second uses another method, and so checks them. The
# rest show that each subtask separates the solutions that it is meant to.
solutions:
  solution.cpp: AC
  rerooting.cpp: AC
  every_start.py: {score: 30, subtasks: {small: AC, line: TLE, full: TLE}}
  line_only.cpp: {score: 40, subtasks: {small: WA, line: AC, full: WA}}
  int_distances.cpp: {score: 30, subtasks: {small: AC, line: WA, full: WA}}
  one_end.py: {score: 0, verdict: WA}

# `arbitro stress` tries small trees of every shape. For a mistake that only large inputs show:
#   arbitro stress . reference/int_distances.cpp \
#     --recipe 'generator.cpp --n {2..100000} --shape path --seed {seed}'
stress: generator.cpp --n {2..40} --shape any --max-w {1..50} --seed {seed}
