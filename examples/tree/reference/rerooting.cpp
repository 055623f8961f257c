// Correct, in O(n) time, by another method than solution.cpp. Root the tree. The longest route from
// a village starts either down to a child or up to its parent. One pass from the leaves finds the
// first kind, and one pass from the root finds the second.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

namespace {

struct Village {
  std::vector<std::pair<int, int>> roads;  // Each is the other village and the length.
  int parent = -1;
  int to_parent = 0;
  long long down = 0;
  long long second_down = 0;  // This is the longest route down through another child.
  long long up = 0;
};

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  std::cin >> n;
  std::vector<Village> villages(n);
  for (int u = 0, v = 0, length = 0; std::cin >> u >> v >> length;) {
    villages[u - 1].roads.emplace_back(v - 1, length);
    villages[v - 1].roads.emplace_back(u - 1, length);
  }

  // In this order, each parent comes before its children.
  std::vector<int> order{0};
  for (int i = 0; i < n; ++i) {
    for (const auto& [next, length] : villages[order[i]].roads) {
      if (next == villages[order[i]].parent) continue;
      villages[next].parent = order[i];
      villages[next].to_parent = length;
      order.push_back(next);
    }
  }
  for (int i = n - 1; i > 0; --i) {
    const Village& child = villages[order[i]];
    Village& parent = villages[child.parent];
    parent.second_down = std::max(parent.second_down, child.down + child.to_parent);
    if (parent.second_down > parent.down) std::swap(parent.second_down, parent.down);
  }
  for (int i = 1; i < n; ++i) {
    Village& child = villages[order[i]];
    const Village& parent = villages[child.parent];
    // A route that goes up to the parent must not come back down through the same child.
    const bool is_longest = child.down + child.to_parent == parent.down;
    child.up = child.to_parent + std::max(parent.up, is_longest ? parent.second_down : parent.down);
  }
  for (int i = 0; i < n; ++i)
    std::cout << std::max(villages[i].down, villages[i].up) << (i + 1 < n ? ' ' : '\n');
}
