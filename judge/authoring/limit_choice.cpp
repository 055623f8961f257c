#include "authoring/limit_choice.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace arbitro::authoring {
namespace {

using namespace std::chrono_literals;

/// Returns each of `tenths` times 1 ms, 10 ms, 100 ms and so on, in ascending order from 10 ms up
/// to hours. For example, {10, 15} gives 10 ms, 15 ms, 100 ms, 150 ms, 1 s, 1.5 s, ...
std::vector<Duration> limits_of(const std::vector<int>& tenths) {
  std::vector<Duration> limits;
  for (Duration unit = 1ms; unit < 1h; unit *= 10) {
    for (const int count : tenths) limits.push_back(count * unit);
  }
  return limits;
}

std::vector<Duration> round_limits() { return limits_of({10, 15, 20, 30, 40, 50, 60, 80}); }

std::vector<Duration> two_digit_limits() {
  std::vector<int> tenths(90);
  std::iota(tenths.begin(), tenths.end(), 10);
  return limits_of(tenths);
}

double least_margin(const Margins& margins) {
  return std::min(margins.over_right, margins.under_slow.value_or(margins.over_right));
}

double ratio(Duration over, Duration under) {
  return static_cast<double>(over.count()) / static_cast<double>(std::max(under, 1us).count());
}

}  // namespace

Duration generous_limit(Duration right) {
  const std::vector<Duration> limits = round_limits();
  return *std::ranges::lower_bound(limits, std::clamp<Duration>(3 * right, 1s, limits.back()));
}

std::optional<Duration> choose_limit(Duration right, std::optional<Duration> slow) {
  const auto margin = [&](Duration limit) { return least_margin(margins_of(limit, right, slow)); };
  const Duration ample = generous_limit(right);
  const std::vector<Duration> roundest = round_limits();
  for (const Duration limit : std::views::reverse(roundest)) {
    if (limit <= ample && margin(limit) >= safe_margin) return limit;
  }
  const Duration best = std::ranges::max(two_digit_limits(), {}, margin);
  if (margin(best) < 1.1) return std::nullopt;
  // Prefer a round limit if it keeps at least three quarters of the best limit's spare margin. For
  // example, if the best margin is 1.8, a round limit needs 1.6.
  const Duration rounder = std::ranges::max(roundest, {}, margin);
  return margin(rounder) - 1 >= 0.75 * (margin(best) - 1) && margin(rounder) >= 1.1 ? rounder
                                                                                    : best;
}

Margins margins_of(Duration limit, Duration right, std::optional<Duration> slow) {
  return {limit, ratio(limit, right), slow ? std::optional(ratio(*slow, limit)) : std::nullopt};
}

LimitFit fit_of(const Margins& margins) {
  if (margins.over_right < 1) return LimitFit::too_tight;
  if (margins.under_slow.value_or(safe_margin) <= 1) return LimitFit::too_loose;
  return least_margin(margins) < safe_margin ? LimitFit::narrow : LimitFit::safe;
}

}  // namespace arbitro::authoring
