"""Wrong: finds one end of a longest route, and takes it to be the farthest from every village.

For the villages near that end, the other end is farther.
"""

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


from_first = distances_from(0)
print(*distances_from(from_first.index(max(from_first))))
