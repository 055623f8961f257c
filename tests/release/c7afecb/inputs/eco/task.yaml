name: eco
title: Eco
time_limit: 3
memory_limit: 128
infile: ""
outfile: ""
n_input: 2
public_testcases: "0"
score_type: GroupMin
score_type_parameters: [[30, 1], [70, 1]]
