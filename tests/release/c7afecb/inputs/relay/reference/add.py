def step(number, process):
    return number + process + 1
