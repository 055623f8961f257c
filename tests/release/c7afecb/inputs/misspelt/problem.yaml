format: 1
titel: A Mistake
