accept_score: 4
range: 0 5
