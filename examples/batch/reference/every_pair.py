"""Correct but slow: trying every pair takes O(n^2) time, too long for the large subtask."""

from itertools import combinations

n = int(input())
numbers = [int(word) for word in input().split()]
_, first, second = min((abs(numbers[i] - numbers[j]), i, j) for i, j in combinations(range(n), 2))
print(first + 1, second + 1)
