"""Wrong: compares only numbers that are adjacent in the input, without sorting them first."""

n = int(input())
numbers = [int(word) for word in input().split()]
best = min(range(1, n), key=lambda i: abs(numbers[i] - numbers[i - 1]))
print(best, best + 1)
