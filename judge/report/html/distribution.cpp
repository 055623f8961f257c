#include "report/html/distribution.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"

namespace arbitro::report {
namespace {

constexpr int tenths = 10;
using Counts = std::array<int, tenths + 1>;

Score start_of(int bar, const Score& maximum) { return maximum * bar / tenths; }

std::string range_of(int bar, const Score& maximum) {
  if (bar == tenths) return maximum.rounded();
  return start_of(bar, maximum).rounded() + " to under " + start_of(bar + 1, maximum).rounded();
}

Html histogram(const Counts& counts, const Score& maximum) {
  constexpr int pitch = 32;
  constexpr int baseline = 120;
  constexpr int tallest = 100;
  const int highest = std::ranges::max(counts);
  Html shapes;
  std::vector<std::string> in_words;
  for (int bar = 0; bar <= tenths; ++bar) {
    const int middle = bar * pitch + pitch / 2;
    if (bar % 2 == 0) {
      shapes += markup(R"(<text class="tick" x="{}" y="{}">{}</text>)", middle, baseline + 16,
                       start_of(bar, maximum).rounded() + (bar < tenths ? "+" : ""));
    }
    if (counts[bar] == 0) continue;
    const int height = std::max(2, tallest * counts[bar] / highest);
    in_words.push_back(range_of(bar, maximum) + ": " + counted(counts[bar], "student"));
    shapes += markup(R"(<rect x="{}" y="{}" width="26" height="{}" rx="2"><title>{}</title></rect>)"
                     R"(<text x="{}" y="{}">{}</text>)",
                     middle - 13, baseline - height, height, in_words.back(), middle,
                     baseline - height - 5, counts[bar]);
  }
  return markup(R"(<svg class="histogram" viewBox="0 0 {0} 142" role="img" aria-label="{1}">)"
                R"({2}<path d="M0 {3}.5h{0}"/></svg>)",
                pitch * (tenths + 1), "Scores. " + join(in_words, "; "), shapes, baseline);
}

}  // namespace

Score mean_of(const std::vector<Score>& scores) {
  Score sum;
  for (const Score& score : scores) sum = sum + score;
  return sum / std::ssize(scores);
}

Html distribution_of(std::vector<Score> scores, Score maximum) {
  if (scores.empty()) return markup(R"(<p class="faint">There are no scores to show.</p>)");
  std::ranges::sort(scores);
  if (maximum <= 0) maximum = scores.back() > 0 ? scores.back() : 1;
  Counts counts{};
  int bar = 0;
  for (const Score& score : scores) {
    while (bar < tenths && score >= start_of(bar + 1, maximum)) ++bar;
    ++counts[bar];
  }
  const Score median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  return markup(R"(<p class="faint">Mean {} · median {} · {}</p>{})", mean_of(scores).rounded(),
                median.rounded(), counted(scores.size(), "student"), histogram(counts, maximum));
}

}  // namespace arbitro::report
