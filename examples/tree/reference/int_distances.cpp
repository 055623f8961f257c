// Wrong: this is solution.cpp with distances in 32 bits. They overflow above 2,147,483,647, which
// takes a route of more than 2,147 roads. So only the deep trees of the large subtasks catch it.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

struct Road {
  int to;
  int length;
};

using Roads = std::vector<std::vector<Road>>;

// It keeps its own stack, because recursion would be 100,000 calls deep on a line.
std::vector<int> distances_from(int start, const Roads& roads) {
  std::vector<int> distances(roads.size(), -1);
  distances[start] = 0;
  std::vector<int> stack{start};
  while (!stack.empty()) {
    const int village = stack.back();
    stack.pop_back();
    for (const Road road : roads[village]) {
      if (distances[road.to] != -1) continue;
      distances[road.to] = distances[village] + road.length;
      stack.push_back(road.to);
    }
  }
  return distances;
}

int farthest(const std::vector<int>& distances) {
  return static_cast<int>(std::ranges::max_element(distances) - distances.begin());
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  std::cin >> n;
  Roads roads(n);
  for (int u = 0, v = 0, length = 0; std::cin >> u >> v >> length;) {
    roads[u - 1].push_back({v - 1, length});
    roads[v - 1].push_back({u - 1, length});
  }
  const auto from_one_end = distances_from(farthest(distances_from(0, roads)), roads);
  const auto from_other_end = distances_from(farthest(from_one_end), roads);
  for (int i = 0; i < n; ++i)
    std::cout << std::max(from_one_end[i], from_other_end[i]) << (i + 1 < n ? ' ' : '\n');
}
