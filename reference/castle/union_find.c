// Solves The Castle with union-find (disjoint sets). Every module (cell) starts as a room of its
// own, and each missing wall merges the rooms on its two sides. The best wall is then the one
// between two different rooms with the largest total size. Modules are numbered row by row.

#include <stdio.h>

enum { max_modules = 50 * 50, west_wall = 1, north_wall = 2 };

typedef struct {
  int parent[max_modules];  // Following parents leads to the room's root, which is its own parent.
  int size[max_modules];    // The room's size; valid only for roots.
  int count;
  int largest;
} Rooms;

static int root_of(const Rooms* rooms, int module) {
  while (rooms->parent[module] != module) module = rooms->parent[module];
  return module;
}

// Returns the combined size of the rooms of two modules, or 0 if both are in the same room.
static int joined_size(const Rooms* rooms, int first, int second) {
  const int first_root = root_of(rooms, first);
  const int second_root = root_of(rooms, second);
  return first_root == second_root ? 0 : rooms->size[first_root] + rooms->size[second_root];
}

static void join(Rooms* rooms, int first, int second) {
  const int size = joined_size(rooms, first, second);
  if (size == 0) return;
  const int first_root = root_of(rooms, first);
  const int second_root = root_of(rooms, second);
  // Union by size: keeping the larger room's root keeps every path to a root short.
  const int root = rooms->size[first_root] >= rooms->size[second_root] ? first_root : second_root;
  rooms->parent[first_root] = root;
  rooms->parent[second_root] = root;
  rooms->size[root] = size;
  rooms->count -= 1;
  if (size > rooms->largest) rooms->largest = size;
}

int main(void) {
  int rows = 0;
  int columns = 0;
  if (!freopen("INPUT.TXT", "r", stdin) || !freopen("OUTPUT.TXT", "w", stdout)) return 1;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the input is validated.
  if (scanf("%d %d", &rows, &columns) != 2) return 1;

  Rooms rooms = {.count = rows * columns, .largest = 1};
  for (int module = 0; module < rows * columns; ++module) {
    int walls = 0;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the input is validated.
    if (scanf("%d", &walls) != 1) return 1;
    rooms.parent[module] = module;
    rooms.size[module] = 1;
    if (!(walls & west_wall)) join(&rooms, module, module - 1);
    if (!(walls & north_wall)) join(&rooms, module, module - columns);
  }

  int best_size = 0;
  int best_module = 0;
  char best_side = '?';
  for (int module = 0; module < rows * columns; ++module) {
    const int by_west = module % columns > 0 ? joined_size(&rooms, module, module - 1) : 0;
    const int by_north = module >= columns ? joined_size(&rooms, module, module - columns) : 0;
    const int size = by_west > by_north ? by_west : by_north;
    if (size > best_size) {
      best_size = size;
      best_module = module;
      best_side = size == by_west ? 'W' : 'N';
    }
  }

  printf("%d\n%d\n", rooms.count, rooms.largest);
  printf("%d %d %c\n", best_module / columns + 1, best_module % columns + 1, best_side);
  return 0;
}
