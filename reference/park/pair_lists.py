"""Correct: solves park by listing the possible placements of trees and eliminating them.

A unit is an area, a row or a column. For each unit, list every way to place its two trees.
Repeatedly drop the ways that conflict with other units. When nothing more can be dropped, pick an
undecided unit with the fewest ways and try each of them recursively.

A set of cells is an integer with one bit for each cell. The output is `row column` pairs, counted
from 1.
"""

import sys
from itertools import combinations
from typing import NamedTuple, Optional

Cell = tuple[int, int]

# Each row takes 16 bits, more than it has cells, so neighbours never wrap into another row.
STRIDE = 16
BLOCK = 0b111 * (1 + (1 << STRIDE) + (1 << 2 * STRIDE))


class Way(NamedTuple):
    """One way to place the two trees of a row, a column or an area."""

    trees: int
    # The cells that cannot have a tree if this way is chosen.
    bare: int
    # The distances of the nearer and the farther tree from each edge: top, bottom, left, right.
    depths: tuple[int, ...]


# The remaining ways of every unit: first the areas, then the rows, then the columns.
Units = list[list[Way]]


def bit(cell: Cell) -> int:
    return 1 << ((cell[0] + 1) * STRIDE + cell[1] + 1)


def list_ways(cells: list[Cell], size: int) -> list[Way]:
    unit = sum(map(bit, cells))
    last = size - 1
    ways = []
    for a, b in combinations(cells, 2):
        top, bottom = a[0], b[0]
        left, right = sorted((a[1], b[1]))
        if bottom - top > 1 or right - left > 1:
            trees = bit(a) | bit(b)
            blocks = (bit(a) * BLOCK | bit(b) * BLOCK) >> (STRIDE + 1)
            depths = (top, bottom, last - bottom, last - top,
                      left, right, last - right, last - left)
            ways.append(Way(trees, (unit | blocks) & ~trees, depths))
    return ways


def keep_compatible(units: Units) -> Units:
    """Drops the ways that conflict with a forced cell.

    A cell is forced if all the ways of some unit put a tree there, or all of them keep it empty.
    """
    trees = bare = 0
    for ways in units:
        always_trees = always_bare = -1
        for way in ways:
            always_trees &= way.trees
            always_bare &= way.bare
        trees |= always_trees
        bare |= always_bare
    return [[w for w in ways if not (w.trees & bare or w.bare & trees)]
            for ways in units]


def keep_uncrowded(areas: Units) -> Units:
    """Drops the ways that would put too many trees in the rows or columns nearest an edge.

    The k lines nearest an edge hold exactly 2k trees. If 2k trees have no possible position beyond
    those lines, the lines are full, so every other tree must lie beyond them.
    """
    for near in range(0, 8, 2):
        if not all(areas):
            break
        far = near + 1
        deepest = [[max(way.depths[tree] for way in ways)
                    for tree in (near, far)] for ways in areas]
        in_order = sorted(depth for pair in deepest for depth in pair)
        if any(depth < rank // 2 for rank, depth in enumerate(in_order)):
            return [[] for _ in areas]
        full = [k for k in range(len(areas)) if k == 0
                or in_order[2 * k - 1] < k]
        least = [[max(k for k in full if k <= depth) for depth in pair]
                 for pair in deepest]
        areas = [[w for w in ways
                  if w.depths[near] >= low[0] and w.depths[far] >= low[1]]
                 for ways, low in zip(areas, least)]
    return areas


def solve(units: Units, size: int) -> Optional[int]:
    """Returns the trees of a solution that uses only the remaining ways, or else None."""
    remaining = 0
    while remaining != sum(map(len, units)):
        remaining = sum(map(len, units))
        units = keep_compatible(keep_uncrowded(units[:size]) + units[size:])
        if not all(units):
            return None

    undecided = [i for i, ways in enumerate(units) if len(ways) > 1]
    if not undecided:
        return sum(ways[0].trees for ways in units[:size])
    chosen = min(undecided, key=lambda i: len(units[i]))
    for way in units[chosen]:
        trees = solve(units[:chosen] + [[way]] + units[chosen + 1:], size)
        if trees is not None:
            return trees
    return None


def main() -> None:
    park = sys.stdin.read().split()
    size = len(park)
    cells = [(row, column) for row in range(size) for column in range(size)]
    areas = [[(r, c) for r, c in cells if park[r][c] == letter]
             for letter in sorted(set("".join(park)))]
    lines = [[cell for cell in cells if cell[axis] == index]
             for axis in (0, 1) for index in range(size)]
    trees = solve([list_ways(unit, size) for unit in areas + lines], size) or 0
    for row, column in cells:
        if trees & bit((row, column)):
            print(row + 1, column + 1)


if __name__ == "__main__":
    main()
