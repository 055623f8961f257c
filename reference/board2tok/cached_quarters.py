"""Solves board2tok by divide and conquer with memoisation, building whole rows as strings.

Placing 349 525 trominoes one by one is slow in Python. But when a square is split, three of its
four quarters have their bare cell in a corner. So only five different squares of each size can
occur: four with a bare corner, and one with the real bare cell. Each is tiled once and cached.
"""

from functools import cache
from pathlib import Path

# The 2 x 2 block in the middle of a square, written row by row. The index is the quarter that
# contains the bare cell: 0 north-west, 1 north-east, 2 south-west, 3 south-east.
MIDDLE_TROMINO = ["0NW4", "N01E", "W30S", "2ES0"]


@cache
def tile(side: int, row: int, column: int) -> tuple[str, ...]:
    """Return the rows of a tiled square in which (row, column) is bare."""
    if side == 1:
        return ("0",)
    half = side // 2
    quarters = []
    for quarter, symbol in enumerate(MIDDLE_TROMINO[2 * (row // half) + column // half]):
        if symbol == "0":
            quarters.append(tile(half, row % half, column % half))
        else:
            # Tile this quarter with its innermost corner left bare, then fill that corner with the
            # middle tromino's symbol.
            corner_row = half - 1 if quarter < 2 else 0
            corner_column = half - 1 if quarter % 2 == 0 else 0
            lines = tile(half, corner_row, corner_column)
            quarters.append(tuple(line.replace("0", symbol) for line in lines))
    north_west, north_east, south_west, south_east = quarters
    return tuple(w + e for w, e in zip(north_west + south_west, north_east + south_east))


def main() -> None:
    k, row, column = map(int, Path("input.txt").read_text().split())
    Path("output.txt").write_text("\n".join(tile(2**k, row, column)) + "\n")


if __name__ == "__main__":
    main()
