// Solves board2tok without divide and conquer.
//
// Two trominoes form a 2 x 3 brick, and bricks can fill any rectangle that has one even side and
// one side divisible by 6. So choose an 8 x 8 or 10 x 10 window around the bare cell, whose
// distance from every edge of the board is a multiple of 6. Fill everything outside the window with
// bricks, and use backtracking only inside the window.
//
// The resulting tilings look nothing like the model solution's, but are equally correct.

#include <stdbool.h>
#include <stdio.h>

enum { max_side = 1024 };

// An uncovered cell holds '\0'. The extra '\0' after the last cell makes a finished row a C string.
typedef char Row[max_side + 1];

typedef struct {
  int top;
  int left;
  int side;
} Window;

// The four orientations of a tromino. Each string is a 2 x 2 block written row by row, with '.' for
// the cell that the tromino does not cover.
static const char* const trominoes[] = {"N.1E", "2ES.", "W3.S", ".NW4"};

// Returns whether the tromino covers only free cells inside the window, when the top left cell of
// its 2 x 2 block is at (row, column).
static bool fits(Row* board, Window window, const char* tromino, int row, int column) {
  if (column < window.left || column + 1 >= window.left + window.side) return false;
  if (row + 1 >= window.top + window.side) return false;
  for (int i = 0; i < 4; ++i) {
    if (tromino[i] != '.' && board[row + i / 2][column + i % 2] != '\0') return false;
  }
  return true;
}

static void draw(Row* board, const char* tromino, int row, int column, bool erase) {
  for (int i = 0; i < 4; ++i) {
    if (tromino[i] != '.') board[row + i / 2][column + i % 2] = erase ? '\0' : tromino[i];
  }
}

// Covers the window's free cells from index `next` onwards by backtracking, and returns whether
// that succeeded. The window's cells are numbered row by row.
static bool search(Row* board, Window window, int next) {
  if (next == window.side * window.side) return true;
  const int row = window.top + next / window.side;
  const int column = window.left + next % window.side;
  if (board[row][column] != '\0') return search(board, window, next + 1);

  for (int i = 0; i < 4; ++i) {
    const int block_column = trominoes[i][0] == '.' ? column - 1 : column;
    if (!fits(board, window, trominoes[i], row, block_column)) continue;
    draw(board, trominoes[i], row, block_column, false);
    if (search(board, window, next + 1)) return true;
    draw(board, trominoes[i], row, block_column, true);
  }
  return false;
}

// Fills the board outside the window with bricks. Bricks to the left and right of the window are
// horizontal (2 rows by 3 columns), and bricks above and below it are vertical.
static void lay_bricks(Row* board, int side, Window window) {
  static const char* const flat[] = {"2EN", "SW4"};
  static const char* const upright[] = {"2E", "SN", "W4"};
  for (int row = 0; row < side; ++row) {
    const int below = row - (window.top + window.side);
    for (int column = 0; column < side; ++column) {
      const int right = column - (window.left + window.side);
      if (row < window.top || below >= 0) {
        board[row][column] = upright[(below >= 0 ? below : row) % 3][column % 2];
      } else if (column < window.left || right >= 0) {
        board[row][column] = flat[row % 2][(right >= 0 ? right : column) % 3];
      }
    }
  }
}

// Returns the window's first row or column: a multiple of 6, chosen so that the window contains the
// coordinate `hole` and stays on the board.
static int window_start(int hole, int side, int window_side) {
  const int start = hole - hole % 6;
  return start + window_side <= side ? start : side - window_side;
}

int main(void) {
  int k = 0;
  int hole_row = 0;
  int hole_column = 0;
  if (!freopen("input.txt", "r", stdin) || !freopen("output.txt", "w", stdout)) return 1;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the input is validated.
  if (scanf("%d %d %d", &k, &hole_row, &hole_column) != 3) return 1;

  static Row board[max_side];
  const int side = 1 << k;
  const int window_side = side <= 8 ? side : 6 + side % 6;
  const Window window = {window_start(hole_row, side, window_side),
                         window_start(hole_column, side, window_side), window_side};
  board[hole_row][hole_column] = '0';
  lay_bricks(board, side, window);
  if (!search(board, window, 0)) return 1;

  for (int row = 0; row < side; ++row) puts(board[row]);
  return 0;
}
