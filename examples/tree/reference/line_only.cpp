// Correct only on a line, where the farthest village is one of the two ends. It walks from one end
// to the other, and notes how far along each village is. On other trees it misses the branches.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  std::cin >> n;
  std::vector<std::vector<std::pair<int, int>>> roads(n);
  for (int u = 0, v = 0, length = 0; std::cin >> u >> v >> length;) {
    roads[u - 1].emplace_back(v - 1, length);
    roads[v - 1].emplace_back(u - 1, length);
  }

  int village = 0;
  while (roads[village].size() > 1) ++village;
  std::vector<long long> along(n);
  for (int previous = -1; previous == -1 || roads[village].size() > 1;) {
    const auto [next, length] = roads[village][roads[village][0].first == previous ? 1 : 0];
    along[next] = along[village] + length;
    previous = std::exchange(village, next);
  }
  const long long total = along[village];
  for (int i = 0; i < n; ++i)
    std::cout << std::max(along[i], total - along[i]) << (i + 1 < n ? ' ' : '\n');
}
