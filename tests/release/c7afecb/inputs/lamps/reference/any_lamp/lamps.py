import sys


def first():
    for row, line in enumerate(sys.stdin.read().splitlines()[2:], 1):
        for column, word in enumerate(line.split(), 1):
            if word != "0":
                return row, column, word
