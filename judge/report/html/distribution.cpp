#include "report/html/distribution.hpp"

#include <algorithm>
#include <array>

#include "report/html/parts.hpp"

namespace arbitro::report {
namespace {

constexpr int tenths = 10;
using Counts = std::array<int, tenths + 1>;

Score start_of(int bar, const Score& maximum) { return maximum * bar / tenths; }

/// Places the bars and the labels in the coordinates of the template's <svg>.
views::Values histogram(const Counts& counts, const Score& maximum) {
  constexpr int pitch = 32;
  constexpr int baseline = 120;
  constexpr int tallest = 100;
  const int highest = std::ranges::max(counts);
  views::List ticks;
  views::List bars;
  for (int bar = 0; bar <= tenths; ++bar) {
    const views::Values place{{"middle", bar * pitch + pitch / 2},
                              {"from", points(start_of(bar, maximum))},
                              {"until", bar < tenths ? points(start_of(bar + 1, maximum)) : ""}};
    if (bar % 2 == 0) ticks.emplace_back(place);
    if (counts[bar] == 0) continue;
    const int height = std::max(2, tallest * counts[bar] / highest);
    bars.emplace_back(views::joined(place, {{"is_first", bars.empty()},
                                            {"count", counts[bar]},
                                            {"left", bar * pitch + 3},
                                            {"top", baseline - height},
                                            {"height", height}}));
  }
  return {{"ticks", ticks}, {"bars", bars}};
}

}  // namespace

Score mean_of(const std::vector<Score>& scores) {
  Score sum;
  for (const Score& score : scores) sum = sum + score;
  return sum / std::ssize(scores);
}

views::Value distribution_of(std::vector<Score> scores, Score maximum) {
  if (scores.empty()) return {};
  std::ranges::sort(scores);
  if (maximum <= 0) maximum = scores.back() > 0 ? scores.back() : 1;
  Counts counts{};
  int bar = 0;
  for (const Score& score : scores) {
    while (bar < tenths && score >= start_of(bar + 1, maximum)) ++bar;
    ++counts[bar];
  }
  const Score median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  return views::joined(
      histogram(counts, maximum),
      {{"mean", points(mean_of(scores))}, {"median", points(median)}, {"count", scores.size()}});
}

}  // namespace arbitro::report
