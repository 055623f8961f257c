format: 1
type: communication
protocol: cms
manager: manager.py
processes: 2
process_io: fifos
limits: {time: 5s}
grader: [stub.py]
solutions: {add.py: AC}
