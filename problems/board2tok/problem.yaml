format: 1
title: Tiling with L-trominoes
limits: {time: 1s, memory: 256MiB}
io: {input: input.txt, output: output.txt, or_stdio: true}
validator: validator.cpp
checker: checker.cpp
visualizer: draw.cpp

subtasks:
  - name: sample
    points: 0
    public: true
    tests:
      - file: sample.in

  - name: k2
    points: 10
    validator_args: --k 2
    tests:
      - generate: hole_at.cpp --k 2 --row 0 --col 0
      - generate: hole_at.cpp --k 2 --row 0 --col 1
      - generate: hole_at.cpp --k 2 --row 0 --col 2
      - generate: hole_at.cpp --k 2 --row 0 --col 3
      - generate: hole_at.cpp --k 2 --row 1 --col 0
      - generate: hole_at.cpp --k 2 --row 1 --col 1
      - generate: hole_at.cpp --k 2 --row 1 --col 2
      - generate: hole_at.cpp --k 2 --row 1 --col 3
      - generate: hole_at.cpp --k 2 --row 2 --col 0
      - generate: hole_at.cpp --k 2 --row 2 --col 1
      - generate: hole_at.cpp --k 2 --row 2 --col 2
      - generate: hole_at.cpp --k 2 --row 2 --col 3
      - generate: hole_at.cpp --k 2 --row 3 --col 0
      - generate: hole_at.cpp --k 2 --row 3 --col 1
      - generate: hole_at.cpp --k 2 --row 3 --col 2
      - generate: hole_at.cpp --k 2 --row 3 --col 3

  - name: corner
    points: 40
    validator_args: --corner
    tests:
      - generate: corner_hole.cpp --k 1 --corner nw
      - generate: corner_hole.cpp --k 1 --corner ne
      - generate: corner_hole.cpp --k 1 --corner sw
      - generate: corner_hole.cpp --k 1 --corner se
      - generate: corner_hole.cpp --k 2 --corner nw
      - generate: corner_hole.cpp --k 2 --corner ne
      - generate: corner_hole.cpp --k 2 --corner sw
      - generate: corner_hole.cpp --k 2 --corner se
      - generate: corner_hole.cpp --k 3 --corner nw
      - generate: corner_hole.cpp --k 3 --corner ne
      - generate: corner_hole.cpp --k 3 --corner sw
      - generate: corner_hole.cpp --k 3 --corner se
      - generate: corner_hole.cpp --k 4 --corner nw
      - generate: corner_hole.cpp --k 4 --corner ne
      - generate: corner_hole.cpp --k 4 --corner sw
      - generate: corner_hole.cpp --k 4 --corner se
      - generate: corner_hole.cpp --k 5 --corner nw
      - generate: corner_hole.cpp --k 5 --corner ne
      - generate: corner_hole.cpp --k 5 --corner sw
      - generate: corner_hole.cpp --k 5 --corner se
      - generate: corner_hole.cpp --k 6 --corner nw
      - generate: corner_hole.cpp --k 6 --corner ne
      - generate: corner_hole.cpp --k 6 --corner sw
      - generate: corner_hole.cpp --k 6 --corner se
      - generate: corner_hole.cpp --k 7 --corner nw
      - generate: corner_hole.cpp --k 7 --corner ne
      - generate: corner_hole.cpp --k 7 --corner sw
      - generate: corner_hole.cpp --k 7 --corner se
      - generate: corner_hole.cpp --k 8 --corner nw
      - generate: corner_hole.cpp --k 8 --corner ne
      - generate: corner_hole.cpp --k 8 --corner sw
      - generate: corner_hole.cpp --k 8 --corner se
      - generate: corner_hole.cpp --k 9 --corner nw
      - generate: corner_hole.cpp --k 9 --corner ne
      - generate: corner_hole.cpp --k 9 --corner sw
      - generate: corner_hole.cpp --k 9 --corner se
      - generate: corner_hole.cpp --k 10 --corner nw
      - generate: corner_hole.cpp --k 10 --corner ne
      - generate: corner_hole.cpp --k 10 --corner sw
      - generate: corner_hole.cpp --k 10 --corner se
      # The only cell of the smallest board is a corner too.
      - generate: hole_at.cpp --k 0 --row 0 --col 0

  - name: k3
    points: 10
    includes: [sample]
    validator_args: --k 3
    tests:
      - generate: hole_at.cpp --k 3 --row 0 --col 3
      - generate: hole_at.cpp --k 3 --row 5 --col 0
      - generate: hole_at.cpp --k 3 --row 7 --col 2
      - generate: hole_at.cpp --k 3 --row 4 --col 7
      - generate: hole_at.cpp --k 3 --row 3 --col 3
      - generate: hole_at.cpp --k 3 --row 3 --col 4
      - generate: hole_at.cpp --k 3 --row 4 --col 3
      - generate: hole_at.cpp --k 3 --row 4 --col 4
      - generate: hole_at.cpp --k 3 --row 1 --col 6
      - generate: hole_at.cpp --k 3 --row 2 --col 5
      - generate: hole_at.cpp --k 3 --row 6 --col 1
      - generate: hole_at.cpp --k 3 --row 6 --col 6

  - name: full
    points: 40
    includes: [sample, k2, corner, k3]
    tests:
      - generate: random_hole.cpp --k 5 --seed {seed}
      - generate: random_hole.cpp --k 6 --seed {seed}
      - generate: random_hole.cpp --k 7 --seed {seed}
      - generate: random_hole.cpp --k 8 --seed {seed}
      - generate: random_hole.cpp --k 9 --seed {seed}
      - generate: random_hole.cpp --k 10 --seed {seed}
      - generate: random_hole.cpp --k 10 --edge north --seed {seed}
      - generate: random_hole.cpp --k 10 --edge east --seed {seed}
      - generate: random_hole.cpp --k 10 --edge south --seed {seed}
      - generate: random_hole.cpp --k 10 --edge west --seed {seed}
      # These holes are next to the board's centre, where an off-by-one comparison picks the wrong
      # quarter.
      - generate: hole_at.cpp --k 4 --row 7 --col 8
      - generate: hole_at.cpp --k 10 --row 511 --col 511
      - generate: hole_at.cpp --k 10 --row 511 --col 512
      - generate: hole_at.cpp --k 10 --row 512 --col 511
      - generate: hole_at.cpp --k 10 --row 512 --col 512

solutions:
  solution.cpp: AC
  bricks.c: AC
  cached_quarters.py: AC
  corners_only.py:
    {verdict: WA, score: 40, subtasks: {sample: WA, k2: WA, corner: AC, k3: WA, full: WA}}
  k2_only.cpp:
    {verdict: WA, score: 10, subtasks: {sample: WA, k2: AC, corner: WA, k3: WA, full: WA}}
  backtracking.cpp:
    {verdict: TLE, score: 20, subtasks: {sample: AC, k2: AC, corner: TLE, k3: AC, full: TLE}}
  forgets_single_cell.cpp:
    {verdict: WA, score: 20, subtasks: {sample: AC, k2: AC, corner: WA, k3: AC, full: WA}}

stress: random_hole.cpp --k {0..6} --seed {seed}
