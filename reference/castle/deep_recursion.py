"""Partly correct: a recursive flood fill, which nests one call per module of a winding room.

Python's recursion limit is 1000, so only the subtasks with corridors and small castles pass.
"""


def main() -> None:
    with open("INPUT.TXT") as file:
        rows = int(file.readline())
        columns = int(file.readline())
        walls = [[int(word) for word in line.split()] for line in file]
    room_of = [[-1] * columns for _ in range(rows)]
    sizes: list[int] = []

    def fill(row: int, column: int) -> None:
        room_of[row][column] = len(sizes) - 1
        sizes[-1] += 1
        around = [(row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column)]
        for side, (next_row, next_column) in enumerate(around):
            if not walls[row][column] >> side & 1 and room_of[next_row][next_column] == -1:
                fill(next_row, next_column)  # The mistake: this can recurse too deeply.

    modules = [(row, column) for row in range(rows) for column in range(columns)]
    for row, column in modules:
        if room_of[row][column] == -1:
            sizes.append(0)
            fill(row, column)

    best_size, best_wall = 0, ""
    for row, column in modules:
        room = room_of[row][column]
        # At the castle's edge, max() selects the module itself as the neighbour. The two rooms are
        # then equal, so the outer wall is skipped.
        to_west = room_of[row][max(column - 1, 0)]
        to_north = room_of[max(row - 1, 0)][column]
        for other, letter in (to_west, "W"), (to_north, "N"):
            if other != room and sizes[room] + sizes[other] > best_size:
                best_size = sizes[room] + sizes[other]
                best_wall = f"{row + 1} {column + 1} {letter}"

    with open("OUTPUT.TXT", "w") as file:
        print(len(sizes), max(sizes), best_wall, sep="\n", file=file)


if __name__ == "__main__":
    main()
