// Correct, in O(n) time. Take a longest route in the tree. From any village, one of that route's
// two ends is as far as any other village. So three searches are enough: the first finds one end,
// the second finds the other, and each answer is the greater of the distances to the two.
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
std::vector<long long> distances_from(int start, const Roads& roads) {
  std::vector<long long> distances(roads.size(), -1);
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

int farthest(const std::vector<long long>& distances) {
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
