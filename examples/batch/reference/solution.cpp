// Sort the numbers, remembering their original positions. The two closest numbers are then
// adjacent, so one pass over adjacent pairs finds them. This takes O(n log n) time.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

struct Entry {
  int number = 0;
  int position = 0;
};

}  // namespace

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<Entry> entries(n);
  for (int i = 0; i < n; ++i) {
    std::cin >> entries[i].number;
    entries[i].position = i + 1;
  }
  std::ranges::stable_sort(entries, {}, &Entry::number);

  const auto gap_before = [&](int i) { return entries[i].number - entries[i - 1].number; };
  int best = 1;
  for (int i = 2; i < n; ++i) {
    if (gap_before(i) < gap_before(best)) best = i;
  }
  std::cout << entries[best - 1].position << ' ' << entries[best].position << '\n';
}
