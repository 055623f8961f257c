"""Wrong: adds the room sizes on both sides of a wall without checking that the rooms differ.

Removing a wall inside the largest room then appears to double that room. A castle with one row or
one column has no walls inside a room, so the corridor subtask still passes.
"""

from pathlib import Path

WEST, NORTH = 1, 2


def main() -> None:
    _, columns, *walls = map(int, Path("INPUT.TXT").read_text().split())

    # Modules are numbered row by row. All modules of a room share one list of that room's modules.
    room_of = [[module] for module in range(len(walls))]
    inner_walls = []
    for module, module_walls in enumerate(walls):
        neighbours = [(module - 1, WEST, "W")] if module % columns > 0 else []
        neighbours += [(module - columns, NORTH, "N")] if module >= columns else []
        for neighbour, bit, letter in neighbours:
            if module_walls & bit:
                inner_walls.append((module, neighbour, letter))
            elif room_of[module] is not room_of[neighbour]:
                smaller, larger = sorted((room_of[module], room_of[neighbour]), key=len)
                larger += smaller
                for moved in smaller:
                    room_of[moved] = larger

    sizes = [len(room) for room in room_of]
    # The mistake: both sides of the wall may be in the same room.
    module, _, letter = max(inner_walls, key=lambda w: sizes[w[0]] + sizes[w[1]])

    room_count = len({room[0] for room in room_of})
    wall = f"{module // columns + 1} {module % columns + 1} {letter}"
    Path("OUTPUT.TXT").write_text(f"{room_count}\n{max(sizes)}\n{wall}\n")


if __name__ == "__main__":
    main()
