"""The grader for Python reads the input, calls the submission's best_gain() and prints the result.

The submission is always imported as the module `solution`, whatever its file is called.
"""

from solution import best_gain

input()
print(best_gain([int(word) for word in input().split()]))
