"""Runs for each submission in Python, which is the module `solution` whatever its file's name."""

from solution import best_gain

input()
print(best_gain([int(word) for word in input().split()]))
