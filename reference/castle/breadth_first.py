"""Solves The Castle by breadth-first search.

A room is the set of modules (cells) reachable from any one of its modules. After finding all rooms,
try every wall between two different rooms, and keep the wall with the largest combined size.

The search uses an explicit queue, because a long winding room would exceed Python's recursion
limit.
"""

from collections import deque

Module = tuple[int, int]

# Each side's letter, wall bit, and step in rows and in columns.
SIDES = [("W", 1, 0, -1), ("N", 2, -1, 0), ("E", 4, 0, 1), ("S", 8, 1, 0)]


def read_walls() -> dict[Module, int]:
    """Map each (row, column), counted from 1, to the sum of its walls."""
    with open("INPUT.TXT") as file:
        _, columns, *sums = map(int, file.read().split())
    return {(i // columns + 1, i % columns + 1): walls for i, walls in enumerate(sums)}


def explore(walls: dict[Module, int], start: Module) -> set[Module]:
    room = {start}
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        for _, bit, row_step, column_step in SIDES:
            neighbour = (row + row_step, column + column_step)
            if not walls[row, column] & bit and neighbour not in room:
                room.add(neighbour)
                queue.append(neighbour)
    return room


def main() -> None:
    walls = read_walls()
    rooms = []
    room_of: dict[Module, set[Module]] = {}
    for module in walls:
        if module not in room_of:
            rooms.append(explore(walls, module))
            room_of.update(dict.fromkeys(rooms[-1], rooms[-1]))

    removals = []
    for (row, column), room in room_of.items():
        for letter, _, row_step, column_step in SIDES:
            other = room_of.get((row + row_step, column + column_step))
            if other is not None and other is not room:
                removals.append((len(room) + len(other), row, column, letter))
    _, *best_wall = max(removals)

    with open("OUTPUT.TXT", "w") as file:
        print(len(rooms), file=file)
        print(max(map(len, rooms)), file=file)
        print(*best_wall, file=file)


if __name__ == "__main__":
    main()
