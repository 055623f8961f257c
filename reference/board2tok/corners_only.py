"""Partly correct: solves boards whose bare cell is a corner, and prints NONE for the others.

Start with a tiled board whose north-west corner is bare. Four copies of it, suitably mirrored and
joined by one extra tromino, form such a board with twice the side. Repeat this k times, then mirror
the result to move the bare cell to the required corner.
"""

from pathlib import Path

SWAP_EAST_WEST = str.maketrans("EW1234", "WE4321")
SWAP_NORTH_SOUTH = str.maketrans("NS1234", "SN2143")


def flip_east_west(board: list[str]) -> list[str]:
    return [line[::-1].translate(SWAP_EAST_WEST) for line in board]


def flip_north_south(board: list[str]) -> list[str]:
    return [line.translate(SWAP_NORTH_SOUTH) for line in reversed(board)]


def cover_hole(board: list[str], symbol: str) -> list[str]:
    return [line.replace("0", symbol) for line in board]


def double(board: list[str]) -> list[str]:
    """Return a board with twice the side, built from four copies of `board`.

    Three copies are placed so that their bare cells meet in the middle, where one tromino covers
    them. The north-west copy keeps its bare corner.
    """
    west = board + cover_hole(flip_east_west(board), "W")
    east = cover_hole(flip_north_south(board), "N") + cover_hole(board, "4")
    return [left + right for left, right in zip(west, east)]


def solve(k: int, row: int, column: int) -> list[str]:
    if not {row, column} <= {0, 2**k - 1}:
        return ["NONE"]
    board = ["0"]
    for _ in range(k):
        board = double(board)
    if row > 0:
        board = flip_north_south(board)
    return flip_east_west(board) if column > 0 else board


if __name__ == "__main__":
    answer = solve(*map(int, Path("input.txt").read_text().split()))
    Path("output.txt").write_text("\n".join(answer) + "\n")
