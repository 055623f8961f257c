format: 1
title: Trees in a Park
limits: {time: 60s, memory: 1024MiB}
threads: true
ranking: fastest
validator: validator.cpp
checker: checker.cpp
visualizer: draw.cpp

subtasks:
  - name: sample
    points: 0
    public: true
    validator_args: --size 9
    tests:
      - file: sample.in

  - name: n9
    points: 25
    requires: [sample]
    validator_args: --size 9
    tests:
      - file: challenge-09.in
      - generate: generator.cpp --size 9 --seed {seed}
        count: 4
      - generate: generator.cpp --size 9 --sweeps 60 --seed {seed}
        count: 3
      - generate: generator.cpp --size 9 --slowest-of 12 --seed {seed}
        count: 3

  - name: n10
    points: 25
    requires: [n9]
    validator_args: --size 10
    tests:
      - file: challenge-10.in
      - generate: generator.cpp --size 10 --seed {seed}
        count: 4
      - generate: generator.cpp --size 10 --sweeps 60 --seed {seed}
        count: 3
      - generate: generator.cpp --size 10 --slowest-of 12 --seed {seed}
        count: 3

  - name: n11
    points: 25
    requires: [n10]
    validator_args: --size 11
    tests:
      - file: challenge-11.in
      - generate: generator.cpp --size 11 --seed {seed}
        count: 4
      - generate: generator.cpp --size 11 --sweeps 60 --seed {seed}
        count: 3
      - generate: generator.cpp --size 11 --slowest-of 12 --seed {seed}
        count: 3

  - name: n12
    points: 25
    requires: [n11]
    validator_args: --size 12
    tests:
      - file: challenge-12.in
      - generate: generator.cpp --size 12 --seed {seed}
        count: 4
      - generate: generator.cpp --size 12 --sweeps 60 --seed {seed}
        count: 3
      - generate: generator.cpp --size 12 --slowest-of 12 --seed {seed}
        count: 3

solutions:
  solution.cpp: AC
  row_by_row.cpp: AC
  pair_lists.py: AC
  single_digits.cpp:
    {verdict: WA, score: 50, subtasks: {sample: AC, n9: AC, n10: AC, n11: WA, n12: SKIP}}
  column_first.cpp:
    {verdict: WA, score: 0, subtasks: {sample: WA, n9: SKIP, n10: SKIP, n11: SKIP, n12: SKIP}}
  corners_may_touch.c:
    {verdict: WA, score: 0, subtasks: {sample: WA, n9: SKIP, n10: SKIP, n11: SKIP, n12: SKIP}}
  never_guesses.cpp:
    {verdict: WA, score: 0, subtasks: {sample: AC, n9: WA, n10: SKIP, n11: SKIP, n12: SKIP}}

stress: generator.cpp --size {9..12} --sweeps {1..40} --seed {seed}
