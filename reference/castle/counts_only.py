"""Partly correct: prints the number of rooms and the largest size, but no wall to remove.

It finds the rooms by breadth-first search, and earns half of the points of every test.
"""

from pathlib import Path


def main() -> None:
    _, columns, *walls = map(int, Path("INPUT.TXT").read_text().split())
    # Modules are numbered row by row, so moving to a neighbour adds a fixed offset to the number.
    step_of_bit = {1: -1, 2: -columns, 4: 1, 8: columns}

    unseen = set(range(len(walls)))
    sizes = []
    while unseen:
        room = [unseen.pop()]
        for module in room:  # The list grows during the loop, so it acts as a queue.
            for bit, step in step_of_bit.items():
                if not walls[module] & bit and module + step in unseen:
                    unseen.remove(module + step)
                    room.append(module + step)
        sizes.append(len(room))

    Path("OUTPUT.TXT").write_text(f"{len(sizes)}\n{max(sizes)}\n")


if __name__ == "__main__":
    main()
