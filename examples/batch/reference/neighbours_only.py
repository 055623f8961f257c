"""Wrong: it compares neighbours without sorting first."""

n = int(input())
numbers = [int(word) for word in input().split()]
best = min(range(1, n), key=lambda i: abs(numbers[i] - numbers[i - 1]))
print(best, best + 1)
