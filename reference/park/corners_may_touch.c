// Wrong: stops trees from sharing a side, but forgets that they must not touch diagonally either.
//
// The method is backtracking. It picks the most constrained undecided cell, and tries it first with
// a tree and then without.
#include <stdbool.h>
#include <stdio.h>

enum { max_size = 12 };

enum State { undecided, bare, tree };

// A row, a column or an area.
struct Unit {
  int trees;
  int undecided_cells;
};

struct Park {
  int size;
  char letters[max_size][max_size + 1];
  enum State cells[max_size][max_size];
  struct Unit rows[max_size], columns[max_size], areas[max_size];
};

// Adds `trees` and `undecided_cells` to the counts of the cell's row, column and area. Returns
// whether all three can still end up with exactly two trees.
static bool add(struct Park* park, int row, int column, int trees, int undecided_cells) {
  struct Unit* units[] = {&park->rows[row], &park->columns[column],
                          &park->areas[park->letters[row][column] - 'a']};
  bool feasible = true;
  for (int i = 0; i < 3; ++i) {
    units[i]->trees += trees;
    units[i]->undecided_cells += undecided_cells;
    if (units[i]->trees > 2 || units[i]->trees + units[i]->undecided_cells < 2) feasible = false;
  }
  return feasible;
}

static bool is_tree(const struct Park* park, int row, int column) {
  return row >= 0 && row < park->size && column >= 0 && column < park->size &&
         park->cells[row][column] == tree;
}

// The mistake: a cell has eight neighbours, not four.
static bool touches_tree(const struct Park* park, int row, int column) {
  return is_tree(park, row - 1, column) || is_tree(park, row + 1, column) ||
         is_tree(park, row, column - 1) || is_tree(park, row, column + 1);
}

// Returns how many of the unit's undecided cells can stay empty while it still gets two trees.
// Returns 0 if all its remaining cells are forced, which includes a unit that has both its trees.
static int slack(struct Unit unit) {
  return unit.trees == 2 ? 0 : unit.trees + unit.undecided_cells - 2;
}

// Returns the most constrained undecided cell, as row * size + column, or -1 if all are decided.
static int tightest_cell(const struct Park* park) {
  int best = -1;
  int least = 0;
  for (int cell = 0; cell < park->size * park->size; ++cell) {
    const int row = cell / park->size;
    const int column = cell % park->size;
    if (park->cells[row][column] != undecided) continue;
    if (touches_tree(park, row, column)) return cell;
    const int choice = slack(park->rows[row]) * slack(park->columns[column]) *
                       slack(park->areas[park->letters[row][column] - 'a']);
    if (best < 0 || choice < least) {
      best = cell;
      least = choice;
    }
  }
  return best;
}

static bool fill(struct Park* park) {
  const int cell = tightest_cell(park);
  if (cell < 0) return true;
  const int row = cell / park->size;
  const int column = cell % park->size;
  for (int trees = touches_tree(park, row, column) ? 0 : 1; trees >= 0; --trees) {
    park->cells[row][column] = trees == 1 ? tree : bare;
    if (add(park, row, column, trees, -1) && fill(park)) return true;
    add(park, row, column, -trees, 1);
  }
  park->cells[row][column] = undecided;
  return false;
}

int main(void) {
  struct Park park = {0};
  while (park.size < max_size && scanf("%12s", park.letters[park.size]) == 1) ++park.size;
  const int cells = park.size * park.size;
  for (int cell = 0; cell < cells; ++cell) add(&park, cell / park.size, cell % park.size, 0, 1);

  fill(&park);
  for (int row = 0; row < park.size; ++row) {
    for (int column = 0; column < park.size; ++column) {
      putchar(is_tree(&park, row, column) ? '1' : '0');
    }
    putchar('\n');
  }
}
