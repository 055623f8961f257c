name: vague
title: An Incomplete Score Type
time_limit: 1
memory_limit: 64
n_input: 1
score_type: GroupMin
