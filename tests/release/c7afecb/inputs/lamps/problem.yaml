format: 1
title: The Brightest Lamp
type: batch
limits: {time: 2500ms, memory: 128 MiB, output: 2MB}
time_multipliers: {python: 2, java: 1.5}
threads: true
ranking: fastest
io: {input: LAMPS.IN, output: LAMPS.OUT, or_stdio: true}
protocol: testlib
validator: validator.cc
checker: checker.cc
visualizer: draw.cc
languages: [c, cpp, python]
stress: lamps.cc --rows {1..6} --columns {1..6} --seed {seed}
subtasks:
  - name: sample
    points: 0
    public: true
    tests:
      - file: sample.in
  - name: row
    points: 12.5
    scoring: min
    validator_args: --max-rows 1
    tests:
      - generate: lamps.cc --rows 1 --columns=9 --title 'one row' --seed {seed}
        count: 2
  - name: dark
    points: 17.5
    scoring: all
    tests:
      - generate: lamps.cc --rows 4 --lit 0.25 --seed 18446744073709551615
  - name: mixed
    points: 30
    scoring: product
    includes: [row]
    tests:
      - generate: lamps.cc --rows 5 --order shuffled --seed {seed}
  - name: full
    points: 40
    scoring: sum
    requires: [sample]
    tests:
      - file: stored-*.in
      - generate: lamps.cc --rows 30 --columns 30 --order shuffled --wide --seed 0
solutions:
  right.py: AC
  any_lamp/: {verdict: PA, language: python, subtasks: {sample: AC}}
  outside.py: {verdict: WA, score: 0}
