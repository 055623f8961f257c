"""Correct but slow: a search from every village takes O(n^2) time, too long for a large tree."""

n = int(input())
roads: list[list[tuple[int, int]]] = [[] for _ in range(n)]
for _ in range(n - 1):
    u, v, w = map(int, input().split())
    roads[u - 1].append((v - 1, w))
    roads[v - 1].append((u - 1, w))


def distances_from(start: int) -> list[int]:
    distances = [-1] * n
    distances[start] = 0
    stack = [start]
    while stack:
        village = stack.pop()
        for other, length in roads[village]:
            if distances[other] == -1:
                distances[other] = distances[village] + length
                stack.append(other)
    return distances


print(*(max(distances_from(start)) for start in range(n)))
