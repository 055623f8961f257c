format: 1
title: The Castle
limits: {time: 1s, memory: 256MiB}
io: {input: INPUT.TXT, output: OUTPUT.TXT, or_stdio: true}
validator: validator.cpp
checker: checker.cpp
visualizer: draw.cpp

subtasks:
  - name: sample
    points: 0
    public: true
    tests:
      - file: sample.in

  - name: corridor
    points: 15
    validator_args: --corridor
    tests:
      - generate: all_walls.cpp --rows 1 --cols 3
      - generate: all_walls.cpp --rows 3 --cols 1
      - generate: all_walls.cpp --rows 1 --cols 50
      - generate: maze.cpp --rows 1 --cols 50 --rooms 9 --seed {seed}
      - generate: maze.cpp --rows 50 --cols 1 --rooms 14 --seed {seed}
      - generate: winding_room.cpp --rows 50 --cols 1 --shape snake
      - generate: tied_walls.cpp --rows 1 --cols 47 --room-rows 1 --room-cols 5
      - generate: lone_best_wall.cpp --rows 1 --cols 50 --corner se --along row
      - generate: best_wall_elsewhere.cpp --rows 1 --cols 50 --rooms 10 --seed {seed}
      - generate: best_wall_elsewhere.cpp --rows 50 --cols 1 --rooms 10 --seed {seed}

  - name: small
    points: 25
    includes: [sample]
    validator_args: --max-side 10
    tests:
      - generate: all_walls.cpp --rows 2 --cols 2
      - generate: all_walls.cpp --rows 10 --cols 10
      - generate: maze.cpp --rows 10 --cols 1 --rooms 4 --seed {seed}
      - generate: maze.cpp --rows 3 --cols 9 --rooms 5 --seed {seed}
      - generate: maze.cpp --rows 10 --cols 4 --rooms 8 --seed {seed}
      - generate: maze.cpp --rows 10 --cols 10 --rooms 3 --inner-walls 0 --seed {seed}
      - generate: maze.cpp --rows 10 --cols 10 --rooms 30 --seed {seed}
      - generate: winding_room.cpp --rows 10 --cols 10 --shape spiral
      - generate: tied_walls.cpp --rows 9 --cols 10 --room-rows 2 --room-cols 3
      - generate: lone_best_wall.cpp --rows 7 --cols 10 --corner se --along row
      - generate: lone_best_wall.cpp --rows 10 --cols 7 --corner se --along column
      - generate: lone_best_wall.cpp --rows 5 --cols 6 --corner nw --along row
      - generate: lone_best_wall.cpp --rows 6 --cols 5 --corner nw --along column
      - generate: walls_inside_room.cpp --rows 10 --cols 10 --closets 2 --seed {seed}
      - generate: best_wall_elsewhere.cpp --rows 10 --cols 10 --rooms 20 --seed {seed}
        count: 2
      - generate: maze.cpp --rows 1 --cols 10 --rooms 4 --seed {seed}
      # `strengthen` found the next two. They catch a solution that needs a second row, and one that
      # joins two rooms only if they are numbered in a certain order.
      - generate: all_walls.cpp --rows 1 --cols 3
      - generate: maze.cpp --rows 8 --cols 10 --rooms 23 --seed 1027510133

  - name: full
    points: 60
    includes: [sample, corridor, small]
    tests:
      - generate: all_walls.cpp --rows 50 --cols 50
      - generate: maze.cpp --rows 2 --cols 50 --rooms 12 --seed {seed}
      - generate: maze.cpp --rows 50 --cols 17 --rooms 40 --seed {seed}
      - generate: maze.cpp --rows 23 --cols 50 --rooms 7 --inner-walls 1 --seed {seed}
      - generate: maze.cpp --rows 50 --cols 50 --rooms 3 --inner-walls 0 --seed {seed}
      - generate: maze.cpp --rows 50 --cols 50 --rooms 300 --seed {seed}
      - generate: maze.cpp --rows 50 --cols 50 --rooms 1500 --seed {seed}
      - generate: winding_room.cpp --rows 50 --cols 50 --shape snake
      - generate: winding_room.cpp --rows 50 --cols 50 --shape spiral
      - generate: tied_walls.cpp --rows 50 --cols 50 --room-rows 25 --room-cols 25
      - generate: tied_walls.cpp --rows 49 --cols 50 --room-rows 4 --room-cols 7
      - generate: lone_best_wall.cpp --rows 50 --cols 50 --corner se --along row
      - generate: lone_best_wall.cpp --rows 50 --cols 50 --corner se --along column
      - generate: walls_inside_room.cpp --rows 50 --cols 50 --closets 2 --seed {seed}
      - generate: walls_inside_room.cpp --rows 50 --cols 50 --closets 200 --seed {seed}
      - generate: best_wall_elsewhere.cpp --rows 50 --cols 50 --rooms 25 --seed {seed}
      - generate: best_wall_elsewhere.cpp --rows 50 --cols 50 --rooms 400 --seed {seed}
      # `strengthen` found the next two. They catch a solution that skips the walls between the last
      # two columns, or between the first two.
      - generate: maze.cpp --rows 46 --cols 2 --rooms 60 --seed 309314024
      - generate: maze.cpp --rows 2 --cols 2 --rooms 3 --seed 1993

solutions:
  solution.cpp: AC
  union_find.c: AC
  breadth_first.py: AC
  grows_largest_room.cpp:
    {verdict: PA, score: 50, subtasks: {sample: AC, corridor: PA, small: PA, full: PA}}
  joins_room_to_itself.py:
    {verdict: PA, score: 57.5, subtasks: {sample: PA, corridor: AC, small: PA, full: PA}}
  deep_recursion.py:
    {verdict: RTE, score: 40, subtasks: {sample: AC, corridor: AC, small: AC, full: RTE}}
  counts_only.py:
    {verdict: PA, score: 50, subtasks: {sample: PA, corridor: PA, small: PA, full: PA}}

stress: maze.cpp --rows {1..50} --cols {1..50} --rooms {3..60} --seed {seed}
